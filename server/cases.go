package server

import (
	"context"

	"hearsay/graph/analysis/cases"
)

func (s *server) routeCases(r routes) {
	r.queries.GET("/cases", s.answer(s.cases))
}

func (s *server) cases(ctx context.Context, r *request) (any, error) {
	w, entity, filter := r.window(), r.entity(ctx), r.filter(ctx)
	if r.err != nil {
		return nil, r.err
	}
	found, err := rememberList(ctx, s, []any{"cases", entity, filter}, func() ([]cases.Case, bool, error) { return cases.List(ctx, s.Graph, entity, filter) })
	if err != nil {
		return nil, err
	}
	return cite(ctx, s, found.page(w), cases.Whole(filter), func(c cases.Case) (links, entities []string) { return c.Links, []string{c.Party} })
}

// entity reads the optional parameter of that name, and gives the id that it has today.
func (r *request) entity(ctx context.Context) string {
	id := r.query.Get("entity")
	if id == "" || r.err != nil {
		return ""
	}
	entity, err := r.server.Graph.Entity(ctx, id)
	r.note(err)
	return entity.ID
}
