package query

import (
	"cmp"
	"slices"
	"strings"

	"hearsay/graph"
	"hearsay/graph/internal/records"
)

// Stats count the graph at graph.DefaultConfidence.
type Stats struct {
	Documents   int
	Entities    int
	Links       int
	Claims      int
	Contested   int
	Decisions   int
	Suggestions int
	Skipped     int
	Types       map[graph.EntityType]int
	Predicates  map[graph.Predicate]int
	// Revision grows with each change to the store.
	Revision int
}

// Stats returns the counts, at a cost that does not depend on them.
func (r *Reader) Stats() (Stats, error) {
	h, _, err := r.Head()
	if err != nil {
		return Stats{}, err
	}
	t, err := r.Totals()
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

// Outlets lists the documents' outlets, the commonest first.
func (r *Reader) Outlets() ([]records.Count, error) {
	outlets, err := records.Outlets.First(r.Reader, 0)
	slices.SortFunc(outlets, func(a, b records.Count) int { return cmp.Or(b.Count-a.Count, strings.Compare(a.Name, b.Name)) })
	return outlets, err
}
