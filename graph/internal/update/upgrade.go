package update

import (
	"maps"
	"slices"

	"hearsay/graph"
	"hearsay/graph/internal/decisions"
	"hearsay/graph/internal/records"
	"hearsay/graph/internal/sets"
	"hearsay/graph/internal/totals"
)

// Past is how older rules named things, which a rebuild or a copy would otherwise forget.
type Past struct {
	pastUses
	// usedBy has a document that used each name.
	usedBy map[string]string
}

// ReadPast takes it from a graph that older rules derived.
func ReadPast(r *records.Reader, log *decisions.Log) (Past, error) {
	uses, err := readPastUses(r, log)
	if err != nil {
		return Past{}, err
	}
	past, nameOf := Past{uses, map[string]string{}}, map[string]string{}
	err = records.Projections.Each(r, func(document string, p records.Projection) {
		for entity, share := range p.Shares {
			for _, name := range share.Names {
				past.usedBy[name], nameOf[entity] = document, max(nameOf[entity], name)
				past.note(document, entity, name)
			}
		}
	})
	if err != nil {
		return past, err
	}
	if err := records.Names.Each(r, func(id string, name records.Name) { past.names[id] = name.Name }); err != nil {
		return past, err
	}
	// Older rules could give an entity the id of a name in an alias file, which no document uses.
	for entity, name := range nameOf {
		if past.usedBy[entity] == "" && log.Pinned[entity].Type == "" {
			past.names[entity], past.usedBy[entity] = past.names[name], past.usedBy[name]
		}
	}
	return past, nil
}

// upgrade rebuilds a graph that older rules derived.
func (t *Transaction) upgrade() error {
	past, err := ReadPast(t.Reader, t.Log)
	if err != nil {
		return err
	}
	if err := t.Rebuild(); err != nil {
		return err
	}
	return t.Inherit(past)
}

// Inherit keeps decisions in force, and forwards old ids, where today's rules name a thing otherwise. A second time it adds nothing.
func (t *Transaction) Inherit(past Past) error {
	if err := t.carryDecisions(past.pastUses); err != nil {
		return err
	}
	gone := map[string]graph.Name{}
	for ids := range slices.Chunk(sets.Sorted(past.names), 4*records.Batch) {
		stored, unused, err := totals.Unused(t.Reader, ids)
		if err != nil {
			return err
		}
		for _, id := range ids {
			if stored[id] == nil || unused[id] {
				gone[id] = past.names[id]
			}
		}
	}
	maps.Copy(t.leftBy, past.usedBy)
	defer clear(t.leftBy)
	return t.forward(gone)
}
