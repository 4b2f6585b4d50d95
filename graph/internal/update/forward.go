package update

import (
	"slices"

	"hearsay/graph"
	"hearsay/graph/internal/annotation"
	"hearsay/graph/internal/maybe"
	"hearsay/graph/internal/records"
	"hearsay/graph/internal/sets"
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

func namesOf(stored map[string]*records.Name, ids sets.Set) map[string]graph.Name {
	names := make(map[string]graph.Name, len(ids))
	for id := range ids {
		names[id] = maybe.Value(stored[id]).Name
	}
	return names
}
