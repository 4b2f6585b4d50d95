package server

import (
	"context"

	"hearsay/graph"
	"hearsay/graph/analysis/scope"
	"hearsay/graph/analysis/stories"
)

func (s *server) routeStories(r routes) {
	r.queries.GET("/stories", s.answer(s.stories))
	r.queries.GET("/stories/:id", s.answer(s.story))
}

func (s *server) archive(ctx context.Context) (stories.Archive, error) {
	return remember(ctx, s, "stories", func() (stories.Archive, error) {
		stats, err := s.Graph.Stats(ctx)
		if err != nil {
			return stories.Archive{}, err
		}
		archive, err := stories.Find(ctx, s.Graph)
		if err == nil {
			s.sorted.Store(&sorting{archive, stats.Revision, stats.Decisions})
		}
		return archive, err
	})
}

// sorting is the latest archive, and the state of the store that it was found in.
type sorting struct {
	stories.Archive
	revision, decisions int
}

// archiveForFilter keeps a story's articles as they were last listed while only decisions are made. So an
// analyst who works through one story neither waits for all to be sorted again, nor sees its articles shift.
func (s *server) archiveForFilter(ctx context.Context) (stories.Archive, error) {
	stats, err := s.Graph.Stats(ctx)
	if last := s.sorted.Load(); err == nil && last != nil && stats.Revision-last.revision == stats.Decisions-last.decisions {
		return last.Archive, nil
	}
	return s.archive(ctx)
}

func (s *server) stories(ctx context.Context, r *request) (any, error) {
	w, filter := r.window(), r.filter(ctx)
	if r.err != nil {
		return nil, r.err
	}
	return remember(ctx, s, []any{"stories", w.skip, w.limit, filter}, func() (shownStories, error) {
		archive, err := s.archive(ctx)
		if err != nil {
			return shownStories{}, err
		}
		articles, err := s.articlesUnder(ctx, filter)
		if err != nil {
			return shownStories{}, err
		}
		page := pageOf(archive.Having(articles), w)
		answer, err := s.showStories(ctx, page, filter, archive.Ungrouped)
		for i := range answer.Items {
			answer.Items[i].Articles = nil
		}
		return answer, err
	})
}

func (s *server) story(ctx context.Context, r *request) (any, error) {
	archive, err := s.archive(ctx)
	if err != nil {
		return nil, err
	}
	story, err := archive.Of(r.id)
	if err != nil {
		return nil, err
	}
	return s.showStories(ctx, list[stories.Story]{Items: []stories.Story{story}, Total: 1}, graph.Filter{}, archive.Ungrouped)
}

type shownStories struct {
	citing[stories.Story]
	Ungrouped int `json:"ungrouped"`
}

func (s *server) showStories(ctx context.Context, page list[stories.Story], filter graph.Filter, ungrouped int) (shownStories, error) {
	sub, err := scope.Leads(ctx, s.Graph, page.Items, filter, nil)
	if err != nil {
		return shownStories{}, err
	}
	answer, err := showCiting(ctx, s, page, sub)
	return shownStories{answer, ungrouped}, err
}
