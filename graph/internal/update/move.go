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

func (t *Transaction) directoryOf(projections map[string]*records.Projection) (resolution.Directory, error) {
	names, entities := sets.Set{}, sets.Set{}
	for _, p := range projections {
		for _, share := range p.Shares {
			names.Add(share.Names...)
		}
	}
	directory := resolution.Directory{Entities: make(map[string]string, len(names)), Hidden: sets.Set{}}
	stored, err := records.Names.Load(t.Reader, sets.Sorted(names))
	if err != nil {
		return directory, err
	}
	for id, name := range stored {
		directory.Entities[id], entities[name.Entity] = name.Entity, true
	}
	overrides, err := t.LoadOverrides(sets.Sorted(entities))
	for entity, override := range overrides {
		directory.Hidden[entity] = override.Hidden
	}
	return directory, err
}
