package server

import (
	"context"
	"slices"

	"hearsay/graph"
	"hearsay/graph/derive"
)

// links serves a list of links.
func (s *server) links(list func(context.Context, graph.Filter, derive.Page) (graph.Subgraph, error)) handler {
	return func(ctx context.Context, r *request) (any, error) {
		filter, page, evidence := r.filter(), r.page(), r.flag("evidence")
		if r.err != nil {
			return nil, r.err
		}
		return s.evidenced(ctx, evidence, filter, func() (graph.Subgraph, error) { return list(ctx, filter, page) })
	}
}

func (s *server) link(ctx context.Context, r *request) (any, error) {
	filter, page := r.filter(), r.page()
	if r.err != nil {
		return nil, r.err
	}
	return s.Graph.Link(ctx, r.id, filter, page)
}

func (s *server) evidence(ctx context.Context, r *request) (any, error) {
	ends, filter, page := []string{r.text("a"), r.text("b")}, r.filter(), derive.Page{Limit: r.count("limit", 200, maxPage)}
	if r.err != nil {
		return nil, r.err
	}
	pair, err := s.Graph.Among(ctx, ends, filter)
	if err != nil {
		return nil, err
	}
	pair.Total = 0
	for i, link := range pair.Links {
		one, err := s.Graph.Link(ctx, link.ID, filter, page)
		if err != nil {
			return nil, err
		}
		pair.Links[i] = one.Links[0]
		pair.Total += one.Total
		pair.Documents = union(pair.Documents, one.Documents, func(d graph.Document) string { return d.ID })
		pair.Sources = union(pair.Sources, one.Sources, func(e graph.Entity) string { return e.ID })
	}
	return pair, nil
}

func union[T any](list, more []T, id func(T) string) []T {
	known := make(map[string]bool, len(list))
	for _, item := range list {
		known[id(item)] = true
	}
	return append(list, slices.DeleteFunc(more, func(item T) bool { return known[id(item)] })...)
}

func (s *server) timeline(ctx context.Context, r *request) (any, error) {
	body := struct {
		selection
		Limit    int  `json:"limit"`
		Evidence bool `json:"evidence"`
	}{Limit: 500}
	r.decode(&body)
	r.between("limit", body.Limit, 1, maxEntities)
	if r.check(body.selection, 0, maxEntities); r.err != nil {
		return nil, r.err
	}
	return s.evidenced(ctx, body.Evidence, body.Filter, func() (graph.Subgraph, error) {
		return s.Graph.Timeline(ctx, body.Entities, body.Filter, body.Limit)
	})
}
