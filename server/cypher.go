package server

import (
	"context"
	"net/http"
	"strings"

	"github.com/gin-gonic/gin"

	"hearsay/graph"
	"hearsay/graph/neo4j"
)

func (s *server) routeCypher(r routes) {
	r.queries.POST("/cypher", s.checkCypher, s.answer(s.cypher))
	r.queries.POST("/cypher/view", s.answer(s.viewCypher))
}

// cypherBar says why a request's user may run no query, or is empty. A query reads all of the database,
// which keeps a removed article for undo, and Community edition can hide no node from it.
func (s *server) cypherBar(ctx context.Context) (string, error) {
	if isReader(ctx) {
		return "your token is only to read, and a query could reach removed articles; ask for one to edit", nil
	}
	if !s.ReadOnly || s.Neo4j == nil {
		return "", nil
	}
	removals, err := s.Graph.Removals(ctx)
	if len(removals) > 0 {
		return "this server is read-only, and runs no query while its store keeps a removed article, which a query could reach", nil
	}
	return "", err
}

func (s *server) checkCypher(c *gin.Context) {
	if reason, err := s.cypherBar(c.Request.Context()); err != nil {
		s.fail(c, err)
	} else if reason != "" {
		refuse(c, http.StatusForbidden, reason)
	}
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
