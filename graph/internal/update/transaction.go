// Package update changes the graph. A transaction changes the readings or the log, and then runs the stages
// in order on what that touched: copies, annotation, blocking and resolution, projection, totals.
package update

import (
	"errors"
	"maps"

	"hearsay/graph"
	"hearsay/graph/internal/blocking"
	"hearsay/graph/internal/decisions"
	"hearsay/graph/internal/inputs"
	"hearsay/graph/internal/lists"
	"hearsay/graph/internal/records"
	"hearsay/graph/internal/resolution"
	"hearsay/graph/internal/sets"
)

// Derivation is the version of the rules that derive the graph, identity's and
// provenance's included. Raise it when they change: a store that was derived by
// older rules is rebuilt at its next write.
const Derivation = 5

// Outdated reports whether older rules derived a store's graph.
func Outdated(r *records.Reader) (bool, error) {
	head, exists, err := r.Head()
	return exists && head.Derivation < Derivation, err
}

// Nothing is the change of a transaction that is run only for what Begin does.
func Nothing(*Transaction) error { return nil }

// Transaction is one change to the graph. A store may run it twice, so it keeps all its state here.
type Transaction struct {
	// The resolver holds the writer, the log, and the documents and entities whose names it has moved.
	resolution.Resolver
	// Stale holds the documents to annotate afresh, as their readings or decisions have changed.
	Stale sets.Set
	// Progress, if it is set, is told how many documents are done before each batch of them.
	Progress func(done, total int)
	done     int
	logs     *decisions.Cache
	// fresh holds the readings that this transaction wrote, to save reading them back.
	fresh map[string]graph.Reading
	// released holds the names that a document or decision let go.
	released sets.Set
	// leftBy has a document that let go of each such name, and version another version of each document that left the graph, or "".
	leftBy, version map[string]string
}

// Begin starts a transaction, and first rebuilds a graph that older rules derived.
func Begin(w *records.Writer, profiles *blocking.Cache, logs *decisions.Cache) (t *Transaction, err error) {
	t = &Transaction{
		Resolver: resolution.Resolver{Writer: w, Profiles: profiles, Stale: sets.Set{}, Relabel: sets.Set{}, Disturbed: sets.Set{}},
		logs:     logs, fresh: map[string]graph.Reading{}, Stale: sets.Set{}, released: sets.Set{}, leftBy: map[string]string{}, version: map[string]string{},
	}
	var exists bool
	if w.Head, exists, err = w.Reader.Head(); err != nil {
		return nil, err
	}
	if w.Head.Derivation > Derivation {
		return nil, errors.New("the store was written by a newer release; upgrade Hearsay")
	}
	if t.Log, err = logs.At(w.Reader, w.Head); err != nil {
		return nil, err
	}
	outdated := exists && w.Head.Derivation < Derivation
	w.Head.Derivation = Derivation
	// Damaged totals must not stand in the way of the rebuild that repairs them.
	switch w.Totals, err = w.Reader.Totals(); {
	case outdated:
		return t, t.upgrade()
	case errors.Is(err, records.ErrDamaged):
		return t, t.Rebuild()
	}
	return t, err
}

// End brings the graph up to date, and writes what is left.
func (t *Transaction) End() error {
	if err := t.settle(); err != nil {
		return err
	}
	return t.Commit()
}

// Apply takes note of what package inputs did to the readings, or passes on its error.
func (t *Transaction) Apply(change inputs.Change, err error) (inputs.Tally, error) {
	maps.Copy(t.fresh, change.Written)
	for _, id := range change.Gone {
		delete(t.fresh, id)
	}
	t.Stale.Add(change.Gone...)
	t.Stale.Add(sets.Sorted(change.Written)...)
	return change.Tally, err
}

// Rebuild derives the whole graph afresh from the readings and decisions.
func (t *Transaction) Rebuild() error {
	if err := t.EraseDerived(); err != nil {
		return err
	}
	t.Stale.Add(graph.AnalystDocument)
	err := t.WalkDocuments(records.Batch, func(page []graph.Document) error {
		t.Stale.Add(lists.Map(page, records.IDOfDocument)...)
		return nil
	})
	if err != nil {
		return err
	}
	if err := t.reindexRows(); err != nil {
		return err
	}
	if err := t.Redo(t.Log.Pinned, nil); err != nil {
		return err
	}
	if err := t.IndexAliases(t.Log.AliasFiles); err != nil {
		return err
	}
	return t.settle()
}
