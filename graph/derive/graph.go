// Package derive keeps the graph that follows from a store's readings and
// decisions, and answers questions about it.
//
// The graph is a pure function of those two, whatever their order of arrival. A change
// redoes only what it touches. The work is done by the packages under graph/internal,
// one for each stage, which docs/architecture.md describes.
package derive

import (
	"context"
	"fmt"

	"hearsay/graph"
	"hearsay/graph/internal/blocking"
	"hearsay/graph/internal/decisions"
	"hearsay/graph/internal/index"
	"hearsay/graph/internal/query"
	"hearsay/graph/internal/records"
	"hearsay/graph/internal/update"
)

// Graph is the way in to a store. It is safe for concurrent use. Any entity id
// that a method takes may be one that was merged away.
type Graph struct {
	store graph.Store
	// snapshot is set on the Graph that Snapshot hands out.
	snapshot graph.Queries
	profiles *blocking.Cache
	logs     *decisions.Cache
	index    *index.Keeper
}

// New returns the graph in a store.
func New(store graph.Store) *Graph {
	return &Graph{store: store, profiles: blocking.NewCache(), logs: &decisions.Cache{}, index: index.NewKeeper(store)}
}

// Close closes the store.
func (g *Graph) Close() error {
	g.index.Close()
	return g.store.Close()
}

// Snapshot calls read with a Graph whose queries all see one state. That Graph
// is read-only, and is for one goroutine until read returns.
func (g *Graph) Snapshot(ctx context.Context, read func(*Graph) error) error {
	if g.snapshot != nil {
		return read(g)
	}
	return g.store.Snapshot(ctx, func(queries graph.Queries) error {
		return read(&Graph{store: g.store, snapshot: queries, profiles: g.profiles, logs: g.logs, index: g.index})
	})
}

func (g *Graph) reader(r *records.Reader) *query.Reader {
	return &query.Reader{Reader: r, Profiles: g.profiles, Logs: g.logs}
}

func (g *Graph) view(ctx context.Context, ask func(*query.Reader) error) error {
	if g.snapshot != nil {
		return ask(g.reader(records.NewReader(ctx, g.snapshot)))
	}
	return g.store.View(ctx, func(queries graph.Queries) error {
		q := g.reader(records.NewReader(ctx, queries))
		q.Index = func() (*index.Table, error) { return g.index.IfReady(ctx, q.Reader) }
		return ask(q)
	})
}

// read is view for a question that has an answer.
func read[T any](ctx context.Context, g *Graph, ask func(*query.Reader) (T, error)) (answer T, err error) {
	err = g.view(ctx, func(q *query.Reader) error {
		answer, err = ask(q)
		return err
	})
	return answer, err
}

// update runs change and then brings the graph up to date, in one transaction. The store may run it twice.
func (g *Graph) update(ctx context.Context, change func(*update.Transaction) error) error {
	if g.snapshot != nil {
		return fmt.Errorf("in a snapshot: %w", graph.ErrReadOnly)
	}
	return g.store.Update(ctx, func(tx graph.Tx) error {
		return g.transact(records.NewWriter(ctx, tx), func(t *update.Transaction) error {
			t.Progress = progressOf(ctx)
			return change(t)
		})
	})
}

func (g *Graph) transact(w *records.Writer, change func(*update.Transaction) error) error {
	t, err := update.Begin(w, g.profiles, g.logs)
	if err != nil {
		return err
	}
	if err := change(t); err != nil {
		return err
	}
	return t.End()
}

// write is update for a change that has an answer.
func write[T any](ctx context.Context, g *Graph, change func(*update.Transaction) (T, error)) (answer T, err error) {
	err = g.update(ctx, func(t *update.Transaction) error {
		answer, err = change(t)
		return err
	})
	if err != nil {
		var none T
		return none, err
	}
	return answer, nil
}
