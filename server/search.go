package server

import (
	"context"
	"slices"

	"hearsay/graph/derive"
)

func (s *server) routeSearch(r routes) {
	r.queries.GET("/search/text", s.answer(s.searchText))
}

func (s *server) searchText(ctx context.Context, r *request) (any, error) {
	query, w := r.text("q"), r.windowOf(derive.Page{Cursor: r.query.Get("cursor"), Limit: r.count("limit", 20, 100)})
	filter := r.filter(ctx)
	if r.err != nil {
		return nil, r.err
	}
	ids, err := s.Graph.SearchDocuments(ctx, query)
	if err != nil {
		return nil, err
	}
	passing, err := s.articlesUnder(ctx, filter)
	if err != nil {
		return nil, err
	}
	page := pageOf(slices.DeleteFunc(ids, func(id string) bool { return passing != nil && !passing[id] }), w)
	hits, err := s.Graph.Hits(ctx, query, page.Items)
	return struct {
		Hits  []derive.Hit `json:"hits"`
		Total int          `json:"total"`
		Next  string       `json:"next,omitempty"`
	}{hits, page.Total, page.Next}, err
}
