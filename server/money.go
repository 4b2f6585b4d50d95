package server

import (
	"context"

	"hearsay/graph/analysis/money"
)

func (s *server) routeMoney(r routes) {
	r.queries.GET("/money", s.answer(s.money))
	r.queries.GET("/money/trail", s.answer(s.trail))
}

func (s *server) money(ctx context.Context, r *request) (any, error) {
	w, kinds, order := r.window(), words(r, "kind", money.Kinds()...), word(r, "sort", money.Orders()...)
	entity, filter := r.entity(ctx), r.filter(ctx)
	if r.err != nil {
		return nil, r.err
	}
	found, err := rememberList(ctx, s, []any{"money", entity, kinds, order, filter}, func() ([]money.Sum, bool, error) {
		sums, complete, err := money.List(ctx, s.Graph, entity, kinds, filter)
		money.Sort(sums, order)
		return sums, complete, err
	})
	if err != nil {
		return nil, err
	}
	return cite(ctx, s, found.page(w), filter, func(sum money.Sum) (links, _ []string) { return []string{sum.Link}, nil })
}

func (s *server) trail(ctx context.Context, r *request) (any, error) {
	w, from := r.window(), r.text("from")
	query := money.TrailQuery{
		Inward: word(r, "direction", "out", "in") == "in", Depth: r.count("depth", 4, maxDepth),
		Kinds: words(r, "kind", money.Kinds()...), Filter: r.filter(ctx),
	}
	if r.err != nil {
		return nil, r.err
	}
	start, err := s.Graph.Find(ctx, from)
	if err != nil {
		return nil, err
	}
	query.Start = start.ID
	found, err := rememberList(ctx, s, []any{"trail", query}, func() ([]money.Sum, bool, error) { return money.Trail(ctx, s.Graph, query) })
	if err != nil {
		return nil, err
	}
	return cite(ctx, s, found.page(w), query.Filter, func(sum money.Sum) (links, entities []string) { return []string{sum.Link}, []string{start.ID} })
}
