package server

import (
	"context"
	"net/http"
	"sync"

	"github.com/gin-gonic/gin"

	"hearsay/graph"
	"hearsay/graph/derive"
	"hearsay/graph/export"
	"hearsay/graph/wording"
	"hearsay/server/ingest"
	"hearsay/server/openapi"
)

func (s *server) routeAbout(r routes) {
	r.queries.GET("/openapi.json", s.describe)
	r.queries.GET("/info", s.answer(s.info))
	r.queries.GET("/vocabulary", s.answer(vocabulary))
	r.queries.GET("/status", s.answer(s.status))
	r.queries.GET("/outlets", s.answer(whole(s.Graph.Outlets)))
}

var description = sync.OnceValues(openapi.JSON)

func (s *server) describe(c *gin.Context) {
	if content, err := description(); err != nil {
		s.fail(c, err)
	} else {
		c.Data(http.StatusOK, gin.MIMEJSON, content)
	}
}

func (s *server) info(ctx context.Context, _ *request) (any, error) {
	var formats []string
	for _, format := range export.Formats() {
		formats = append(formats, format.Name)
	}
	store := "sqlite"
	if s.Neo4j != nil {
		store = "neo4j"
	}
	barred, err := s.cypherBar(ctx)
	return gin.H{
		"version": s.Version, "store": store, "readOnly": s.onlyReads(ctx), "cypher": s.Neo4j != nil && barred == "",
		"user": graph.Author(ctx), "follows": !s.ReadOnly,
		"formats": formats, "maxUpload": maxUpload,
	}, err
}

func (s *server) status(ctx context.Context, _ *request) (any, error) {
	// Progress comes first, so that the counts beside "not running" are the final ones.
	progress := s.Pipeline.Progress()
	stats, err := s.Graph.Stats(ctx)
	if err != nil {
		return nil, err
	}
	lapsed, err := s.lapsed(ctx)
	return struct {
		derive.Stats
		Lapsed   int             `json:"lapsed"`
		Reading  ingest.Progress `json:"reading"`
		Updating ingest.Progress `json:"updating"`
	}{stats, len(lapsed), progress, s.updating.Progress()}, err
}

func vocabulary(context.Context, *request) (any, error) {
	var predicates, steps []gin.H
	for _, d := range graph.Definitions() {
		acts := []gin.H{}
		for _, act := range d.Acts {
			acts = append(acts, gin.H{"name": act.Act, "phrase": act.Verb})
		}
		predicate := gin.H{
			"name": d.Predicate, "phrase": d.Phrase, "symmetric": d.Symmetric, "subjects": d.Subjects, "objects": d.Objects,
			"family": d.Family, "acts": acts, "freeWording": d.Predicate == graph.RelatedTo,
		}
		if d.Event.Kind != "" {
			predicate["event"] = d.Event.Kind
		}
		predicates = append(predicates, predicate)
	}
	for _, step := range graph.Steps() {
		steps = append(steps, gin.H{"name": step, "phrase": wording.Step(step)})
	}
	return gin.H{
		"types": graph.EntityTypes(), "predicates": predicates, "stances": graph.Stances(), "statuses": graph.Statuses(),
		"steps": steps, "families": graph.Families(), "defaultConfidence": graph.DefaultConfidence, "lowestConfidence": graph.LowestConfidence,
	}, nil
}
