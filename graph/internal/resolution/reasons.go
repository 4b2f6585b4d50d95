package resolution

import (
	"cmp"
	"slices"

	"hearsay/graph"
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

// Explain says how an entity's different names came to be one. uses counts the documents that use each name, by id.
func Explain(r *records.Reader, cache *blocking.Cache, log *decisions.Log, entity string, uses map[string]int) ([]Merge, error) {
	block, err := blockOf(r, cache, log, entity)
	if err != nil {
		return nil, err
	}
	var members []string
	for i, id := range block.Names {
		if block.Entities[i] == entity {
			members = append(members, id)
		}
	}
	names, err := cache.Names(r, members)
	if err != nil {
		return nil, err
	}
	byText := map[string]int{}
	for id, name := range names {
		byText[name.Text] += uses[id]
	}
	merges, explained := []Merge{}, sets.Set{}
	block.Workings.Joins.Each(func(a, b int, reason string) {
		if block.Entities[a] != entity {
			return
		}
		name, with := names[block.Names[b]].Text, names[block.Names[a]].Text
		if byText[name] > byText[with] {
			name, with = with, name
		}
		if merge := (Merge{name, with, reason, byText[name]}); !slices.Contains(merges, merge) {
			merges = append(merges, merge)
			explained.Add(name, with)
		}
	})
	slices.SortStableFunc(members, func(a, b string) int { return byText[names[b].Text] - byText[names[a].Text] })
	for _, id := range members {
		for _, alias := range names[id].Aliases {
			if !explained[alias] {
				merges, explained[alias] = append(merges, Merge{alias, names[id].Text, "one article uses both", byText[alias]}), true
			}
		}
	}
	return merges, nil
}

// blockOf returns an entity's block with its workings. A block that an earlier release stored has none, and is clustered again.
func blockOf(r *records.Reader, cache *blocking.Cache, log *decisions.Log, entity string) (*records.Block, error) {
	name, found, err := records.Names.Get(r, entity)
	if err != nil || !found {
		return nil, cmp.Or(err, graph.NotFoundf("there is no entity %q", entity))
	}
	blocks, err := r.LoadBlocks([]string{name.Block})
	block := cmp.Or(blocks[name.Block], &records.Block{Names: []string{entity}, Entities: []string{entity}, Workings: &records.Workings{}})
	if err != nil || block.Workings != nil {
		return block, err
	}
	profiles, err := cache.Load(r, append(block.Names, entity))
	if err != nil {
		return nil, err
	}
	rows, err := blocking.FindAliasRows(r, log, profiles)
	if err != nil {
		return nil, err
	}
	c := cluster(lists.Map(sets.Sorted(profiles), func(id string) *blocking.Profile { return profiles[id] }), log, rows, blocking.Earlier{})
	block = c.record()
	for _, i := range c.Members(c.position[entity]) { // today's rules may give it another id
		block.Entities[i] = entity
	}
	return block, nil
}
