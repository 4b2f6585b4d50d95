package server

import (
	"context"

	"hearsay/graph/analysis/cases"
)

func (s *server) routeCases(r routes) {
	r.queries.GET("/cases", s.answer(s.cases))
}

func (s *server) cases(ctx context.Context, r *request) (any, error) {
	w, brief, entity, filter := r.window(), r.flag("brief"), r.entity(ctx), r.filter(ctx)
	if r.err != nil {
		return nil, r.err
	}
	found, total, err := cases.Page(ctx, s.Graph, entity, filter, w.skip, w.limit)
	if err != nil {
		return nil, err
	}
	var cut briefing
	if brief {
		var lists []*[]string
		for _, c := range found {
			for i := range c.Steps {
				lists = append(lists, &c.Steps[i].Claims)
			}
		}
		cut = bestOfEach(lists)
	}
	return citeSome(ctx, s, pageAt(w, found, total), cases.Whole(filter), func(c cases.Case) (links, entities []string) { return c.Links, []string{c.Party} }, cut)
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
