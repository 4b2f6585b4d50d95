package derive

import (
	"context"
	"time"

	"hearsay/graph"
	"hearsay/graph/internal/index"
	"hearsay/graph/internal/query"
)

// indexInterval is how often KeepIndex looks for changes.
const indexInterval = 2 * time.Second

// KeepIndex builds the index, a compact copy of all the claims in memory, and follows the store's changes until ctx ends.
// Without it, the first question about the whole graph builds the index, and each question after a change catches up.
// Once there is an index, the links and entities that it gives have no State or Terms.
func (g *Graph) KeepIndex(ctx context.Context) {
	for {
		_, _ = g.Select(ctx, graph.Filter{}) // a question will meet the same failure, and report it
		select {
		case <-ctx.Done():
			return
		case <-time.After(indexInterval):
		}
	}
}

// Indexed reports whether the index is at hand, so that a question about the whole graph will not wait long for it.
func (g *Graph) Indexed(ctx context.Context) (bool, error) {
	return read(ctx, g, func(q *query.Reader) (bool, error) {
		table, err := q.IndexAtHand()
		return table != nil, err
	})
}

// Select gives the index under a filter, whose types do not rule out the exempt entities. It is for the packages under graph/analysis.
func (g *Graph) Select(ctx context.Context, filter graph.Filter, exempt ...string) (*index.Selection, error) {
	if err := filter.Validate(); err != nil {
		return nil, err
	}
	return read(ctx, g, func(q *query.Reader) (_ *index.Selection, err error) {
		var table *index.Table
		if g.snapshot != nil {
			table, err = g.index.Exactly(q.Reader)
		} else {
			table, err = g.index.Await(ctx, q.Reader)
		}
		if err != nil {
			return nil, err
		}
		return q.Select(table, filter, exempt...)
	})
}

// SettleIndex brings the index to a state that lasts until the next change. Call it before long work that the index keeps,
// since on Neo4j a change is read a second time, and what was worked out from the first reading is lost.
func (g *Graph) SettleIndex(ctx context.Context) error {
	_, err := read(ctx, g, func(q *query.Reader) (*index.Table, error) { return g.index.Settle(ctx, q.Reader) })
	return err
}

// CountLinks counts the links that pass a filter: those of the entity with today's id, or for "" all.
func (g *Graph) CountLinks(ctx context.Context, entity string, filter graph.Filter) (int, error) {
	selection, err := g.Select(ctx, filter, entity)
	if err != nil {
		return 0, err
	}
	return selection.Count(index.Of(entity)), nil
}

// CountSingleSourced counts the links on all the pages of SingleSourced.
func (g *Graph) CountSingleSourced(ctx context.Context, filter graph.Filter) (int, error) {
	selection, err := g.Select(ctx, filter)
	if err != nil {
		return 0, err
	}
	query.KeepSingleSourced(selection, filter)
	return selection.Count(index.Scope{}), nil
}
