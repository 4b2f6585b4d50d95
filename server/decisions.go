package server

import (
	"context"
	"strconv"

	"hearsay/graph"
	"hearsay/graph/derive"
)

func (s *server) decide(ctx context.Context, r *request) (any, error) {
	var decision derive.Request
	if r.decode(&decision); r.err != nil {
		return nil, r.err
	}
	return s.Graph.Decide(ctx, decision)
}

func (s *server) undo(ctx context.Context, r *request) (any, error) {
	id, err := strconv.Atoi(r.id)
	if err != nil || id < 0 {
		return nil, graph.Invalidf("%q is not the number of a decision", r.id)
	}
	return s.Graph.Undo(ctx, id, r.query.Get("reason"))
}

func (s *server) importAliases(ctx context.Context, r *request) (any, error) {
	return s.Graph.ImportAliases(ctx, r.body, r.query.Get("reason"))
}

func (s *server) saveView(ctx context.Context, r *request) (any, error) {
	var view graph.View
	r.decode(&view)
	if r.require(selection{view.Entities, view.Filter}); r.err != nil {
		return nil, r.err
	}
	return s.Graph.SaveView(ctx, view)
}

func (s *server) deleteView(ctx context.Context, r *request) (any, error) {
	name := r.text("name")
	if r.err != nil {
		return nil, r.err
	}
	return nil, s.Graph.DeleteView(ctx, name)
}
