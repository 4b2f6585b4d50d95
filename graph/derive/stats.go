package derive

import (
	"context"

	"hearsay/graph"
	"hearsay/graph/internal/lists"
	"hearsay/graph/internal/query"
	"hearsay/graph/internal/records"
)

// Stats count the graph at graph.DefaultConfidence.
type Stats struct {
	Documents   int                      `json:"documents"`
	Entities    int                      `json:"entities"`
	Links       int                      `json:"links"`
	Claims      int                      `json:"claims"`
	Contested   int                      `json:"contested"`
	Decisions   int                      `json:"decisions"`
	Suggestions int                      `json:"suggestions"`
	Skipped     int                      `json:"skipped"`
	Types       map[graph.EntityType]int `json:"types"`
	Predicates  map[graph.Predicate]int  `json:"predicates"`
	// Revision grows with each change to the store.
	Revision int `json:"revision"`
}

// Stats returns the counts, at a cost that does not depend on them.
func (g *Graph) Stats(ctx context.Context) (Stats, error) {
	answer, err := read(ctx, g, func(q *query.Reader) (query.Stats, error) { return q.Stats() })
	return Stats(answer), err
}

// Count is a name and a number of documents.
type Count struct {
	Name  string `json:"name"`
	Count int    `json:"count"`
}

// Outlets lists the documents' outlets, the commonest first.
func (g *Graph) Outlets(ctx context.Context) ([]Count, error) {
	answer, err := read(ctx, g, func(q *query.Reader) ([]records.Count, error) { return q.Outlets() })
	return lists.Map(answer, func(item records.Count) Count { return Count(item) }), err
}
