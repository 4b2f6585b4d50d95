// Package server serves the explorer and the JSON API that package openapi describes.
package server

import (
	"cmp"
	"io"
	"io/fs"
	"log"
	"net/http"
	"sync/atomic"
	"time"

	"github.com/gin-gonic/gin"

	"hearsay/graph/derive"
	"hearsay/graph/glossary"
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

	// Glossary has the analyst's own predicates, for the lists that are imported. It and
	// Access may be nil. They are pointers so that Options stays comparable, as it was released.
	Glossary *glossary.Glossary
	Access   *Access
	Asking   Asking
}

type server struct {
	Options
	answers  *cache
	sorted   atomic.Pointer[sorting]
	updating ingest.Updating
}

// New returns the handler of all routes. It puts Gin in release mode.
func New(options Options) http.Handler {
	options.QueryTime = cmp.Or(options.QueryTime, 30*time.Second)
	options.Log = cmp.Or(options.Log, log.New(io.Discard, "", 0))
	options.Access = cmp.Or(options.Access, &Access{})
	options.Glossary = cmp.Or(options.Glossary, &glossary.Glossary{})
	s := &server{Options: options, answers: newCache()}

	gin.SetMode(gin.ReleaseMode)
	engine := gin.New()
	engine.HandleMethodNotAllowed = true
	engine.RedirectTrailingSlash = false
	engine.Use(s.survive, protect)
	engine.NoMethod(func(c *gin.Context) {
		refuse(c, http.StatusMethodNotAllowed, "this route takes "+c.Writer.Header().Get("Allow"))
	})
	engine.NoRoute(s.signIn, s.admit, s.page)
	engine.GET("/healthz", s.checkHealthHost, func(c *gin.Context) { c.JSON(http.StatusOK, gin.H{"status": "ok"}) })

	api := engine.Group(apiRoot, checkOrigin, s.admit)
	groups := routes{
		queries:  api.Group("", within(s.QueryTime), atMost(maxBody)),
		slow:     api.Group("", within(slowTime), atMost(maxBody)),
		changes:  api.Group("", s.checkWritable, checkEditor),
		personal: api.Group("", s.checkWritable, atMost(maxBody)),
	}
	for _, add := range []func(routes){
		s.routeAbout, s.routeEntities, s.routeLinks, s.routeAnalysis, s.routePicture, s.routeStories, s.routeCases, s.routeMoney, s.routeDisputes,
		s.routeSearch, s.routeAsk, s.routeDocuments, s.routeLists, s.routeDecisions, s.routeViews, s.routeExport, s.routeCypher,
	} {
		add(groups)
	}
	return engine
}

const apiRoot = "/api/v1"

// routes are the groups that a feature's file adds to. Its part of the description is the file of the same name in openapi/.
type routes struct {
	// queries have Options.QueryTime, and slow ones slowTime. Both take a body of up to maxBody.
	queries, slow *gin.RouterGroup
	// changes are refused on a read-only server, and each sets the size of its body with atMost.
	// They have no time limit, since a change may have to wait for another process's.
	changes *gin.RouterGroup
	// personal changes touch only what is the user's own, so a colleague who only reads may make them.
	personal *gin.RouterGroup
}
