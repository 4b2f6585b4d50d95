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
