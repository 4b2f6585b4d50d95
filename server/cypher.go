package server

import (
	"context"
	"strings"

	"github.com/gin-gonic/gin"

	"hearsay/graph"
	"hearsay/graph/neo4j"
)

func (s *server) routeCypher(r routes) {
	// A query can reach the text of a removed article, which a colleague who only reads may not.
	r.queries.POST("/cypher", checkEditor, s.answer(s.cypher))
	r.queries.POST("/cypher/view", checkEditor, s.answer(s.viewCypher))
}

func (s *server) cypher(ctx context.Context, r *request) (any, error) {
	var body struct {
		Query string `json:"query"`
	}
	r.decode(&body)
	if r.between("the length of query", len(strings.TrimSpace(body.Query)), 1, maxCypher); r.err != nil {
		return nil, r.err
	}
	if s.Neo4j == nil {
		return nil, graph.Invalidf(`Cypher needs a Neo4j store; "hearsay copy --to neo4j://HOST" fills one`)
	}
	return s.Neo4j.Query(ctx, body.Query)
}

func (s *server) viewCypher(ctx context.Context, r *request) (any, error) {
	var body selection
	r.decode(&body)
	filter := r.required(ctx, body)
	if r.err != nil {
		return nil, r.err
	}
	sub, err := s.Graph.Among(ctx, body.Entities, filter)
	return gin.H{"query": neo4j.ViewQuery(sub)}, err
}
