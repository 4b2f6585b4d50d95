package derive

import (
	"fmt"
	"maps"
	"slices"

	"hearsay/graph"
	"hearsay/graph/internal/sets"
	"hearsay/graph/provenance"
)

// textRecord places a document among its copies.
type textRecord struct {
	Fingerprint provenance.Fingerprint `json:"fingerprint"`
	// Copies lists the documents that it copies or is copied by.
	Copies []string `json:"copies,omitempty"`
	// Report is the smallest id that a chain of copies reaches.
	Report string `json:"report"`
}

// texts is the text records that one change has in hand.
type texts struct {
	*session
	records map[string]*textRecord
	// changed holds the documents whose copies changed.
	changed sets.Set
}

func shingleFolder(key uint64) string { return fmt.Sprintf("%016x", key) }

// findCopies brings the text records of some subjects up to date, and tells each its report and what was decided in its copies.
func (s *session) findCopies(subjects []*subject) error {
	t := &texts{session: s, records: map[string]*textRecord{}, changed: sets.Set{}}
	if err := t.fetch(mapped(subjects, func(s *subject) string { return s.ID })); err != nil {
		return err
	}
	var added, gone []string
	for _, subject := range subjects {
		switch id := subject.ID; {
		case subject.present && t.records[id] == nil && id != graph.AnalystDocument:
			t.records[id] = &textRecord{Fingerprint: provenance.Print(subject.Text), Report: id}
			added = append(added, id)
		case !subject.present && t.records[id] != nil:
			gone = append(gone, id)
		}
	}
	for _, step := range []func() error{func() error { return t.add(added) }, func() error { return t.remove(gone) }, t.regroup} {
		if err := step(); err != nil {
			return err
		}
	}
	for _, subject := range subjects {
		if record := t.records[subject.ID]; record != nil {
			subject.report, subject.copied = record.Report, len(record.Copies) > 0
			subject.inherit(record.Fingerprint, s.rules)
		}
	}
	return nil
}

func (t *texts) fetch(ids []string) error {
	records, err := load[textRecord](t.reader, textKeys, slices.DeleteFunc(slices.Clone(ids), func(id string) bool { return t.records[id] != nil }))
	maps.Copy(t.records, records)
	return err
}

func (t *texts) add(ids []string) error {
	holders := map[string][]string{}
	for _, id := range ids {
		t.changed.Add(id)
		for _, key := range t.records[id].Fingerprint.Keys {
			holders[shingleFolder(key)] = append(holders[shingleFolder(key)], id)
			t.putText(shingleKeys+shingleFolder(key)+"/"+id, "")
		}
	}
	postings, err := t.under(shingleKeys, sets.Sorted(holders))
	if err != nil {
		return err
	}
	for _, posting := range postings {
		holders[segment(posting.Key, 1)] = append(holders[segment(posting.Key, 1)], segment(posting.Key, 0))
	}
	var pairs [][2]string
	candidates := sets.Set{}
	for _, id := range ids {
		shared := map[string]int{}
		for _, key := range t.records[id].Fingerprint.Keys {
			for _, other := range holders[shingleFolder(key)] {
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
		a, b := t.records[pair[0]], t.records[pair[1]]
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
		copies = append(copies, t.records[id].Copies...)
	}
	if err := t.fetch(copies); err != nil {
		return err
	}
	gone := sets.Of(ids...)
	for _, id := range ids {
		for _, key := range t.records[id].Fingerprint.Keys {
			t.drop(shingleKeys + shingleFolder(key) + "/" + id)
		}
		t.drop(textKeys + id)
	}
	for _, id := range copies {
		if record := t.records[id]; record != nil {
			record.Copies = slices.DeleteFunc(record.Copies, func(other string) bool { return gone[other] })
			t.changed.Add(id)
		}
	}
	for _, id := range ids {
		delete(t.records, id)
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
			record := t.records[id]
			if record.Report != group[0] {
				t.stale.Add(id)
			}
			if record.Report != group[0] || t.changed[id] {
				record.Report = group[0]
				slices.Sort(record.Copies)
				t.put(textKeys+id, record)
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
			if record := t.records[id]; record != nil {
				group.Add(id)
				next.Add(record.Copies...)
			}
		}
		frontier = slices.DeleteFunc(sets.Sorted(next), func(id string) bool { return group[id] })
	}
	return sets.Sorted(group), nil
}
