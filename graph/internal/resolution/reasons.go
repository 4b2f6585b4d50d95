package resolution

import (
	"cmp"
	"maps"
	"slices"

	"hearsay/graph"
	"hearsay/graph/identity"
	"hearsay/graph/internal/blocking"
	"hearsay/graph/internal/decisions"
	"hearsay/graph/internal/lists"
	"hearsay/graph/internal/records"
	"hearsay/graph/internal/sets"
)

// Merge says why a name belongs to an entity.
type Merge struct {
	Name   string `json:"name"`
	With   string `json:"with"`
	Reason string `json:"reason"`
	// Documents counts the articles that have Name as their main name for the entity.
	Documents int `json:"documents"`
}

// Explain says how an entity's different names came to be one. uses counts the documents that use each
// name, by id. It resolves the entity's block again, which costs less than storing the reasons.
func Explain(r *records.Reader, cache *blocking.Cache, log *decisions.Log, entity string, uses map[string]int) ([]Merge, error) {
	name, _, err := records.Names.Get(r, entity)
	if err != nil {
		return nil, err
	}
	block, _, err := records.Blocks.Get(r, name.Block)
	if err != nil {
		return nil, err
	}
	profiles, err := cache.Load(r, append(block.Names, entity))
	if err != nil || profiles[entity] == nil {
		return nil, cmp.Or(err, graph.NotFoundf("there is no entity %q", entity))
	}
	rows, err := blocking.FindAliasRows(r, log, profiles)
	if err != nil {
		return nil, err
	}
	return cluster(lists.Map(sets.Sorted(profiles), func(id string) *blocking.Profile { return profiles[id] }), log, rows).explain(entity, uses), nil
}

func (c *clustering) explain(entity string, counts map[string]int) []Merge {
	uses, root := map[string]int{}, c.position[entity]
	for _, i := range c.Members(root) {
		uses[c.profiles[i].Name.Text] += counts[c.profiles[i].ID]
	}
	merges, explained := []Merge{}, sets.Set{}
	for _, join := range slices.DeleteFunc(c.joins, func(join identity.Join) bool { return c.Find(join.A) != c.Find(root) }) {
		name, with := c.profiles[join.B].Name.Text, c.profiles[join.A].Name.Text
		if uses[name] > uses[with] {
			name, with = with, name
		}
		if merge := (Merge{name, with, join.Reason, uses[name]}); name != with && !slices.Contains(merges, merge) {
			merges = append(merges, merge)
			explained.Add(name, with)
		}
	}
	for _, i := range c.Members(root) {
		name := c.profiles[i].Name
		for _, alias := range name.Aliases {
			if !explained[alias] {
				merges, explained[alias] = append(merges, Merge{alias, name.Text, "one article uses both", uses[alias]}), true
			}
		}
	}
	return merges
}

// suggestions returns the doubts that the clustering left open, the surest for each pair of entities.
func (c *clustering) suggestions(entities []string) []records.Suggestion {
	best := map[[2]string]records.Suggestion{}
	for _, doubt := range c.doubts {
		a, b := entities[doubt.A], entities[doubt.B]
		pair := [2]string{min(a, b), max(a, b)}
		if old, seen := best[pair]; a != b && (!seen || doubt.Score > old.Score) && !c.barred(doubt.A, doubt.B, 0) {
			best[pair] = records.Suggestion{Entities: pair, Score: doubt.Score, Reason: doubt.Reason}
		}
	}
	return slices.Collect(maps.Values(best))
}
