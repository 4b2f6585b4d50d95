package resolution

import (
	"maps"
	"slices"

	"hearsay/graph/internal/blocking"
	"hearsay/graph/internal/lists"
	"hearsay/graph/internal/records"
)

// record gives the block as it is stored.
func (c *clustering) record() *records.Block {
	entities := c.entities()
	w := &records.Workings{Resemblances: c.resemblances, Joins: c.reasons(), Suggestions: c.suggestions(entities), Overrides: map[string]*records.Override{}}
	c.overrides(entities, w.Overrides)
	c.qualify(entities, w.Overrides)
	return &records.Block{Names: lists.Map(c.profiles, func(p *blocking.Profile) string { return p.ID }), Entities: entities, Workings: w}
}

// reasons lists the joins of names that are written differently, leaving out those that would tell the analyst nothing new.
func (c *clustering) reasons() (joins records.Pairs[string]) {
	type telling struct {
		entity       int
		a, b, reason string
	}
	told := map[telling]bool{}
	for _, join := range c.joins {
		if t := (telling{c.Find(join.A), c.profiles[join.A].Name.Text, c.profiles[join.B].Name.Text, join.Reason}); t.a != t.b && !told[t] {
			told[t] = true
			joins.Add(join.A, join.B, join.Reason)
		}
	}
	return joins
}

// suggestions returns the doubts that the clustering left open, the surest for each pair of entities.
func (c *clustering) suggestions(entities []string) (found records.Pairs[records.Suggestion]) {
	best := map[[2]int]records.Suggestion{}
	for _, doubt := range c.doubts {
		a, b := c.position[entities[doubt.A]], c.position[entities[doubt.B]]
		pair := [2]int{min(a, b), max(a, b)}
		if old, seen := best[pair]; a != b && (!seen || doubt.Score > old.Score) && !c.barred(doubt.A, doubt.B, 0) {
			best[pair] = records.Suggestion{Score: doubt.Score, Reason: doubt.Reason}
		}
	}
	for _, pair := range slices.SortedFunc(maps.Keys(best), func(a, b [2]int) int { return slices.Compare(a[:], b[:]) }) {
		found.Add(pair[0], pair[1], best[pair])
	}
	return found
}
