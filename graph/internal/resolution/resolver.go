package resolution

import (
	"cmp"
	"maps"
	"slices"

	"hearsay/graph"
	"hearsay/graph/internal/blocking"
	"hearsay/graph/internal/decisions"
	"hearsay/graph/internal/maybe"
	"hearsay/graph/internal/records"
	"hearsay/graph/internal/sets"
)

// Resolver changes where names stand, within one transaction.
type Resolver struct {
	*records.Writer
	Profiles *blocking.Cache
	Log      *decisions.Log
	// Stale collects the documents that use a name whose entity changed, and Relabel the entities whose override did.
	Stale, Relabel sets.Set
	// Disturbed collects the entities that have lost a name to another, or have been hidden or shown. Of the rest, a stored projection is right.
	Disturbed sets.Set
}

// Directory is what a projection needs to know about names.
type Directory struct {
	// Entities has the entity of each name, by id.
	Entities map[string]string
	Hidden   sets.Set
}

// Admit makes sure that some names are stored, and looks them up.
func (r *Resolver) Admit(names map[string]graph.Name) (Directory, error) {
	d := Directory{Entities: make(map[string]string, len(names)), Hidden: sets.Set{}}
	stored, added, err := r.lookUp(names, nil)
	if err != nil {
		return d, err
	}
	var after map[string]blocking.Place
	if len(added) > 0 {
		if after, err = r.regroup(added, nil, nil); err != nil {
			return d, err
		}
	}
	entities := sets.Set{}
	for id := range names {
		d.Entities[id] = cmp.Or(after[id].Entity, maybe.Value(stored[id]).Entity)
		entities.Add(d.Entities[id])
	}
	overrides, err := r.LoadOverrides(sets.Sorted(entities))
	for entity, override := range overrides {
		d.Hidden[entity] = override.Hidden
	}
	return d, err
}

// Redo resolves again the blocks of some names, stored or not, and removes other names.
func (r *Resolver) Redo(names map[string]graph.Name, removed sets.Set) error {
	stored, added, err := r.lookUp(names, removed)
	if err == nil {
		_, err = r.regroup(added, stored, removed)
	}
	return err
}

// lookUp returns the records of some names and of some more ids, and the names that have none.
func (r *Resolver) lookUp(names map[string]graph.Name, more sets.Set) (stored map[string]*records.Name, added map[string]graph.Name, err error) {
	stored, err = records.Names.Load(r.Reader, slices.Concat(sets.Sorted(names), sets.Sorted(more)))
	added = maps.Clone(names)
	maps.DeleteFunc(added, func(id string, _ graph.Name) bool { return stored[id] != nil })
	return stored, added, err
}

// regroup returns the place of every name that is new or has moved.
func (r *Resolver) regroup(added map[string]graph.Name, disturbed map[string]*records.Name, removed sets.Set) (map[string]blocking.Place, error) {
	pool, err := blocking.Gather(r.Writer, r.Profiles, r.Log, added, disturbed, removed)
	if err != nil {
		return nil, err
	}
	for id := range removed {
		records.Names.Drop(r.Writer, id)
	}
	old, err := r.storedOverrides(pool)
	if err != nil {
		return nil, err
	}
	after, overrides := r.writeBlocks(pool)
	left, moved := sets.Set{}, sets.Set{}
	for id, now := range after {
		records.Names.Put(r.Writer, id, records.Name{Name: pool.Profiles[id].Name, Block: now.Block, Entity: now.Entity})
		if before, stored := pool.Before[id]; stored && before.Entity != now.Entity {
			left.Add(before.Entity)
			moved.Add(id)
		}
	}
	if err := r.markUsers(sets.Sorted(left), moved); err != nil {
		return nil, err
	}
	if err := r.replaceOverrides(old, overrides); err != nil {
		return nil, err
	}
	return after, r.Flush()
}

// writeBlocks replaces a pool's blocks and suggestions. It returns the places that are new, by name, and the override of each entity.
func (r *Resolver) writeBlocks(pool *blocking.Pool) (map[string]blocking.Place, map[string]*records.Override) {
	suggested, suggestions := map[records.Suggestion]bool{}, map[records.Suggestion]bool{}
	for id, block := range pool.Blocks {
		records.Blocks.Drop(r.Writer, id)
		block.AddSuggestions(suggested)
	}
	places, overrides := map[string]blocking.Place{}, map[string]*records.Override{}
	for _, members := range pool.Split(r.Log) {
		block, id := cluster(members, r.Log, pool.Rows, pool.Earlier(members)).record(), ""
		maps.Copy(overrides, block.Workings.Overrides)
		if len(members) > 1 {
			id = members[0].ID
			records.Blocks.Put(r.Writer, id, *block)
			block.AddSuggestions(suggestions)
		}
		for i, name := range block.Names {
			if place := (blocking.Place{Block: id, Entity: block.Entities[i]}); place != pool.Before[name] {
				places[name] = place
			}
		}
	}
	r.ReplaceSuggestions(suggested, suggestions)
	return places, overrides
}

// markUsers marks as stale the documents of some entities that use one of these names, or any if names is nil.
func (r *Resolver) markUsers(entities []string, names sets.Set) error {
	r.Disturbed.Add(entities...)
	appearances, err := r.Appearances(entities)
	for _, appearance := range appearances {
		if names == nil || slices.ContainsFunc(appearance.Names, func(id string) bool { return names[id] }) {
			r.Stale.Add(appearance.Document)
		}
	}
	return err
}
