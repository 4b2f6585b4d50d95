package query

import (
	"cmp"
	"slices"

	"hearsay/graph"
	"hearsay/graph/internal/lists"
	"hearsay/graph/internal/records"
	"hearsay/graph/internal/sets"
	"hearsay/graph/internal/words"
)

// Hit is an article that has the words of a query.
type Hit struct {
	Document graph.Document
	Snippet  string
	// Start and End place the snippet in the text, and Matches the words in the snippet.
	Start   int
	End     int
	Matches []graph.Span
}

// SearchText finds the articles that have all the words of a query, best first.
func (r *Reader) SearchText(query string, limit int) ([]Hit, error) {
	ids, err := r.SearchDocuments(query, records.PageSize(limit))
	if err != nil {
		return nil, err
	}
	return r.Hits(query, ids)
}

// SearchDocuments gives the ids of such articles, or of all of them for a limit of 0.
func (r *Reader) SearchDocuments(query string, limit int) ([]string, error) {
	log, err := r.Log()
	asked := graph.DocumentQuery{Words: typedWords(query)}
	if err != nil || asked.Words == nil {
		return []string{}, err
	}
	if limit > 0 {
		asked.Limit = limit + len(log.Removed)
	}
	documents, err := r.FindDocuments(asked)
	ids := slices.DeleteFunc(lists.Map(documents, records.IDOfDocument), func(id string) bool { return log.Removed[id] })
	return ids[:min(cmp.Or(limit, len(ids)), len(ids))], err
}

// Hits cuts a snippet for a query out of each of some documents, in their order.
func (r *Reader) Hits(query string, ids []string) ([]Hit, error) {
	readings, err := r.ReadingsByID(ids)
	hits, wanted := []Hit{}, sets.Of(lists.Map(typedWords(query), words.Plain)...)
	for _, id := range ids {
		if reading, stored := readings[id]; stored {
			document := reading.Document
			document.Text = ""
			hits = append(hits, snippet(document, reading.Text, wanted))
		}
	}
	return hits, err
}

func typedWords(query string) (typed []string) {
	for word := range words.Scan(query) {
		if typed = append(typed, word.Text); len(typed) == mostWords {
			break
		}
	}
	return typed
}

// snippet cuts out the run of words that has the most of the wanted ones.
func snippet(document graph.Document, text string, wanted sets.Set) Hit {
	const lead, length = 8, 30
	all := slices.Collect(words.Scan(text))
	hit := Hit{Document: document, Matches: []graph.Span{}}
	var best []words.Word
	most := -1
	for i, word := range all {
		if i > 0 && !wanted[words.Plain(word.Text)] {
			continue
		}
		window, found := all[max(0, i-lead):min(len(all), max(0, i-lead)+length)], sets.Set{}
		for _, w := range window {
			if plain := words.Plain(w.Text); wanted[plain] {
				found.Add(plain)
			}
		}
		if len(found) > most {
			best, most = window, len(found)
		}
	}
	if best == nil {
		return hit
	}
	hit.Start, hit.End = best[0].Start, best[len(best)-1].End
	hit.Snippet = string([]rune(text)[hit.Start:hit.End])
	for _, word := range best {
		if wanted[words.Plain(word.Text)] {
			hit.Matches = append(hit.Matches, graph.Span{Start: word.Start - hit.Start, End: word.End - hit.Start})
		}
	}
	return hit
}
