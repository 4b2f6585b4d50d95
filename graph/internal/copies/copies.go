// Package copies finds which stored documents are copies of one text, and so one report.
package copies

import (
	"maps"
	"slices"

	"hearsay/graph"
	"hearsay/graph/internal/records"
	"hearsay/graph/internal/sets"
	"hearsay/graph/provenance"
)

// texts is the text records that one change has in hand.
type texts struct {
	*records.Writer
	byID map[string]*records.Text
	// changed holds the documents whose copies changed, and moved those whose report did.
	changed, moved sets.Set
}

// Update places some documents among their copies. present has those that are in the graph, with their text, and
// the others leave. It returns their records, and every document whose report changed.
func Update(w *records.Writer, ids []string, present map[string]graph.Document) (map[string]*records.Text, []string, error) {
	t := &texts{Writer: w, byID: map[string]*records.Text{}, changed: sets.Set{}, moved: sets.Set{}}
	if err := t.fetch(ids); err != nil {
		return nil, nil, err
	}
	var added, gone []string
	for _, id := range ids {
		switch document, stays := present[id]; {
		case stays && t.byID[id] == nil:
			t.byID[id] = &records.Text{Fingerprint: provenance.Print(document.Text), Report: id}
			added = append(added, id)
		case !stays && t.byID[id] != nil:
			gone = append(gone, id)
		}
		t.rename(id, present[id].Name)
	}
	if err := t.add(added); err != nil {
		return nil, nil, err
	}
	if err := t.remove(gone); err != nil {
		return nil, nil, err
	}
	err := t.regroup()
	return t.byID, sets.Sorted(t.moved), err
}

// rename lists a document under its name, by which the other versions of its file find it.
func (t *texts) rename(id, name string) {
	record := t.byID[id]
	if record == nil || record.Name == name {
		return
	}
	for _, key := range records.NameKeys(record.Name) {
		records.TextsByShingle.Remove(t.Writer, key, id)
	}
	for _, key := range records.NameKeys(name) {
		records.TextsByShingle.Add(t.Writer, key, id)
	}
	record.Name = name
	t.changed.Add(id)
}

func (t *texts) fetch(ids []string) error {
	found, err := records.Texts.Load(t.Reader, slices.DeleteFunc(slices.Clone(ids), func(id string) bool { return t.byID[id] != nil }))
	maps.Copy(t.byID, found)
	return err
}

func (t *texts) add(ids []string) error {
	byKey := map[string][]string{}
	for _, id := range ids {
		t.changed.Add(id)
		for _, key := range t.byID[id].Fingerprint.Keys {
			byKey[records.ShingleKey(key)] = append(byKey[records.ShingleKey(key)], id)
			records.TextsByShingle.Add(t.Writer, records.ShingleKey(key), id)
		}
	}
	postings, err := records.TextsByShingle.Entries(t.Reader, sets.Sorted(byKey))
	if err != nil {
		return err
	}
	for _, posting := range postings {
		byKey[posting.Group] = append(byKey[posting.Group], posting.Member)
	}
	var pairs [][2]string
	candidates := sets.Set{}
	for _, id := range ids {
		shared := map[string]int{}
		for _, key := range t.byID[id].Fingerprint.Keys {
			for _, other := range byKey[records.ShingleKey(key)] {
				if shared[other]++; shared[other] == provenance.SharedKeys && other != id {
					pairs = append(pairs, [2]string{id, other})
					candidates.Add(other)
				}
			}
		}
	}
	if err := t.fetch(sets.Sorted(candidates)); err != nil {
		return err
	}
	for _, pair := range pairs {
		a, b := t.byID[pair[0]], t.byID[pair[1]]
		if b != nil && !slices.Contains(a.Copies, pair[1]) && provenance.Copies(a.Fingerprint, b.Fingerprint) {
			a.Copies, b.Copies = append(a.Copies, pair[1]), append(b.Copies, pair[0])
			t.changed.Add(pair[1])
		}
	}
	return nil
}

func (t *texts) remove(ids []string) error {
	var copies []string
	for _, id := range ids {
		copies = append(copies, t.byID[id].Copies...)
	}
	if err := t.fetch(copies); err != nil {
		return err
	}
	gone := sets.Of(ids...)
	for _, id := range ids {
		for _, key := range t.byID[id].Fingerprint.Keys {
			records.TextsByShingle.Remove(t.Writer, records.ShingleKey(key), id)
		}
		records.Texts.Drop(t.Writer, id)
	}
	for _, id := range copies {
		if record := t.byID[id]; record != nil {
			record.Copies = slices.DeleteFunc(record.Copies, func(other string) bool { return gone[other] })
			t.changed.Add(id)
		}
	}
	for _, id := range ids {
		delete(t.byID, id)
		delete(t.changed, id)
	}
	return nil
}

// regroup finds the report of each changed document and its copies, and writes the records.
func (t *texts) regroup() error {
	done := sets.Set{}
	for _, start := range sets.Sorted(t.changed) {
		if done[start] {
			continue
		}
		group, err := t.group(start)
		if err != nil {
			return err
		}
		done.Add(group...)
		for _, id := range group {
			record := t.byID[id]
			if record.Report != group[0] {
				t.moved.Add(id)
			}
			if record.Report != group[0] || t.changed[id] {
				record.Report = group[0]
				slices.Sort(record.Copies)
				records.Texts.Put(t.Writer, id, *record)
			}
		}
	}
	return nil
}

// group lists, in order, the documents that chains of copies join to one.
func (t *texts) group(start string) ([]string, error) {
	group := sets.Set{}
	for frontier := []string{start}; len(frontier) > 0; {
		if err := t.fetch(frontier); err != nil {
			return nil, err
		}
		next := sets.Set{}
		for _, id := range frontier {
			if record := t.byID[id]; record != nil {
				group.Add(id)
				next.Add(record.Copies...)
			}
		}
		frontier = slices.DeleteFunc(sets.Sorted(next), func(id string) bool { return group[id] })
	}
	return sets.Sorted(group), nil
}
