package server

import (
	"context"

	"hearsay/graph/questions"
)

// Asking configures how questions are understood.
type Asking struct {
	// Model, if it is set, turns a question that the rules do not understand into filters.
	Model questions.Model
}

func (s *server) routeAsk(r routes) {
	asks := r.queries
	if s.Asking.Model != nil {
		asks = r.slow
	}
	asks.GET("/ask", s.answer(s.askQuestion))
	r.queries.POST("/ask", s.answer(s.askQuery))
	r.queries.GET("/ask/completions", s.answer(s.completeQuestion))
}

func (s *server) asker(r *request) questions.Asker {
	return questions.Asker{Graph: s.Graph, Model: s.Asking.Model, Limit: r.count("limit", questions.DefaultLimit, maxPage)}
}

func (s *server) askQuestion(ctx context.Context, r *request) (any, error) {
	asker, question := s.asker(r), r.text("q")
	if r.err != nil {
		return nil, r.err
	}
	answer, err := asker.Ask(ctx, question)
	if err != nil {
		return nil, err
	}
	return s.showAnswer(ctx, answer)
}

func (s *server) askQuery(ctx context.Context, r *request) (any, error) {
	var query questions.Query
	asker := s.asker(r)
	if r.decode(&query); r.err != nil {
		return nil, r.err
	}
	answer, err := asker.Run(ctx, query)
	if err != nil {
		return nil, err
	}
	return s.showAnswer(ctx, answer)
}

type shownAnswer struct {
	questions.Answer
	Entities []shownEntity `json:"entities"`
	Links    []shownLink   `json:"links"`
	Choice   *shownChoice  `json:"choice,omitempty"`
}

// shownChoice has captions, which tell namesakes apart.
type shownChoice struct {
	Name     string        `json:"name"`
	Entities []shownEntity `json:"entities"`
}

func (s *server) showAnswer(ctx context.Context, answer questions.Answer) (shownAnswer, error) {
	sub, err := s.show(ctx, answer.Subgraph)
	shown := shownAnswer{Answer: answer, Entities: sub.Entities, Links: sub.Links}
	if err == nil && answer.Choice != nil {
		shown.Choice = &shownChoice{Name: answer.Choice.Name}
		shown.Choice.Entities, err = s.captioned(ctx, answer.Choice.Entities)
	}
	return shown, err
}

func (s *server) completeQuestion(ctx context.Context, r *request) (any, error) {
	typed := r.text("q")
	if r.err != nil {
		return nil, r.err
	}
	found, err := questions.Asker{Graph: s.Graph}.Complete(ctx, typed)
	return map[string][]string{"questions": found}, err
}
