package server

import (
	"context"

	"github.com/gin-gonic/gin"

	"hearsay/graph"
	"hearsay/graph/analysis"
	"hearsay/graph/analysis/scope"
	"hearsay/graph/derive"
)

func (s *server) routeAnalysis(r routes) {
	r.queries.GET("/paths", s.answer(s.paths))
	r.queries.POST("/shared", s.answer(s.shared))
	r.queries.POST("/analysis", s.answer(s.analysis))
}

// analysed is how many of the highest-ranked entities stand for the whole graph.
const analysed = 1000

type path struct {
	Entities  []shownEntity    `json:"entities"`
	Links     []shownLink      `json:"links"`
	Documents []graph.Document `json:"documents,omitempty"`
	Sources   []graph.Entity   `json:"sources,omitempty"`
}

func (s *server) paths(ctx context.Context, r *request) (any, error) {
	query := analysis.PathQuery{
		From: r.text("from"), To: r.text("to"), Depth: r.count("depth", 4, maxDepth), Limit: r.count("limit", 5, 20),
		Hubs: r.flag("hubs"), Denied: r.flag("denied"), Filter: r.filter(ctx),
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
	found, err := analysis.FindPaths(ctx, s.Graph, query)
	if err != nil {
		return nil, err
	}
	paths := make([]path, len(found.Paths))
	for i, p := range found.Paths {
		shown, err := s.showEvidenced(ctx, graph.Subgraph{Entities: p.Entities, Links: p.Links}, query.Filter, evidence)
		if err != nil {
			return nil, err
		}
		paths[i] = path{withCaptions(p.Entities, nil), shown.Links, shown.Documents, shown.Sources}
	}
	return gin.H{"paths": paths, "complete": found.Complete, "depth": query.Depth, "deeper": found.Deeper, "maxDepth": maxDepth}, nil
}

func (s *server) shared(ctx context.Context, r *request) (any, error) {
	body := struct {
		selection
		Limit int `json:"limit"`
	}{Limit: 50}
	r.decode(&body)
	r.between("limit", body.Limit, 1, maxPage)
	filter := r.chosen(ctx, body.selection, 2, 100)
	if r.err != nil {
		return nil, r.err
	}
	sub, err := analysis.Shared(ctx, s.Graph, body.Entities, filter, body.Limit)
	if err != nil {
		return nil, err
	}
	return s.show(ctx, sub)
}

type ranking struct {
	analysis.Structure
	Entities []graph.Entity `json:"entities"`
	Total    int            `json:"total"`
}

func (s *server) analysis(ctx context.Context, r *request) (any, error) {
	var body selection
	r.decode(&body)
	filter := r.chosen(ctx, body, 0, maxEntities)
	if r.err != nil {
		return nil, r.err
	}
	return remember(ctx, s, []any{"analysis", body.Entities, filter}, func() (ranking, error) {
		ids, total, err := s.foremost(ctx, filter)
		if err != nil {
			return ranking{}, err
		}
		if body.Entities != nil {
			ids = body.Entities
		}
		structure, entities, err := analysis.AnalyseAmong(ctx, s.Graph, ids, filter)
		return ranking{structure, entities, total}, err
	})
}

// foremost gives the entities of highest rank that a filter leaves, and how many it leaves.
func (s *server) foremost(ctx context.Context, filter graph.Filter) (ids []string, total int, err error) {
	if !analysis.Unfiltered(filter) {
		ends, err := scope.EndsOf(ctx, s.Graph, filter)
		return ends.Entities[:min(analysed, len(ends.Entities))], len(ends.Entities), err
	}
	top, err := s.Graph.ListEntities(ctx, nil, derive.Page{Limit: analysed})
	if err != nil {
		return nil, 0, err
	}
	for _, entity := range top.Items {
		ids = append(ids, entity.ID)
	}
	stats, err := s.Graph.Stats(ctx)
	return ids, stats.Entities, err
}
