package update

import (
	"maps"
	"slices"

	"hearsay/graph"
	"hearsay/graph/internal/annotation"
	"hearsay/graph/internal/maybe"
	"hearsay/graph/internal/records"
	"hearsay/graph/internal/sets"
	"hearsay/graph/internal/totals"
)

// noteVersions finds, while their records are still there, the other versions of the documents that leave the graph.
func (t *Transaction) noteVersions(leaving []string) error {
	texts, err := records.Texts.Load(t.Reader, leaving)
	if err != nil {
		return err
	}
	var keys []string
	for _, text := range texts {
		keys = append(keys, records.NameKeys(text.Name)...)
	}
	entries, err := records.TextsByShingle.Entries(t.Reader, keys)
	named, gone := map[string][]string{}, sets.Of(leaving...)
	for _, entry := range entries {
		if !gone[entry.Member] {
			named[entry.Group] = append(named[entry.Group], entry.Member)
		}
	}
	for id, text := range texts {
		t.version[id] = ""
		if i := slices.IndexFunc(text.Copies, func(other string) bool { return !gone[other] }); i >= 0 {
			t.version[id] = text.Copies[i]
		}
		for _, key := range records.NameKeys(text.Name) {
			if len(named[key]) == 1 {
				t.version[id] = named[key][0]
				records.Forwards.Put(t.Writer, id, named[key][0])
			}
		}
	}
	return err
}

// forward keeps the ids of names that have gone out of use leading to what their documents now have in their place.
func (t *Transaction) forward(names map[string]graph.Name) error {
	byDocument := map[string][]string{}
	for id := range names {
		document := t.leftBy[id]
		if version, gone := t.version[document]; gone {
			document = version
		}
		if document != "" && !t.Log.Removed[document] {
			byDocument[document] = append(byDocument[document], id)
		}
	}
	for ids := range slices.Chunk(sets.Sorted(byDocument), records.DocumentBatch) {
		documents, err := annotation.Load(t.Reader, t.Log, ids)
		if err != nil {
			return err
		}
		for _, document := range documents {
			for _, id := range byDocument[document.ID] {
				if successor := document.Successor(names[id]); successor != "" && successor != id {
					records.Forwards.Put(t.Writer, id, successor)
				}
			}
		}
		if err := t.Flush(); err != nil {
			return err
		}
	}
	return nil
}

// upgrade rebuilds a graph that older rules derived. New rules may name a thing otherwise, so its old id is forwarded.
func (t *Transaction) upgrade() error {
	old, usedBy := map[string]graph.Name{}, map[string]string{}
	nameOf := map[string]string{}
	past, err := t.pastUses()
	if err != nil {
		return err
	}
	err = records.Projections.Each(t.Reader, func(document string, p records.Projection) {
		for entity, share := range p.Shares {
			for _, name := range share.Names {
				usedBy[name], nameOf[entity] = document, max(nameOf[entity], name)
				past.note(document, entity, name)
			}
		}
	})
	if err != nil {
		return err
	}
	if err := records.Names.Each(t.Reader, func(id string, name records.Name) { old[id] = name.Name }); err != nil {
		return err
	}
	// Older rules could give an entity the id of a name in an alias file, which no document uses.
	for entity, name := range nameOf {
		if usedBy[entity] == "" && t.Log.Pinned[entity].Type == "" {
			old[entity], usedBy[entity] = old[name], usedBy[name]
		}
	}
	if err := t.Rebuild(); err != nil {
		return err
	}
	past.names = old
	if err := t.carryDecisions(past); err != nil {
		return err
	}
	for ids := range slices.Chunk(sets.Sorted(old), 4*records.Batch) {
		stored, unused, err := totals.Unused(t.Reader, ids)
		if err != nil {
			return err
		}
		for id := range stored {
			if !unused[id] {
				delete(old, id)
			}
		}
	}
	maps.Copy(t.leftBy, usedBy)
	defer clear(t.leftBy)
	return t.forward(old)
}

func namesOf(stored map[string]*records.Name, ids sets.Set) map[string]graph.Name {
	names := make(map[string]graph.Name, len(ids))
	for id := range ids {
		names[id] = maybe.Value(stored[id]).Name
	}
	return names
}
