package server

import (
	"context"
	"encoding/json"

	lru "github.com/hashicorp/golang-lru/v2"

	"hearsay/graph/derive"
)

const cachedAnswers = 16

// cache keeps costly answers until the store changes, whichever process changes it.
type cache struct {
	graph   *derive.Graph
	answers *lru.Cache[string, any]
}

func newCache(g *derive.Graph) *cache {
	answers, _ := lru.New[string, any](cachedAnswers) // It fails only for a size below 1.
	return &cache{graph: g, answers: answers}
}

// get returns the answer to a question, which is any value that JSON can hold.
func (c *cache) get(ctx context.Context, question any, work func() (any, error)) (any, error) {
	stats, err := c.graph.Stats(ctx)
	if err != nil {
		return nil, err
	}
	key, err := json.Marshal([]any{stats.Revision, question})
	if err != nil {
		return nil, err
	}
	if answer, known := c.answers.Get(string(key)); known {
		return answer, nil
	}
	answer, err := work()
	if err == nil {
		c.answers.Add(string(key), answer)
	}
	return answer, err
}
