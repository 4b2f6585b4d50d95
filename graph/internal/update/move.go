package update

import (
	"hearsay/graph"
	"hearsay/graph/internal/maybe"
	"hearsay/graph/internal/projection"
	"hearsay/graph/internal/records"
	"hearsay/graph/internal/resolution"
	"hearsay/graph/internal/sets"
)

// move brings up to date some documents that only the resolver has marked. Those that need their readings become stale.
func (t *Transaction) move(ids []string) error {
	old, err := t.WholeProjections(ids)
	if err != nil {
		return err
	}
	directory, err := t.directoryOf(old)
	if err != nil {
		return err
	}
	texts, err := records.Texts.Load(t.Reader, ids)
	if err != nil {
		return err
	}
	moved := map[string]*records.Projection{}
	for _, id := range ids {
		delete(t.Resolver.Stale, id)
		if old[id] == nil {
			continue
		}
		if p := projection.Move(old[id], directory); p == nil || graph.IsRow(id) {
			t.Stale.Add(id)
		} else {
			p.Copied, moved[id] = len(maybe.Value(texts[id]).Copies) > 0, p
		}
	}
	return t.replaceProjections(old, moved)
}

// directoryOf asks the store only about the entities that were disturbed, which are few among those of a hub's articles.
func (t *Transaction) directoryOf(projections map[string]*records.Projection) (resolution.Directory, error) {
	names, entities := sets.Set{}, sets.Set{}
	directory := resolution.Directory{Entities: map[string]string{}, Hidden: sets.Set{}}
	for _, p := range projections {
		for entity, share := range p.Shares {
			if t.Disturbed[entity] {
				names.Add(share.Names...)
				continue
			}
			directory.Hidden[entity] = share.Hidden
			for _, name := range share.Names {
				directory.Entities[name] = entity
			}
		}
	}
	stored, err := records.Names.Load(t.Reader, sets.Sorted(names))
	if err != nil {
		return directory, err
	}
	for id, name := range stored {
		directory.Entities[id], entities[name.Entity] = name.Entity, true
	}
	overrides, err := t.LoadOverrides(sets.Sorted(entities))
	for entity := range entities {
		directory.Hidden[entity] = maybe.Value(overrides[entity]).Hidden
	}
	return directory, err
}
