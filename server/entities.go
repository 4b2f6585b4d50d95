package server

import (
	"context"
	"slices"

	"github.com/gin-gonic/gin"

	"hearsay/graph"
	"hearsay/graph/analysis"
	"hearsay/graph/analysis/scope"
	"hearsay/graph/derive"
)

func (s *server) routeEntities(r routes) {
	r.queries.GET("/search", s.answer(s.search))
	r.queries.GET("/overview", s.answer(s.overview))
	r.queries.GET("/entities", s.answer(s.entities))
	r.queries.GET("/entities/:id", s.answer(s.entity))
	r.queries.GET("/entities/:id/neighbours", s.answer(s.neighbours))
	r.queries.POST("/subgraph", s.answer(s.subgraph))
	r.queries.GET("/sources", s.answer(s.sources))
}

// mostFound is where a search for a name stops counting.
const mostFound = 500

func (s *server) search(ctx context.Context, r *request) (any, error) {
	query, types := r.text("q"), words(r, "type", graph.EntityTypes()...)
	w := r.windowOf(derive.Page{Cursor: r.query.Get("cursor"), Limit: r.count("limit", 20, 100)})
	if r.err != nil {
		return nil, r.err
	}
	found, err := s.Graph.Search(ctx, query, types, mostFound)
	if err != nil {
		return nil, err
	}
	page := pageOf(found, w)
	entities, err := s.captioned(ctx, page.Items)
	return struct {
		Entities []shownEntity `json:"entities"`
		Total    int           `json:"total"`
		Next     string        `json:"next,omitempty"`
		Partial  bool          `json:"partial,omitempty"`
	}{entities, page.Total, page.Next, len(found) == mostFound}, err
}

func (s *server) overview(ctx context.Context, r *request) (any, error) {
	limit, evidence, filter := r.count("limit", 40, maxEntities), r.flag("evidence"), r.filter(ctx)
	if r.err != nil {
		return nil, r.err
	}
	sub, err := s.Graph.Overview(ctx, filter, limit)
	if err != nil {
		return nil, err
	}
	return s.showEvidenced(ctx, sub, filter, evidence)
}

func (s *server) entities(ctx context.Context, r *request) (any, error) {
	filter := r.filter(ctx)
	untyped := filter
	if untyped.Types = nil; analysis.Unfiltered(untyped) {
		return counted(ctx, r, func(ctx context.Context, page derive.Page) (derive.List[graph.Entity], error) {
			return s.Graph.ListEntities(ctx, filter.Types, page)
		}, func(stats derive.Stats) (total int) {
			for kind, count := range stats.Types {
				if len(filter.Types) == 0 || slices.Contains(filter.Types, kind) {
					total += count
				}
			}
			return total
		})
	}
	w := r.window()
	if r.err != nil {
		return nil, r.err
	}
	ends, err := scope.EndsOf(ctx, s.Graph, filter)
	if err != nil {
		return nil, err
	}
	page := pageOf(ends.Entities, w)
	entities, err := s.Graph.Entities(ctx, page.Items)
	return withItems(page, entities), err
}

func (s *server) entity(ctx context.Context, r *request) (any, error) {
	brief := r.flag("brief")
	if r.err != nil {
		return nil, r.err
	}
	entity, err := s.Graph.Entity(ctx, r.id)
	if err != nil {
		return nil, err
	}
	merges := []derive.Merge{}
	if !brief {
		if merges, err = s.Graph.Merges(ctx, entity.ID); err != nil {
			return nil, err
		}
	}
	shown, err := s.captioned(ctx, []graph.Entity{entity})
	if err == nil && entity.Hidden {
		shown[0].HiddenBy, err = analysis.HiddenBy(ctx, s.Graph, entity.ID)
	}
	return gin.H{"entity": shown[0], "merges": merges}, err
}

func (s *server) neighbours(ctx context.Context, r *request) (any, error) {
	page, evidence, filter := r.page(), r.flag("evidence"), r.filter(ctx)
	if r.err != nil {
		return nil, r.err
	}
	sub, err := s.Graph.Neighbours(ctx, r.id, filter, page)
	if err != nil {
		return nil, err
	}
	shown, err := s.showEvidenced(ctx, sub, filter, evidence)
	if err != nil {
		return nil, err
	}
	if shown.Entities, err = s.captioned(ctx, sub.Entities); err != nil || analysis.Unfiltered(filter) {
		shown.Matching = &sub.Total
		return shown, err
	}
	return shown.counted(page, func() (int, error) { return s.Graph.CountLinks(ctx, sub.Entities[0].ID, filter) })
}

type drawing struct {
	shownGraph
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
	filter := r.required(ctx, body.selection)
	if r.err != nil {
		return nil, r.err
	}
	sub, err := s.Graph.Among(ctx, body.Entities, filter)
	if err != nil {
		return nil, err
	}
	var answer drawing
	if answer.shownGraph, err = s.showEvidenced(ctx, sub, filter, body.Evidence); err != nil {
		return nil, err
	}
	if answer.Entities, err = s.captioned(ctx, sub.Entities); err != nil {
		return nil, err
	}
	if answer.Redirects, err = s.Graph.Redirects(ctx, body.Entities); err == nil && body.Together {
		answer.Together, err = s.Graph.Together(ctx, body.Entities)
	}
	return answer, err
}

func (s *server) sources(ctx context.Context, r *request) (any, error) {
	w, filter := r.window(), r.filter(ctx)
	if r.err != nil {
		return nil, r.err
	}
	cited, err := scope.CitedBy(ctx, s.Graph, filter)
	if err != nil {
		return nil, err
	}
	page := pageOf(cited.Sources, w)
	sources, err := s.Graph.Entities(ctx, page.Items)
	for i := range sources {
		sources[i].Said = cited.Said[sources[i].ID]
	}
	return withItems(page, sources), err
}
