package derive

import (
	"context"
	"slices"

	"hearsay/graph"
	"hearsay/graph/identity"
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

// Merges explains how an entity's different names came to be one.
func (g *Graph) Merges(ctx context.Context, id string) ([]Merge, error) {
	return view(ctx, g, func(r *reader) ([]Merge, error) {
		entity, err := r.entity(id)
		if err != nil {
			return nil, err
		}
		c, err := r.clusteringOf(entity.ID)
		if err != nil {
			return nil, err
		}
		return c.explain(entity), nil
	})
}

func (c *clustering) explain(entity graph.Entity) []Merge {
	uses, counts, root := map[string]int{}, tallyOf(entity).Uses, c.position[entity.ID]
	for _, i := range c.Members(root) {
		uses[c.profiles[i].name.Text] += counts[c.profiles[i].id]
	}
	merges, explained := []Merge{}, sets.Set{}
	for _, join := range slices.DeleteFunc(c.joins, func(join identity.Join) bool { return c.Find(join.A) != c.Find(root) }) {
		name, with := c.profiles[join.B].name.Text, c.profiles[join.A].name.Text
		if uses[name] > uses[with] {
			name, with = with, name
		}
		if merge := (Merge{name, with, join.Reason, uses[name]}); name != with && !slices.Contains(merges, merge) {
			merges = append(merges, merge)
			explained.Add(name, with)
		}
	}
	for _, i := range c.Members(root) {
		name := c.profiles[i].name
		for _, alias := range name.Aliases {
			if !explained[alias] {
				merges, explained[alias] = append(merges, Merge{alias, name.Text, "one article uses both", uses[alias]}), true
			}
		}
	}
	return merges
}

// clusteringOf clusters an entity's block again, which costs less than storing the reasons.
func (r *reader) clusteringOf(entity string) (*clustering, error) {
	record, _, err := loadOne[nameRecord](r, nameKeys+entity)
	if err != nil {
		return nil, err
	}
	block, _, err := loadOne[blockRecord](r, blockKeys+record.Block)
	if err != nil {
		return nil, err
	}
	profiles, err := r.loadProfiles(append(block.Names, entity))
	if err != nil {
		return nil, err
	}
	if profiles[entity] == nil {
		return nil, noEntity(entity)
	}
	rules, err := r.currentRules()
	if err != nil {
		return nil, err
	}
	return cluster(mapped(sets.Sorted(profiles), func(id string) *profile { return profiles[id] }), rules), nil
}

// Suggestions lists the pairs of entities that may be one, the likeliest first.
// The decisions graph.Merge and graph.NotSame take a pair off the list.
func (g *Graph) Suggestions(ctx context.Context, page Page) (List[graph.Suggestion], error) {
	return view(ctx, g, func(r *reader) (list List[graph.Suggestion], err error) {
		records, next, err := r.page(suggestionKeys, page)
		if err != nil {
			return list, err
		}
		suggestions, err := decodeAll[suggestion](records)
		if err != nil {
			return list, err
		}
		var ids []string
		for _, record := range records {
			ids = append(ids, segment(record.Key, 0), segment(record.Key, 1))
		}
		entities, err := r.entities(ids)
		list = List[graph.Suggestion]{Items: []graph.Suggestion{}, Next: next}
		for i, s := range suggestions {
			pair := [2]graph.Entity{entities[ids[2*i]], entities[ids[2*i+1]]}
			slices.SortFunc(pair[:], byRank)
			if pair[1].Rank > 0 {
				list.Items = append(list.Items, graph.Suggestion{Entities: pair, Score: s.Score, Reason: s.Reason})
			}
		}
		return list, err
	})
}
