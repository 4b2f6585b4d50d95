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
	brief, entity, filter := r.flag("brief"), r.entity(ctx), r.filter(ctx)
	if r.err != nil {
		return nil, r.err
	}
	found, total, err := money.Page(ctx, s.Graph, money.Query{Entity: entity, Kinds: kinds, Filter: filter, Order: order, Skip: w.skip, Limit: w.limit})
	if err != nil {
		return nil, err
	}
	var cut briefing
	if brief {
		var lists []*[]string
		for i := range found {
			lists = append(lists, &found[i].Claims)
		}
		cut = bestOfEach(lists)
	}
	return citeSome(ctx, s, pageAt(w, found, total), filter, func(sum money.Sum) (links, _ []string) { return []string{sum.Link}, nil }, cut)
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
