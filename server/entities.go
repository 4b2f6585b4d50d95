package server

import (
	"context"

	"github.com/gin-gonic/gin"

	"hearsay/graph"
	"hearsay/graph/derive"
)

func (s *server) search(ctx context.Context, r *request) (any, error) {
	query, types, limit := r.text("q"), r.types(), r.count("limit", 20, 100)
	if r.err != nil {
		return nil, r.err
	}
	entities, err := s.Graph.Search(ctx, query, types, limit)
	return gin.H{"entities": entities}, err
}

func (s *server) overview(ctx context.Context, r *request) (any, error) {
	filter, limit, evidence := r.filter(), r.count("limit", 40, maxEntities), r.flag("evidence")
	if r.err != nil {
		return nil, r.err
	}
	return s.evidenced(ctx, evidence, filter, func() (graph.Subgraph, error) { return s.Graph.Overview(ctx, filter, limit) })
}

func (s *server) entities(ctx context.Context, r *request) (any, error) {
	types, page := r.types(), r.page()
	if r.err != nil {
		return nil, r.err
	}
	return s.Graph.ListEntities(ctx, types, page)
}

func (s *server) entity(ctx context.Context, r *request) (any, error) {
	entity, err := s.Graph.Entity(ctx, r.id)
	if err != nil {
		return nil, err
	}
	merges, err := s.Graph.Merges(ctx, entity.ID)
	return gin.H{"entity": entity, "merges": merges}, err
}

func (s *server) neighbours(ctx context.Context, r *request) (any, error) {
	filter, page, evidence := r.filter(), r.page(), r.flag("evidence")
	if r.err != nil {
		return nil, r.err
	}
	return s.evidenced(ctx, evidence, filter, func() (graph.Subgraph, error) { return s.Graph.Neighbours(ctx, r.id, filter, page) })
}

type drawing struct {
	graph.Subgraph
	Redirects map[string]string `json:"redirects"`
	Together  []derive.Pair     `json:"together,omitzero"`
}

func (s *server) subgraph(ctx context.Context, r *request) (any, error) {
	var body struct {
		selection
		Evidence bool `json:"evidence"`
		Together bool `json:"together"`
	}
	r.decode(&body)
	if r.require(body.selection); r.err != nil {
		return nil, r.err
	}
	sub, err := s.evidenced(ctx, body.Evidence, body.Filter, func() (graph.Subgraph, error) { return s.Graph.Among(ctx, body.Entities, body.Filter) })
	if err != nil {
		return nil, err
	}
	answer := drawing{Subgraph: sub}
	if answer.Redirects, err = s.Graph.Redirects(ctx, body.Entities); err != nil {
		return nil, err
	}
	if body.Together {
		answer.Together, err = s.Graph.Together(ctx, body.Entities)
	}
	return answer, err
}
