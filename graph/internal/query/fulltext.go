package query

import (
	"cmp"
	"slices"
	"strings"

	"hearsay/graph"
	"hearsay/graph/internal/lists"
	"hearsay/graph/internal/records"
	"hearsay/graph/internal/textquery"
)

// mostScored is how many of the first matches are read and put in order of score.
const mostScored = 100

// Hit is an article that matches a query.
type Hit struct {
	Document graph.Document
	Snippet  string
	// Start and End place the snippet in the text, and Matches the words in the snippet.
	Start   int
	End     int
	Matches []graph.Span
}

// SearchText finds the articles that match a query, best first.
func (r *Reader) SearchText(query string, limit int) ([]Hit, error) {
	ids, err := r.SearchDocuments(query, records.PageSize(limit))
	if err != nil {
		return nil, err
	}
	return r.Hits(query, ids)
}

// SearchDocuments gives the ids of such articles, or of all of them for a limit of 0.
func (r *Reader) SearchDocuments(query string, limit int) ([]string, error) {
	node, err := textquery.Parse(query)
	if node == nil {
		return []string{}, err
	}
	found, err := r.matching(*node, nil)
	if err != nil {
		return nil, err
	}
	log, err := r.Log()
	if err != nil {
		return nil, err
	}
	ids, err := r.bestFirst(slices.DeleteFunc(found, func(d graph.Document) bool { return log.Removed[d.ID] }), node.Wanted())
	return ids[:min(cmp.Or(limit, len(ids)), len(ids))], err
}

// bestFirst uses no store's own score, so that both give one order: the articles with a term in
// their title, then the newest, and the first of those by how much they are about the terms.
func (r *Reader) bestFirst(found []graph.Document, terms []*textquery.Term) ([]string, error) {
	terms = lists.Filter(terms, func(term *textquery.Term) bool { return term.Phrases != nil })
	type titled struct {
		*graph.Document
		score float64
	}
	order, scoreOf := make([]titled, len(found)), textquery.Scorer(terms)
	for i := range found {
		order[i] = titled{&found[i], scoreOf(found[i].Title)}
	}
	slices.SortFunc(order, func(a, b titled) int {
		if first := cmp.Or(cmp.Compare(min(b.score, 0.1), min(a.score, 0.1)), strings.Compare(b.Date, a.Date)); first != 0 {
			return first
		}
		return strings.Compare(a.ID, b.ID)
	})
	ids := lists.Map(order, func(t titled) string { return t.ID })
	if len(terms) == 0 {
		return ids, nil
	}
	first, scores := ids[:min(len(ids), mostScored)], map[string]float64{}
	for i, id := range first {
		scores[id] = order[i].score
	}
	articles, err := r.withTexts(first)
	for id, article := range articles {
		scores[id] += textquery.NewText(article.Text).Score(terms)
	}
	slices.SortStableFunc(first, func(a, b string) int { return cmp.Compare(scores[b], scores[a]) })
	return ids, err
}

// withTexts gives some documents by id. It loads whole readings only where the store gives no text without.
func (r *Reader) withTexts(ids []string) (map[string]graph.Document, error) {
	found, err := r.FindDocuments(graph.DocumentQuery{IDs: append([]string{}, ids...), WithText: true})
	if err != nil {
		return nil, err
	}
	documents := lists.ByKey(found, records.IDOfDocument)
	readings, err := r.ReadingsByID(lists.Filter(ids, func(id string) bool { return documents[id].Text == "" }))
	for id, reading := range readings {
		documents[id] = reading.Document
	}
	return documents, err
}

// Hits cuts a snippet for a query out of each of some documents, in their order.
func (r *Reader) Hits(query string, ids []string) ([]Hit, error) {
	node, err := textquery.Parse(query)
	if err != nil {
		return nil, err
	}
	terms := cmp.Or(node, &textquery.Node{}).Wanted()
	named, err := r.namedBy(terms)
	if err != nil {
		return nil, err
	}
	articles, err := r.withTexts(ids)
	hits := []Hit{}
	for _, id := range ids {
		article, stored := articles[id]
		if !stored {
			continue
		}
		text := textquery.NewText(article.Text)
		mentions, err := r.mentionMarks(id, named)
		if err != nil {
			return nil, err
		}
		place, matches := text.Snippet(append(text.Marks(terms), mentions...))
		hit := Hit{article, string([]rune(article.Text)[place.Start:place.End]), place.Start, place.End, matches}
		hit.Document.Text = ""
		hits = append(hits, hit)
	}
	return hits, err
}

// namedBy maps the entities that some terms name to those terms.
func (r *Reader) namedBy(terms []*textquery.Term) (map[string]*textquery.Term, error) {
	named := map[string]*textquery.Term{}
	for _, term := range terms {
		if term.Field != textquery.Entity {
			continue
		}
		ids, err := r.entitiesOf(term)
		if err != nil {
			return nil, err
		}
		for _, id := range ids {
			named[id] = term
		}
	}
	return named, nil
}

func (r *Reader) mentionMarks(document string, named map[string]*textquery.Term) (marks []textquery.Mark, err error) {
	if len(named) == 0 {
		return nil, nil
	}
	article, err := r.Article(document)
	for _, mention := range article.Mentions {
		if term := named[mention.Entity]; term != nil && mention.Kind != graph.ReferenceMention {
			marks = append(marks, textquery.Mark{Span: graph.Span{Start: mention.Start, End: mention.End}, Term: term})
		}
	}
	return marks, err
}
