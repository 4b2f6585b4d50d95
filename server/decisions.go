package server

import (
	"context"
	"math"
	"net/http"
	"strconv"

	"hearsay/graph"
	"hearsay/graph/derive"
)

func (s *server) routeDecisions(r routes) {
	r.queries.GET("/decisions", s.answer(s.decisions))
	r.queries.GET("/suggestions", s.answer(s.suggestions))
	r.queries.GET("/notes", s.answer(whole(s.Graph.Notes)))
	r.changes.POST("/decisions", atMost(maxBody), s.respond(http.StatusCreated, s.watched(s.decide)))
	r.changes.POST("/decisions/:id/undo", s.respond(http.StatusCreated, s.watched(s.undo)))
	r.changes.POST("/aliases", atMost(maxAliases), s.respond(http.StatusCreated, s.watched(s.importAliases)))
}

// watched has /status show how far a decision has come.
func (s *server) watched(decide handler) handler {
	return func(ctx context.Context, r *request) (any, error) {
		ctx, end := s.updating.Watch(ctx)
		defer end()
		return decide(ctx, r)
	}
}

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
	rows := r.aliasRows()
	if r.err != nil {
		return nil, r.err
	}
	decision, err := s.Graph.ImportAliases(ctx, r.body, r.query.Get("reason"))
	return decision.Abridged(rows), err
}

// aliasRows is how many rows of an alias file to give. Without the parameter it is all, as released.
func (r *request) aliasRows() int { return r.count("aliasRows", math.MaxInt, maxPage) }

func (s *server) decisions(ctx context.Context, r *request) (any, error) {
	rows := r.aliasRows()
	page, err := s.log(ctx, r)
	for i, decision := range page.Items {
		page.Items[i] = decision.Abridged(rows)
	}
	return page, err
}

func (s *server) log(ctx context.Context, r *request) (list[graph.Decision], error) {
	if !r.flag("lapsed") {
		return counted(ctx, r, s.Graph.Decisions, func(stats derive.Stats) int { return stats.Decisions })
	}
	w := r.window()
	if r.err != nil {
		return list[graph.Decision]{}, r.err
	}
	lapsed, err := s.lapsed(ctx)
	return pageOf(lapsed, w), err
}

func (s *server) lapsed(ctx context.Context) ([]graph.Decision, error) {
	return remember(ctx, s, "lapsed", func() ([]graph.Decision, error) { return s.Graph.Lapsed(ctx) })
}

func (s *server) suggestions(ctx context.Context, r *request) (any, error) {
	found, err := counted(ctx, r, s.Graph.Suggestions, func(stats derive.Stats) int { return stats.Suggestions })
	if err != nil {
		return nil, err
	}
	var entities []graph.Entity
	for _, suggestion := range found.Items {
		entities = append(entities, suggestion.Entities[:]...)
	}
	shown, err := s.captioned(ctx, entities)
	type pair struct {
		graph.Suggestion
		Entities []shownEntity `json:"entities"`
	}
	pairs := list[pair]{Items: []pair{}, Next: found.Next, Total: found.Total}
	for i, suggestion := range found.Items {
		pairs.Items = append(pairs.Items, pair{suggestion, shown[2*i : 2*i+2]})
	}
	return pairs, err
}
