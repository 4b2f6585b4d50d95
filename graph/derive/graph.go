// Package derive keeps the graph that follows from a store's readings and
// decisions, and answers questions about it.
//
// The graph is a pure function of those two, whatever their order of arrival. A
// reading gives names. Names that may be one thing form a block, which is
// clustered into entities. A document's projection is its share of the entities
// and links. A change re-clusters only the blocks that it touches, and re-projects
// only the documents whose names, copies or decisions it changed.
package derive

import (
	"context"
	"fmt"
	"sync/atomic"

	lru "github.com/hashicorp/golang-lru/v2"

	"hearsay/graph"
)

// derivation is the version of the rules that derive the graph, identity's and
// provenance's included. Raise it when they change: a store that was derived by
// older rules is rebuilt at its next write.
const derivation = 1

const cachedProfiles = 40_000

// Graph is the way in to a store. It is safe for concurrent use. Any entity id
// that a method takes may be one that was merged away.
type Graph struct {
	store graph.Store
	// snapshot is set on the Graph that Snapshot hands out.
	snapshot graph.Queries
	*caches
}

// caches hold only what is a function of its key, so a failed transaction cannot spoil them.
type caches struct {
	profiles *lru.Cache[string, *profile]
	rules    atomic.Pointer[rules]
}

// New returns the graph in a store.
func New(store graph.Store) *Graph {
	profiles, _ := lru.New[string, *profile](cachedProfiles) // fails only for a size below 1
	return &Graph{store: store, caches: &caches{profiles: profiles}}
}

// Close closes the store.
func (g *Graph) Close() error { return g.store.Close() }

// Snapshot calls read with a Graph whose queries all see one state. That Graph
// is read-only, and is for one goroutine until read returns.
func (g *Graph) Snapshot(ctx context.Context, read func(*Graph) error) error {
	if g.snapshot != nil {
		return read(g)
	}
	return g.store.Snapshot(ctx, func(queries graph.Queries) error {
		return read(&Graph{store: g.store, snapshot: queries, caches: g.caches})
	})
}

// reader is one view of the store.
type reader struct {
	ctx     context.Context
	queries graph.Queries
	*caches
}

func view[T any](ctx context.Context, g *Graph, read func(*reader) (T, error)) (answer T, err error) {
	if g.snapshot != nil {
		return read(&reader{ctx, g.snapshot, g.caches})
	}
	err = g.store.View(ctx, func(queries graph.Queries) error {
		answer, err = read(&reader{ctx, queries, g.caches})
		return err
	})
	return answer, err
}

// update runs change and then brings the graph up to date, in one transaction.
// The store may run it twice, so change must keep no state outside its session.
func update[T any](ctx context.Context, g *Graph, change func(*session) (T, error)) (answer T, err error) {
	if g.snapshot != nil {
		return answer, fmt.Errorf("in a snapshot: %w", graph.ErrReadOnly)
	}
	err = g.store.Update(ctx, func(tx graph.Tx) error {
		s, err := begin(&reader{ctx, tx, g.caches}, tx)
		if err != nil {
			return err
		}
		if answer, err = change(s); err != nil {
			return err
		}
		return s.finish()
	})
	if err != nil {
		var none T
		return none, err
	}
	return answer, nil
}

func perform(ctx context.Context, g *Graph, change func(*session) error) error {
	_, err := update(ctx, g, func(s *session) (struct{}, error) { return struct{}{}, change(s) })
	return err
}
