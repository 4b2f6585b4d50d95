package query

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"hearsay/graph"
	"hearsay/graph/internal/index"
	"hearsay/graph/internal/lists"
	"hearsay/graph/internal/maybe"
	"hearsay/graph/internal/records"
	"hearsay/graph/internal/sets"
)

// mostForwards bounds a chain of ids that each took the last one's place.
const mostForwards = 32

// resolve returns the entities that some ids stand for, by those ids. It follows the ids that have gone out of use.
func (r *Reader) resolve(ids []string) (map[string]graph.Entity, error) {
	found := map[string]graph.Entity{}
	err := r.follow(ids, func(current map[string]string) error {
		entities, err := r.owners(slices.Collect(maps.Values(current)))
		for id, now := range current {
			if entity, exists := entities[now]; exists {
				found[id] = entity
				delete(current, id)
			}
		}
		return err
	})
	return found, err
}

// follow offers some ids, and then each time what took their place, until settle has deleted them or they lead no further.
func (r *Reader) follow(ids []string, settle func(current map[string]string) error) error {
	current := lists.ByKey(ids, func(id string) string { return id })
	for hops := 0; len(current) > 0 && hops < mostForwards; hops++ {
		if err := settle(current); err != nil {
			return err
		}
		forwards, err := records.Forwards.Load(r.Reader, slices.Collect(maps.Values(current)))
		if err != nil {
			return err
		}
		for id, now := range current {
			if current[id] = maybe.Value(forwards[now]); current[id] == "" {
				delete(current, id)
			}
		}
	}
	return nil
}

// owners returns the entities that have some names, by the names' ids.
func (r *Reader) owners(ids []string) (map[string]graph.Entity, error) {
	found, err := r.EntitiesByID(ids)
	if err != nil {
		return nil, err
	}
	names, err := records.Names.Load(r.Reader, slices.DeleteFunc(slices.Clone(ids), func(id string) bool { return found[id].ID != "" }))
	if err != nil {
		return nil, err
	}
	targets, err := r.EntitiesByID(lists.Map(sets.Sorted(names), func(id string) string { return names[id].Entity }))
	for id, name := range names {
		if entity, exists := targets[name.Entity]; exists {
			found[id] = entity
		}
	}
	return found, err
}

// Entity returns the entity that an id stands for.
func (r *Reader) Entity(id string) (graph.Entity, error) {
	found, err := r.resolve([]string{id})
	if err == nil && len(found) == 0 {
		err = NoEntity(id)
	}
	return found[id], err
}

// Entities returns the distinct entities that some ids stand for, leaving out the unknown.
func (r *Reader) Entities(ids []string) ([]graph.Entity, error) { return r.entitiesIn(nil, ids) }

// entitiesIn is Entities, but asks the store only for those that a table, which may be nil, lacks.
func (r *Reader) entitiesIn(table *index.Table, ids []string) ([]graph.Entity, error) {
	indexed, missing := map[string]graph.Entity{}, ids
	if table != nil {
		missing = lists.Filter(ids, func(id string) bool {
			indexed[id] = table.Entity(id)
			return indexed[id].ID == ""
		})
	}
	found, err := r.resolve(missing)
	entities, seen := []graph.Entity{}, sets.Of("")
	for _, id := range ids {
		entity := indexed[id]
		if entity.ID == "" {
			entity = found[id]
		}
		if !seen[entity.ID] {
			entities, seen[entity.ID] = append(entities, entity), true
		}
	}
	return entities, err
}

// Redirects maps those of some ids that stand for another entity's to that id.
func (r *Reader) Redirects(ids []string) (map[string]string, error) {
	found, err := r.resolve(ids)
	redirects := map[string]string{}
	for id, entity := range found {
		if entity.ID != id {
			redirects[id] = entity.ID
		}
	}
	return redirects, err
}

func byRank(a, b graph.Entity) int { return cmp.Or(b.Rank-a.Rank, strings.Compare(a.ID, b.ID)) }

// ListEntities lists the entities of some types, or of all, by rank.
func (r *Reader) ListEntities(types []graph.EntityType, page records.Page) (records.List[graph.Entity], error) {
	if err := (graph.Filter{Types: types}).Validate(); err != nil {
		return records.List[graph.Entity]{}, err
	}
	return r.listEntities(graph.EntityQuery{Types: orAll(types)}, page, func(e graph.Entity) int { return e.Rank })
}

// Sources lists the entities that are the source of claims, those with the most first.
func (r *Reader) Sources(page records.Page) (records.List[graph.Entity], error) {
	return r.listEntities(graph.EntityQuery{Speakers: true}, page, func(e graph.Entity) int { return e.Said })
}

func (r *Reader) listEntities(query graph.EntityQuery, page records.Page, score func(graph.Entity) int) (list records.List[graph.Entity], err error) {
	if query.After, err = page.Position(); err != nil {
		return list, err
	}
	query.Limit = page.Size() + 1
	entities, err := r.FindEntities(query)
	list.Items = slices.DeleteFunc(append([]graph.Entity{}, entities...), func(e graph.Entity) bool { return score(e) == 0 })
	if len(list.Items) > page.Size() {
		list.Items = list.Items[:page.Size()]
		last := list.Items[len(list.Items)-1]
		list.Next = records.Cursor(graph.Position{Score: score(last), ID: last.ID})
	}
	return list, err
}
