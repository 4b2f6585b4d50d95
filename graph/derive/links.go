package derive

import (
	"context"

	"hearsay/graph"
	"hearsay/graph/internal/query"
	"hearsay/graph/internal/records"
)

// Overview returns the first screen: up to limit entities that matter most, and
// the strongest links among them. Countries and outlets get a fifth of the places at most,
// unless there is room to spare.
func (g *Graph) Overview(ctx context.Context, filter graph.Filter, limit int) (graph.Subgraph, error) {
	return read(ctx, g, func(q *query.Reader) (graph.Subgraph, error) { return q.Overview(filter, limit) })
}

// Neighbours returns an entity, first, and a page of its links, strongest first, with their other ends.
func (g *Graph) Neighbours(ctx context.Context, id string, filter graph.Filter, page Page) (graph.Subgraph, error) {
	return read(ctx, g, func(q *query.Reader) (graph.Subgraph, error) { return q.Neighbours(id, filter, records.Page(page)) })
}

// Links returns a page of all the links, strongest first. A page may end short, or empty, and still have a Next.
func (g *Graph) Links(ctx context.Context, filter graph.Filter, page Page) (graph.Subgraph, error) {
	return read(ctx, g, func(q *query.Reader) (graph.Subgraph, error) { return q.Links(filter, records.Page(page)) })
}

// Among returns some entities, less the unknown and the hidden, and the links among them.
func (g *Graph) Among(ctx context.Context, ids []string, filter graph.Filter) (graph.Subgraph, error) {
	return read(ctx, g, func(q *query.Reader) (graph.Subgraph, error) { return q.Among(ids, filter) })
}

// Adjacent is one level of a search: some entities and the strongest links of each, or all for 0, with their ends.
func (g *Graph) Adjacent(ctx context.Context, ids []string, filter graph.Filter, each int) (graph.Subgraph, error) {
	return read(ctx, g, func(q *query.Reader) (graph.Subgraph, error) { return q.Adjacent(ids, filter, each) })
}

// Around returns the entities within depth links of some, and all the links among them.
func (g *Graph) Around(ctx context.Context, ids []string, depth int, filter graph.Filter) (graph.Subgraph, error) {
	return read(ctx, g, func(q *query.Reader) (graph.Subgraph, error) { return q.Around(ids, depth, filter) })
}

// SingleSourced returns a page of the links whose every assertion is the word of one unnamed source, with their claims.
func (g *Graph) SingleSourced(ctx context.Context, filter graph.Filter, page Page) (graph.Subgraph, error) {
	return read(ctx, g, func(q *query.Reader) (graph.Subgraph, error) { return q.SingleSourced(filter, records.Page(page)) })
}

// Timeline returns, in order of date, the strongest links that have a date of their own: those of
// dated claims and of dated events. With ids, it keeps to the links of those entities.
func (g *Graph) Timeline(ctx context.Context, ids []string, filter graph.Filter, limit int) (graph.Subgraph, error) {
	return read(ctx, g, func(q *query.Reader) (graph.Subgraph, error) { return q.Timeline(ids, filter, limit) })
}

// Link returns one link with a page of its claims, denials first and then by date,
// and what they cite. Rejected claims are among them, marked. When no claim counts, its Status is empty.
func (g *Graph) Link(ctx context.Context, id string, filter graph.Filter, page Page) (graph.Subgraph, error) {
	return read(ctx, g, func(q *query.Reader) (graph.Subgraph, error) { return q.Link(id, filter, records.Page(page)) })
}

// WithEvidence fills in the claims of a subgraph's links, and what they cite. Rejected claims are left out.
func (g *Graph) WithEvidence(ctx context.Context, sub graph.Subgraph, filter graph.Filter) (graph.Subgraph, error) {
	return read(ctx, g, func(q *query.Reader) (graph.Subgraph, error) { return q.WithEvidence(sub, filter) })
}

// Rejected returns a page of the links that have rejected claims, with those claims alone.
func (g *Graph) Rejected(ctx context.Context, page Page) (graph.Subgraph, error) {
	return read(ctx, g, func(q *query.Reader) (graph.Subgraph, error) { return q.Rejected(records.Page(page)) })
}

// EachLink visits the links that pass a filter, strongest first, each with its claims.
func (g *Graph) EachLink(ctx context.Context, filter graph.Filter, visit func(graph.Link) error) error {
	return g.view(ctx, func(q *query.Reader) error { return q.EachLink(filter, visit) })
}
