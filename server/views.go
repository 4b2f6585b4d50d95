package server

import (
	"context"
	"net/http"

	"hearsay/graph"
	"hearsay/graph/analysis/scope"
)

func (s *server) routeViews(r routes) {
	r.queries.GET("/views", s.answer(whole(s.Graph.Views)))
	r.changes.POST("/views", atMost(maxBody), s.answer(s.saveView))
	r.changes.DELETE("/views", s.respond(http.StatusNoContent, s.deleteView))
}

func (s *server) saveView(ctx context.Context, r *request) (any, error) {
	var body struct {
		graph.View
		Filter scope.Filter `json:"filter"`
	}
	r.decode(&body)
	if body.View.Filter = r.required(ctx, selection{body.Entities, body.Filter}); r.err != nil {
		return nil, r.err
	}
	return s.Graph.SaveView(ctx, body.View)
}

func (s *server) deleteView(ctx context.Context, r *request) (any, error) {
	name := r.text("name")
	if r.err != nil {
		return nil, r.err
	}
	return nil, s.Graph.DeleteView(ctx, name)
}
