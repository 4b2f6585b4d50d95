// Package server serves the explorer and the JSON API that openapi.json describes.
package server

import (
	"cmp"
	"context"
	"io"
	"io/fs"
	"log"
	"net/http"
	"time"

	"github.com/gin-gonic/gin"

	"hearsay/graph"
	"hearsay/graph/derive"
	"hearsay/graph/neo4j"
	"hearsay/server/ingest"
)

// Options configures the server. Graph, Pipeline and Page are required.
type Options struct {
	Graph *derive.Graph
	// Neo4j is the store under Graph, if it is one. It turns on the Cypher box.
	Neo4j *neo4j.Store
	// Pipeline reads uploads, and its progress is what /status shows.
	Pipeline *ingest.Pipeline
	// Page is the explorer's files, with index.html at the root.
	Page    fs.FS
	Version string
	// Token must come with every request if it is set. Without one, the server
	// answers only to the names of the loopback interface.
	Token string
	// ReadOnly refuses every request that would change the store.
	ReadOnly bool
	// QueryTime is how long a query may take, 30 seconds by default.
	QueryTime time.Duration
	// Log takes the failures that are not the client's. Nil discards them.
	Log *log.Logger
}

type server struct {
	Options
	answers *cache
}

// New returns the handler of all routes. It puts Gin in release mode.
func New(options Options) http.Handler {
	options.QueryTime = cmp.Or(options.QueryTime, 30*time.Second)
	options.Log = cmp.Or(options.Log, log.New(io.Discard, "", 0))
	s := &server{Options: options, answers: newCache(options.Graph)}

	gin.SetMode(gin.ReleaseMode)
	engine := gin.New()
	engine.HandleMethodNotAllowed = true
	engine.RedirectTrailingSlash = false
	engine.Use(s.survive, protect, s.checkHost)
	engine.NoMethod(func(c *gin.Context) {
		refuse(c, http.StatusMethodNotAllowed, "this route takes "+c.Writer.Header().Get("Allow"))
	})
	engine.NoRoute(s.signIn, s.checkToken, s.page)
	engine.GET("/healthz", func(c *gin.Context) { c.JSON(http.StatusOK, gin.H{"status": "ok"}) })

	api := engine.Group(apiRoot, checkOrigin, s.checkToken)
	s.routeQueries(api.Group("", within(s.QueryTime), atMost(maxBody)))
	s.routeChanges(api.Group("", s.checkWritable))
	api.POST("/export", within(exportTime), atMost(maxBody), s.export)
	return engine
}

const apiRoot = "/api/v1"

func (s *server) routeQueries(api *gin.RouterGroup) {
	api.GET("/openapi.json", openAPI)
	api.GET("/info", s.answer(s.info))
	api.GET("/vocabulary", s.answer(vocabulary))
	api.GET("/status", s.answer(s.status))
	api.GET("/outlets", s.answer(whole(s.Graph.Outlets)))

	api.GET("/search", s.answer(s.search))
	api.GET("/overview", s.answer(s.overview))
	api.GET("/entities", s.answer(s.entities))
	api.GET("/entities/:id", s.answer(s.entity))
	api.GET("/entities/:id/neighbours", s.answer(s.neighbours))
	api.POST("/subgraph", s.answer(s.subgraph))
	api.GET("/sources", s.answer(paged(s.Graph.Sources)))

	api.GET("/links", s.answer(s.links(s.Graph.Links)))
	api.GET("/links/:id", s.answer(s.link))
	api.GET("/evidence", s.answer(s.evidence))
	api.GET("/single-sourced", s.answer(s.links(s.Graph.SingleSourced)))
	api.GET("/rejected", s.answer(paged(s.Graph.Rejected)))
	api.POST("/timeline", s.answer(s.timeline))

	api.GET("/paths", s.answer(s.paths))
	api.POST("/shared", s.answer(s.shared))
	api.POST("/analysis", s.answer(s.analysis))

	api.GET("/search/text", s.answer(s.searchText))
	api.GET("/documents", s.answer(s.documents))
	api.GET("/documents/:id", s.answer(s.article))
	api.GET("/skipped", s.answer(paged(s.Graph.Skipped)))

	api.GET("/decisions", s.answer(paged(s.Graph.Decisions)))
	api.GET("/suggestions", s.answer(paged(s.Graph.Suggestions)))
	api.GET("/notes", s.answer(whole(s.Graph.Notes)))
	api.GET("/views", s.answer(whole(s.Graph.Views)))

	api.POST("/cypher", s.answer(s.cypher))
	api.POST("/cypher/view", s.answer(s.viewCypher))
}

// routeChanges sets no time limit, since a change may have to wait for another process's.
func (s *server) routeChanges(api *gin.RouterGroup) {
	api.POST("/documents", atMost(maxUpload), s.answer(s.upload))
	api.POST("/decisions", atMost(maxBody), s.respond(http.StatusCreated, s.decide))
	api.POST("/decisions/:id/undo", s.respond(http.StatusCreated, s.undo))
	api.POST("/aliases", atMost(maxAliases), s.respond(http.StatusCreated, s.importAliases))
	api.POST("/views", atMost(maxBody), s.answer(s.saveView))
	api.DELETE("/views", s.respond(http.StatusNoContent, s.deleteView))
}

// paged serves a list that takes nothing but a page.
func paged[T any](list func(context.Context, derive.Page) (T, error)) handler {
	return func(ctx context.Context, r *request) (any, error) {
		page := r.page()
		if r.err != nil {
			return nil, r.err
		}
		return list(ctx, page)
	}
}

// whole serves a short list as one page.
func whole[T any](list func(context.Context) ([]T, error)) handler {
	return func(ctx context.Context, _ *request) (any, error) {
		items, err := list(ctx)
		return derive.List[T]{Items: items}, err
	}
}

// evidenced fills in the claims of a subgraph's links if they are wanted.
func (s *server) evidenced(ctx context.Context, wanted bool, filter graph.Filter, query func() (graph.Subgraph, error)) (graph.Subgraph, error) {
	sub, err := query()
	if err != nil || !wanted {
		return sub, err
	}
	return s.Graph.WithEvidence(ctx, sub, filter)
}
