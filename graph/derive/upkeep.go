package derive

import (
	"cmp"
	"context"
	"errors"

	"hearsay/graph"
	"hearsay/graph/internal/importing"
	"hearsay/graph/internal/query"
	"hearsay/graph/internal/records"
	"hearsay/graph/internal/transfer"
	"hearsay/graph/internal/update"
	"hearsay/graph/internal/verify"
)

// Rebuild derives the whole graph afresh from the readings and decisions, in one transaction.
func (g *Graph) Rebuild(ctx context.Context) error {
	return g.update(ctx, (*update.Transaction).Rebuild)
}

// Upgrade derives the graph afresh if an earlier release derived it, and reports whether it did. The first write does
// so anyway, but that may change the ids of links and claims under a caller who has just read them. Entities' ids keep working.
func (g *Graph) Upgrade(ctx context.Context) (bool, error) {
	outdated, err := read(ctx, g, func(q *query.Reader) (bool, error) { return update.Outdated(q.Reader) })
	if err != nil || !outdated {
		return false, err
	}
	err = g.update(ctx, update.Nothing)
	return err == nil, err
}

var errTrial = errors.New("a trial that is rolled back")

// Check verifies the store, its readings and its decisions. Then it derives the
// graph afresh, compares, and rolls back. It changes nothing, but needs a store that
// it could write to. An error means that the check could not be finished.
// A graph that an earlier release derived is bound to differ, so it is only tried whether that one can be upgraded.
func (g *Graph) Check(ctx context.Context) (problems []string, err error) {
	if err := g.store.Verify(ctx); err != nil {
		return []string{err.Error()}, ctx.Err()
	}
	err = g.viewOneState(ctx, func(q *query.Reader) error {
		problems, err = verify.Given(q.Reader)
		return err
	})
	if err != nil || len(problems) > 0 {
		return problems, err
	}
	err = g.store.Update(ctx, func(tx graph.Tx) error {
		w := records.NewWriter(ctx, tx)
		outdated, err := update.Outdated(w.Reader)
		if err != nil || outdated {
			return cmp.Or(err, g.transact(w, update.Nothing), errTrial)
		}
		if err := g.finishScreening(w); err != nil {
			return err
		}
		problems, err = verify.Derived(w.Reader, func() error { return g.transact(w, (*update.Transaction).Rebuild) })
		return cmp.Or(err, errTrial)
	})
	if errors.Is(err, errTrial) {
		err = nil
	}
	return problems, err
}

// finishScreening brings the matches up to date if a list was cut short, as they then lag behind its rows, and that is no damage.
func (g *Graph) finishScreening(w *records.Writer) error {
	all, err := records.Lists.First(w.Reader, 0)
	for _, list := range all {
		if list.Unfinished {
			return importing.Rescreen(func(change func(*update.Transaction) error) error { return g.transact(w, change) })
		}
	}
	return err
}

// CopyTo copies one state of the store into another: decisions, readings, saved
// views and what is known of inputs. The target derives its own graph and keeps
// what else it has, so a copy that was cut short, or an old backup, is brought up
// to date by copying again. A target whose log has parted from this one is refused, unchanged.
// progress, if not nil, gets the number of documents copied so far.
func (g *Graph) CopyTo(ctx context.Context, to *Graph, progress func(documents int)) error {
	if err := g.checkDistinct(ctx, to); err != nil {
		return err
	}
	return g.viewOneState(ctx, func(q *query.Reader) error {
		log, err := q.Log()
		if err != nil {
			return err
		}
		return transfer.Copy(q.Reader, log, func(change func(*update.Transaction) error) error { return to.update(ctx, change) }, progress)
	})
}

func (g *Graph) viewOneState(ctx context.Context, ask func(*query.Reader) error) error {
	return g.Snapshot(ctx, func(g *Graph) error { return g.view(ctx, ask) })
}
