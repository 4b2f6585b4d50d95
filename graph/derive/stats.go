package derive

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"hearsay/graph"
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
func (g *Graph) Stats(ctx context.Context) (Stats, error) { return view(ctx, g, (*reader).stats) }

func (r *reader) stats() (Stats, error) {
	h, _, err := loadOne[head](r, headKey)
	if err != nil {
		return Stats{}, err
	}
	t, _, err := loadOne[totals](r, totalsKey)
	stats := Stats{
		Documents: t.Documents, Claims: t.Claims, Contested: t.Contested, Suggestions: t.Suggestions,
		Decisions: h.Decisions, Skipped: h.Skipped, Revision: h.Revision,
		Types: map[graph.EntityType]int{}, Predicates: map[graph.Predicate]int{},
	}
	for kind, count := range t.Types {
		stats.Types[graph.EntityType(kind)] = count
		stats.Entities += count
	}
	for predicate, count := range t.Predicates {
		stats.Predicates[graph.Predicate(predicate)] = count
		stats.Links += count
	}
	return stats, err
}

// Count is a name and a number of documents.
type Count struct {
	Name  string `json:"name"`
	Count int    `json:"count"`
}

// Outlets lists the documents' outlets, the commonest first.
func (g *Graph) Outlets(ctx context.Context) ([]Count, error) {
	return view(ctx, g, func(r *reader) ([]Count, error) {
		records, err := r.scan(outletKeys, "", 0)
		if err != nil {
			return nil, err
		}
		outlets, err := decodeAll[Count](records)
		slices.SortFunc(outlets, func(a, b Count) int { return cmp.Or(b.Count-a.Count, strings.Compare(a.Name, b.Name)) })
		return outlets, err
	})
}
