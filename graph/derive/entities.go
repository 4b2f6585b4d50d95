package derive

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"hearsay/graph"
	"hearsay/graph/internal/sets"
)

func noEntity(id string) error { return graph.NotFoundf("there is no entity %q", id) }

// resolve returns the entities that some ids stand for, by those ids.
func (r *reader) resolve(ids []string) (map[string]graph.Entity, error) {
	found, err := r.entities(ids)
	if err != nil {
		return nil, err
	}
	names, err := load[nameRecord](r, nameKeys, slices.DeleteFunc(slices.Clone(ids), func(id string) bool { return found[id].ID != "" }))
	if err != nil {
		return nil, err
	}
	targets, err := r.entities(mapped(sets.Sorted(names), func(id string) string { return names[id].Entity }))
	for id, name := range names {
		if entity, exists := targets[name.Entity]; exists {
			found[id] = entity
		}
	}
	return found, err
}

func (r *reader) entity(id string) (graph.Entity, error) {
	found, err := r.resolve([]string{id})
	if err == nil && len(found) == 0 {
		err = noEntity(id)
	}
	return found[id], err
}

// inOrder returns the distinct entities that some ids stand for, leaving out the unknown.
func (r *reader) inOrder(ids []string) ([]graph.Entity, error) {
	found, err := r.resolve(ids)
	entities, seen := []graph.Entity{}, sets.Of("")
	for _, id := range ids {
		if entity := found[id]; !seen[entity.ID] {
			entities, seen[entity.ID] = append(entities, entity), true
		}
	}
	return entities, err
}

// Entity returns the entity that an id stands for.
func (g *Graph) Entity(ctx context.Context, id string) (graph.Entity, error) {
	return view(ctx, g, func(r *reader) (graph.Entity, error) { return r.entity(id) })
}

// Entities returns the distinct entities that some ids stand for, in their order. Unknown ids are left out.
func (g *Graph) Entities(ctx context.Context, ids []string) ([]graph.Entity, error) {
	return view(ctx, g, func(r *reader) ([]graph.Entity, error) { return r.inOrder(ids) })
}

// Redirects maps those of some ids that were merged away to the ids that they stand for.
func (g *Graph) Redirects(ctx context.Context, ids []string) (map[string]string, error) {
	return view(ctx, g, func(r *reader) (map[string]string, error) {
		names, err := load[nameRecord](r, nameKeys, ids)
		redirects := map[string]string{}
		for id, name := range names {
			if name.Entity != id {
				redirects[id] = name.Entity
			}
		}
		return redirects, err
	})
}

// orAll turns an empty list, which would match nothing in a query, into no condition.
func orAll[T any](values []T) []T {
	if len(values) == 0 {
		return nil
	}
	return values
}

func byRank(a, b graph.Entity) int { return cmp.Or(b.Rank-a.Rank, strings.Compare(a.ID, b.ID)) }

// ListEntities lists the entities of some types, or of all, by rank.
func (g *Graph) ListEntities(ctx context.Context, types []graph.EntityType, page Page) (List[graph.Entity], error) {
	if err := (graph.Filter{Types: types}).Validate(); err != nil {
		return List[graph.Entity]{}, err
	}
	return g.listEntities(ctx, graph.EntityQuery{Types: orAll(types)}, page, func(e graph.Entity) int { return e.Rank })
}

// Sources lists the entities that are the source of claims, those with the most first.
func (g *Graph) Sources(ctx context.Context, page Page) (List[graph.Entity], error) {
	return g.listEntities(ctx, graph.EntityQuery{Speakers: true}, page, func(e graph.Entity) int { return e.Said })
}

func (g *Graph) listEntities(ctx context.Context, query graph.EntityQuery, page Page, score func(graph.Entity) int) (List[graph.Entity], error) {
	return view(ctx, g, func(r *reader) (list List[graph.Entity], err error) {
		if query.After, err = page.position(); err != nil {
			return list, err
		}
		query.Limit = page.limit() + 1
		entities, err := r.queries.Entities(ctx, query)
		list.Items = slices.DeleteFunc(append([]graph.Entity{}, entities...), func(e graph.Entity) bool { return score(e) == 0 })
		if len(list.Items) > page.limit() {
			list.Items = list.Items[:page.limit()]
			last := list.Items[len(list.Items)-1]
			list.Next = cursor(graph.Position{Score: score(last), ID: last.ID})
		}
		return list, err
	})
}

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
		if err != nil || c == nil {
			return []Merge{}, err
		}
		uses := map[string]int{}
		for name, count := range tallyOf(entity).Uses {
			if i, known := c.position[name]; known {
				uses[c.profiles[i].name.Text] += count
			}
		}
		merges := []Merge{}
		for _, join := range c.joins {
			name, with := c.profiles[join.B].name.Text, c.profiles[join.A].name.Text
			if uses[name] > uses[with] {
				name, with = with, name
			}
			merge := Merge{name, with, join.Reason, uses[name]}
			if c.Find(join.A) == c.Find(c.position[entity.ID]) && name != with && !slices.Contains(merges, merge) {
				merges = append(merges, merge)
			}
		}
		return merges, nil
	})
}

// clusteringOf clusters a name's block again, which costs less than storing the reasons. It gives nil for a name on its own.
func (r *reader) clusteringOf(name string) (*clustering, error) {
	record, _, err := loadOne[nameRecord](r, nameKeys+name)
	if err != nil || record.Block == "" {
		return nil, err
	}
	block, _, err := loadOne[blockRecord](r, blockKeys+record.Block)
	if err != nil {
		return nil, err
	}
	profiles, err := r.loadProfiles(block.Names)
	if err != nil || len(profiles) == 0 {
		return nil, err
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
			if slices.SortFunc(pair[:], byRank); pair[1].Rank > 0 {
				list.Items = append(list.Items, graph.Suggestion{Entities: pair, Score: s.Score, Reason: s.Reason})
			}
		}
		return list, err
	})
}
