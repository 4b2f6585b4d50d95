package update

import (
	"hearsay/graph"
	"hearsay/graph/internal/lists"
	"hearsay/graph/internal/maybe"
	"hearsay/graph/internal/projection"
	"hearsay/graph/internal/records"
	"hearsay/graph/internal/resolution"
	"hearsay/graph/internal/sets"
)

// moveBatch is how many documents are moved at once. Each batch counts the hub's links again.
const moveBatch = 2500

// move brings up to date some documents that only the resolver has marked. Those that need their readings become stale.
func (t *Transaction) move(ids []string) error {
	old, err := records.Projections.Load(t.Reader, ids)
	if err != nil {
		return err
	}
	directory, err := t.directoryOf(old)
	if err != nil {
		return err
	}
	if err := t.loadMovingClaims(old, directory); err != nil {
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
			moved[id] = p
		}
	}
	texts, err := records.Texts.Load(t.Reader, lists.Filter(sets.Sorted(moved), func(id string) bool { return len(moved[id].Claims) > 0 }))
	if err != nil {
		return err
	}
	for id, text := range texts {
		moved[id].Copied = len(text.Copies) > 0
	}
	return t.replaceProjections(old, moved)
}

// loadMovingClaims gives some projections the claims that may change, which in a hub's articles are the fewer.
func (t *Transaction) loadMovingClaims(projections map[string]*records.Projection, directory resolution.Directory) error {
	whole, part, moving := map[string]*records.Projection{}, map[string]*records.Projection{}, sets.Set{}
	for id, p := range projections {
		if entities, joined := projection.Moving(p, directory); joined {
			whole[id] = p
		} else if len(entities) > 0 {
			part[id] = p
			moving.Add(entities...)
		}
	}
	if err := t.LoadClaims(whole, nil); err != nil {
		return err
	}
	return t.LoadClaims(part, sets.Sorted(moving))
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
