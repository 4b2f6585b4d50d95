package records

import (
	"context"

	"hearsay/graph"
	"hearsay/graph/internal/lists"
	"hearsay/graph/internal/sets"
)

// Writer is one transaction. Its writes wait for Flush, and its reads do not see them until then.
type Writer struct {
	*Reader
	// Head and Totals are written by Commit.
	Head   Head
	Totals Totals
	// Pending holds the readings, entities, links and claims to write.
	Pending graph.Change
	// Unscreened collects the entities whose matches with the lists may have changed.
	Unscreened sets.Set

	tx graph.Tx
	// records maps a key to its new value, or to nil for a deletion.
	records map[string]*string
	wrote   bool
	altered altered
}

// NewWriter writes through tx until ctx ends. The caller fills in Head and Totals.
func NewWriter(ctx context.Context, tx graph.Tx) *Writer {
	return &Writer{Reader: NewReader(ctx, tx), Unscreened: sets.Set{}, tx: tx, records: map[string]*string{}, altered: altered{documents: sets.Set{}, entities: sets.Set{}}}
}

func (w *Writer) put(key, value string) { w.records[key] = &value }
func (w *Writer) drop(key string)       { w.records[key] = nil }

// Flush sends the writes so far to the store.
func (w *Writer) Flush() error {
	change := w.Pending
	for _, key := range sets.Sorted(w.records) {
		if value := w.records[key]; value != nil {
			change.Records = append(change.Records, graph.Record{Key: key, Value: *value})
		} else {
			change.DeleteRecords = append(change.DeleteRecords, key)
		}
	}
	rows := len(w.records) + len(change.Readings) + len(change.Entities) + len(change.Links) + len(change.Evidence) +
		len(change.DeleteReadings) + len(change.DeleteEntities) + len(change.DeleteLinks) + len(change.DeleteEvidence)
	if rows == 0 {
		return nil
	}
	w.altered.noteEntities(change)
	w.Pending, w.records, w.wrote = graph.Change{}, map[string]*string{}, true
	return w.tx.Write(w.ctx, change)
}

// Commit flushes and, if anything was written, writes the head with a new revision.
func (w *Writer) Commit() error {
	if err := w.Flush(); err != nil || !w.wrote {
		return err
	}
	w.Head.Revision++
	w.logChange()
	headTable.Put(w, "", w.Head)
	totalsTable.Put(w, "", w.Totals)
	return w.Flush()
}

// EraseDerived deletes all that follows from the readings and decisions.
func (w *Writer) EraseDerived() error {
	erase := func(list *[]string, ids []string) error {
		*list = ids
		return w.Flush()
	}
	w.Totals, w.altered.untold = Totals{}, true
	if err := w.WalkEvidence(func(page []graph.Evidence) error { return erase(&w.Pending.DeleteEvidence, lists.Map(page, IDOfClaim)) }); err != nil {
		return err
	}
	if err := w.WalkLinks(func(page []graph.Link) error { return erase(&w.Pending.DeleteLinks, lists.Map(page, IDOfLink)) }); err != nil {
		return err
	}
	if err := w.WalkEntities(func(page []graph.Entity) error { return erase(&w.Pending.DeleteEntities, lists.Map(page, IDOfEntity)) }); err != nil {
		return err
	}
	return w.walk(derivedPrefix, func(page []graph.Record) error {
		for _, record := range page {
			w.drop(record.Key)
		}
		return w.Flush()
	})
}

// LoadOverrides is Overrides.Load, but asks nothing of a store that has no decisions.
func (w *Writer) LoadOverrides(entities []string) (map[string]*Override, error) {
	if w.Head.Decisions == 0 {
		return nil, nil
	}
	return Overrides.Load(w.Reader, entities)
}
