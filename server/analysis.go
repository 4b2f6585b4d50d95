package server

import (
	"context"

	"github.com/gin-gonic/gin"

	"hearsay/graph"
	"hearsay/graph/analysis"
	"hearsay/graph/derive"
)

// analysed is how many of the highest-ranked entities stand for the whole graph.
const analysed = 1000

type path struct {
	analysis.Path
	Documents []graph.Document `json:"documents,omitempty"`
	Sources   []graph.Entity   `json:"sources,omitempty"`
}

func (s *server) paths(ctx context.Context, r *request) (any, error) {
	query := analysis.PathQuery{
		From: r.text("from"), To: r.text("to"), Filter: r.filter(),
		Depth: r.count("depth", 4, maxDepth), Limit: r.count("limit", 5, 20),
		Hubs: r.flag("hubs"), Denied: r.flag("denied"),
	}
	evidence := r.flag("evidence")
	if r.err != nil {
		return nil, r.err
	}
	for _, end := range []*string{&query.From, &query.To} {
		entity, err := s.Graph.Find(ctx, *end)
		if err != nil {
			return nil, err
		}
		*end = entity.ID
	}
	found, complete, err := analysis.Paths(ctx, s.Graph, query)
	if err != nil {
		return nil, err
	}
	paths := make([]path, len(found))
	for i, p := range found {
		sub, err := s.evidenced(ctx, evidence, query.Filter, func() (graph.Subgraph, error) {
			return graph.Subgraph{Entities: p.Entities, Links: p.Links}, nil
		})
		if err != nil {
			return nil, err
		}
		paths[i] = path{analysis.Path{Entities: p.Entities, Links: sub.Links}, sub.Documents, sub.Sources}
	}
	return gin.H{"paths": paths, "complete": complete}, nil
}

func (s *server) shared(ctx context.Context, r *request) (any, error) {
	body := struct {
		selection
		Limit int `json:"limit"`
	}{Limit: 50}
	r.decode(&body)
	r.between("limit", body.Limit, 1, maxPage)
	if r.check(body.selection, 2, 100); r.err != nil {
		return nil, r.err
	}
	return analysis.Shared(ctx, s.Graph, body.Entities, body.Filter, body.Limit)
}

func (s *server) analysis(ctx context.Context, r *request) (any, error) {
	var body selection
	r.decode(&body)
	if r.check(body, 0, maxEntities); r.err != nil {
		return nil, r.err
	}
	return s.answers.get(ctx, body, func() (any, error) {
		sub, err := s.chosenOrCore(ctx, body)
		if err != nil {
			return nil, err
		}
		stats, err := s.Graph.Stats(ctx)
		if err != nil {
			return nil, err
		}
		structure, err := analysis.Analyse(ctx, sub)
		return struct {
			analysis.Structure
			Entities []graph.Entity `json:"entities"`
			Total    int            `json:"total"`
		}{structure, sub.Entities, stats.Entities}, err
	})
}

func (s *server) chosenOrCore(ctx context.Context, chosen selection) (graph.Subgraph, error) {
	if chosen.Entities == nil {
		top, err := s.Graph.ListEntities(ctx, chosen.Filter.Types, derive.Page{Limit: analysed})
		if err != nil {
			return graph.Subgraph{}, err
		}
		chosen.Entities = make([]string, len(top.Items))
		for i, entity := range top.Items {
			chosen.Entities[i] = entity.ID
		}
	}
	return s.Graph.Among(ctx, chosen.Entities, chosen.Filter)
}
