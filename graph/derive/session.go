package derive

import (
	"errors"
	"slices"

	"hearsay/graph"
	"hearsay/graph/internal/sets"
)

// head is the record that every transaction reads first.
type head struct {
	Derivation int `json:"derivation"`
	Revision   int `json:"revision"`
	Skipped    int `json:"skipped"`
	Decisions  int `json:"decisions"`
	// Log is a digest of all the decisions.
	Log string `json:"log"`
}

// projectedTogether bounds the documents that are in memory at once.
const projectedTogether = 200

// session is one transaction. Its writes wait for flush, and the store's
// queries do not see them until then.
type session struct {
	*reader
	tx     graph.Tx
	head   head
	totals totals
	rules  *rules

	pending graph.Change
	// records maps a key to its new value, or to nil for a deletion.
	records map[string]*string
	wrote   bool

	// fresh holds the readings that this session wrote, to save reading them back.
	fresh map[string]graph.Reading
	// stale holds the documents to project again, relabel the entities whose
	// ruling changed, and released the names that a document or decision let go.
	stale, relabel, released sets.Set
}

func begin(r *reader, tx graph.Tx) (s *session, err error) {
	s = &session{
		reader: r, tx: tx, records: map[string]*string{}, fresh: map[string]graph.Reading{},
		stale: sets.Set{}, relabel: sets.Set{}, released: sets.Set{},
	}
	var exists bool
	if s.head, exists, err = loadOne[head](r, headKey); err != nil {
		return nil, err
	}
	if s.head.Derivation > derivation {
		return nil, errors.New("the store was written by a newer release; upgrade Hearsay")
	}
	if s.rules, err = r.rulesAt(s.head); err != nil {
		return nil, err
	}
	if exists && s.head.Derivation < derivation {
		return s, s.rebuild()
	}
	// Damaged totals must not stand in the way of the rebuild that repairs them.
	records, err := r.queries.Records(r.ctx, graph.RecordQuery{Keys: []string{totalsKey}})
	if len(records) == 1 {
		totals, damage := decode[totals](records[0])
		if damage != nil {
			return s, s.rebuild()
		}
		s.totals = *totals
	}
	return s, err
}

func (s *session) finish() error {
	if err := s.settle(); err != nil || !s.wrote {
		return err
	}
	s.head.Derivation = derivation
	s.head.Revision++
	s.put(headKey, s.head)
	s.put(totalsKey, s.totals)
	return s.flush()
}

func (s *session) put(key string, value any) { s.putText(key, encode(value)) }
func (s *session) putText(key, value string) { s.records[key] = &value }
func (s *session) drop(key string)           { s.records[key] = nil }

func (s *session) flush() error {
	change := s.pending
	for _, key := range sets.Sorted(s.records) {
		if value := s.records[key]; value != nil {
			change.Records = append(change.Records, graph.Record{Key: key, Value: *value})
		} else {
			change.DeleteRecords = append(change.DeleteRecords, key)
		}
	}
	rows := len(s.records) + len(change.Readings) + len(change.Entities) + len(change.Links) + len(change.Evidence) +
		len(change.DeleteReadings) + len(change.DeleteEntities) + len(change.DeleteLinks) + len(change.DeleteEvidence)
	if rows == 0 {
		return nil
	}
	s.pending, s.records, s.wrote = graph.Change{}, map[string]*string{}, true
	return s.tx.Write(s.ctx, change)
}

// settle brings the graph up to date. Projecting a document can move names
// between entities, which makes other documents stale, so it runs until all is quiet.
func (s *session) settle() error {
	for {
		err := s.flush()
		switch {
		case err != nil:
		case len(s.stale) > 0:
			for ids := range slices.Chunk(sets.Sorted(s.stale), projectedTogether) {
				if err := s.refresh(ids); err != nil {
					return err
				}
			}
		case len(s.relabel) > 0:
			err = s.replaceProjections(nil)
		case len(s.released) > 0:
			err = s.pruneNames()
		default:
			return nil
		}
		if err != nil {
			return err
		}
	}
}

// refresh replaces the projections of some documents.
func (s *session) refresh(ids []string) error {
	subjects, err := s.loadSubjects(ids)
	if err != nil {
		return err
	}
	if err := s.findCopies(subjects); err != nil {
		return err
	}
	names := map[string]graph.Name{}
	for _, subject := range subjects {
		for _, name := range subject.names {
			names[name.ID()] = name
		}
	}
	lookup, err := s.admitNames(names)
	if err != nil {
		return err
	}
	projections := map[string]*projection{}
	for _, subject := range subjects {
		projections[subject.ID] = subject.project(lookup)
		delete(s.stale, subject.ID)
	}
	if err := s.replaceProjections(projections); err != nil {
		return err
	}
	return s.flush()
}
