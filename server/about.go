package server

import (
	"context"
	_ "embed"
	"net/http"
	"slices"

	"github.com/gin-gonic/gin"

	"hearsay/graph"
	"hearsay/graph/derive"
	"hearsay/graph/export"
	"hearsay/server/ingest"
)

//go:embed openapi.json
var description []byte

func openAPI(c *gin.Context) { c.Data(http.StatusOK, gin.MIMEJSON, description) }

func (s *server) info(context.Context, *request) (any, error) {
	var formats []string
	for _, format := range export.Formats() {
		formats = append(formats, format.Name)
	}
	store := "sqlite"
	if s.Neo4j != nil {
		store = "neo4j"
	}
	return gin.H{
		"version": s.Version, "store": store, "readOnly": s.ReadOnly, "cypher": s.Neo4j != nil,
		"formats": formats, "maxUpload": maxUpload,
	}, nil
}

func (s *server) status(ctx context.Context, _ *request) (any, error) {
	// Progress comes first, so that the counts beside "not running" are the final ones.
	progress := s.Pipeline.Progress()
	stats, err := s.Graph.Stats(ctx)
	return struct {
		derive.Stats
		Reading ingest.Progress `json:"reading"`
	}{stats, progress}, err
}

func vocabulary(context.Context, *request) (any, error) {
	types := graph.EntityTypes()
	var predicates []gin.H
	for _, p := range graph.Predicates() {
		subjects := slices.DeleteFunc(graph.EntityTypes(), func(subject graph.EntityType) bool {
			return !slices.ContainsFunc(types, func(object graph.EntityType) bool { return p.Takes(subject, object) })
		})
		objects := slices.DeleteFunc(graph.EntityTypes(), func(object graph.EntityType) bool { return !p.Takes(subjects[0], object) })
		predicates = append(predicates, gin.H{
			"name": p, "phrase": p.Phrase(), "symmetric": p.Symmetric(), "subjects": subjects, "objects": objects,
		})
	}
	return gin.H{
		"types": types, "predicates": predicates, "stances": graph.Stances(), "statuses": graph.Statuses(),
		"defaultConfidence": graph.DefaultConfidence, "lowestConfidence": graph.LowestConfidence,
	}, nil
}
