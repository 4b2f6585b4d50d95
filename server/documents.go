package server

import (
	"context"
	"net/http"
	"slices"

	"hearsay/graph"
	"hearsay/graph/analysis"
	"hearsay/graph/derive"
	"hearsay/graph/wording"
)

func (s *server) routeDocuments(r routes) {
	r.queries.GET("/documents", s.answer(s.documents))
	r.queries.GET("/documents/:id", s.answer(s.article))
	r.queries.GET("/skipped", s.answer(s.skipped))
	r.queries.POST("/inputs/wanted", s.answer(wantedInputs))
	r.changes.POST("/documents", atMost(maxUpload), s.answer(s.upload))
	r.changes.DELETE("/skipped", s.respond(http.StatusNoContent, s.dismissSkipped))
}

func (s *server) documents(ctx context.Context, r *request) (any, error) {
	entity, filter := r.entity(ctx), r.filter(ctx)
	if entity == "" && analysis.Unfiltered(filter) {
		return counted(ctx, r, func(ctx context.Context, page derive.Page) (derive.List[graph.Document], error) {
			return s.Graph.Documents(ctx, "", page)
		}, func(stats derive.Stats) int { return stats.Documents })
	}
	w := r.window()
	if r.err != nil {
		return nil, r.err
	}
	ids, err := remember(ctx, s, []any{"documents", entity}, func() ([]string, error) {
		return s.Graph.DocumentIDs(ctx, entity)
	})
	if err != nil {
		return nil, err
	}
	passing, err := s.articlesUnder(ctx, filter)
	if err != nil {
		return nil, err
	}
	page := pageOf(slices.DeleteFunc(slices.Clone(ids), func(id string) bool { return passing != nil && !passing[id] }), w)
	documents, err := s.Graph.DocumentsByID(ctx, page.Items)
	return withItems(page, documents), err
}

func (s *server) article(ctx context.Context, r *request) (any, error) {
	article, err := s.Graph.Article(ctx, r.id)
	if article.Removed && s.onlyReads(ctx) {
		return nil, graph.NotFoundf("there is no document %q", r.id)
	}
	var removals map[string]int
	if err == nil && article.Removed {
		removals, err = s.Graph.Removals(ctx)
	}
	return struct {
		derive.Article
		Claims    []shownClaim `json:"claims"`
		RemovedBy int          `json:"removedBy,omitempty"`
	}{article, showClaims(article.Claims, wording.NamesIn(graph.Subgraph{Entities: article.Entities})), removals[article.ID]}, err
}
