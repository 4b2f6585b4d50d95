package query

import (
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
	var typed []string
	for word := range words.Scan(query) {
		if len(typed) < mostWords {
			typed = append(typed, word.Text)
		}
	}
	log, err := r.Log()
	if err != nil || typed == nil {
		return []Hit{}, err
	}
	limit = records.PageSize(limit)
	documents, err := r.FindDocuments(graph.DocumentQuery{Words: typed, Limit: limit + len(log.Removed)})
	if err != nil {
		return nil, err
	}
	documents = slices.DeleteFunc(documents, func(d graph.Document) bool { return log.Removed[d.ID] })
	documents = documents[:min(limit, len(documents))]
	readings, err := r.ReadingsByID(lists.Map(documents, records.IDOfDocument))
	wanted := sets.Of(lists.Map(typed, words.Plain)...)
	return lists.Map(documents, func(d graph.Document) Hit { return snippet(d, readings[d.ID].Text, wanted) }), err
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
