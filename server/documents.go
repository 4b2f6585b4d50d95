package server

import (
	"context"

	"github.com/gin-gonic/gin"

	"hearsay/extractor/source"
	"hearsay/graph/derive"
	"hearsay/server/ingest"
)

func (s *server) searchText(ctx context.Context, r *request) (any, error) {
	query, limit := r.text("q"), r.count("limit", 20, 100)
	if r.err != nil {
		return nil, r.err
	}
	hits, err := s.Graph.SearchText(ctx, query, limit)
	return gin.H{"hits": hits}, err
}

func (s *server) documents(ctx context.Context, r *request) (any, error) {
	page := r.page()
	if r.err != nil {
		return nil, r.err
	}
	return s.Graph.Documents(ctx, r.query.Get("entity"), page)
}

func (s *server) article(ctx context.Context, r *request) (any, error) {
	return s.Graph.Article(ctx, r.id)
}

func (s *server) upload(ctx context.Context, r *request) (any, error) {
	name := r.text("name")
	if r.between("the length of name", len([]rune(name)), 1, 255); r.err != nil {
		return nil, r.err
	}
	skipped, warnings := []derive.Skip{}, []derive.Skip{}
	summary, err := s.Pipeline.Upload(ctx, name, r.body, func(problem source.Problem) {
		list := &skipped
		if problem.Warning {
			list = &warnings
		}
		if len(*list) < maxPage {
			*list = append(*list, ingest.AsSkip(problem))
		}
	})
	return gin.H{
		"added": summary.Added, "replaced": summary.Replaced, "unchanged": summary.Unchanged, "removed": summary.Removed,
		"skipped": skipped, "warnings": warnings,
	}, err
}
