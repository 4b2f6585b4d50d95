package server

import (
	"bytes"
	"encoding/json"
	"io"
	"net/http"
	"net/http/httptest"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"testing"
	"testing/fstest"

	"github.com/getkin/kin-openapi/openapi3"
	"github.com/getkin/kin-openapi/openapi3filter"
	"github.com/getkin/kin-openapi/routers"
	"github.com/getkin/kin-openapi/routers/legacy"

	"hearsay/extractor/source"
	"hearsay/graph"
	"hearsay/graph/derive"
	"hearsay/graph/neo4j"
	"hearsay/graph/neo4j/neo4jtest"
	"hearsay/graph/sqlite"
	"hearsay/server/ingest"
	"hearsay/server/internal/shorthand"
)

var articles = []string{
	"Ana Ruiz (Person) | LEADS | Norvik; Norvik | FUNDS | Harbour Party | alleged | Per Holm (Person) | 2012-02",
	"Norvik | FUNDS | Harbour Party | denied | Ana Ruiz (Person); Norvik | LOCATED_IN | Kenya (Place)",
	"Per Holm (Person) | MEMBER_OF | Harbour Party; Tidewater | SUPPLIES | Norvik | reported | officials (Group)",
}

var specification = sync.OnceValues(func() (*openapi3.T, error) {
	content, err := description()
	if err != nil {
		return nil, err
	}
	return openapi3.NewLoader().LoadFromData(content)
})

// site is a server with the articles in it. Every answer is checked against the description.
type site struct {
	t       *testing.T
	handler http.Handler
	graph   *derive.Graph
	spec    *openapi3.T
	router  routers.Router
	options Options
}

func onBothStores(t *testing.T, test func(*testing.T, *site)) {
	t.Run("sqlite", func(t *testing.T) { test(t, newSite(t, Options{})) })
	t.Run("neo4j", func(t *testing.T) {
		store, err := neo4j.Open(t.Context(), neo4jtest.Empty(t))
		must(t, err)
		test(t, siteOn(t, store, Options{Neo4j: store}))
	})
}

func newSite(t *testing.T, options Options) *site {
	store, err := sqlite.Open(t.Context(), filepath.Join(t.TempDir(), "test.db"), sqlite.Options{})
	must(t, err)
	return siteOn(t, store, options)
}

func siteOn(t *testing.T, store graph.Store, options Options) *site {
	t.Cleanup(func() { _ = store.Close() })
	options.Graph, options.Page = derive.New(store), fstest.MapFS{"index.html": {Data: []byte("<h1>Hearsay</h1>")}}
	options.Pipeline = ingest.New(ingest.Options{
		Graph: options.Graph, Source: source.Options{AnyLanguage: true},
		Reader: func() (ingest.Reader, error) { return &shorthand.Reader{}, nil },
	})
	for _, text := range articles {
		_, err := options.Pipeline.Upload(t.Context(), "article.txt", strings.NewReader(text), func(p source.Problem) { t.Fatal(p.Error()) })
		must(t, err)
	}
	spec, err := specification()
	must(t, err)
	router, err := legacy.NewRouter(spec)
	must(t, err)
	return &site{t, New(options), options.Graph, spec, router, options}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func newCall(method, target, body string) *http.Request {
	return httptest.NewRequest(method, "http://localhost:8080"+target, strings.NewReader(body))
}

func (s *site) send(request *http.Request) *httptest.ResponseRecorder {
	s.t.Helper()
	response := httptest.NewRecorder()
	s.handler.ServeHTTP(response, request)
	route, parameters, err := s.router.FindRoute(request)
	if err != nil || route.Operation.OperationID == "export" && response.Code == http.StatusOK {
		return response
	}
	err = openapi3filter.ValidateResponse(s.t.Context(), &openapi3filter.ResponseValidationInput{
		RequestValidationInput: &openapi3filter.RequestValidationInput{Request: request, PathParams: parameters, Route: route},
		Status:                 response.Code, Header: response.Header(), Body: io.NopCloser(bytes.NewReader(response.Body.Bytes())),
	})
	if err != nil {
		s.t.Fatalf("%s %s: the answer breaks the description: %.600v", request.Method, request.URL, err)
	}
	return response
}

// call sends "METHOD /route", with each {Name} in it and in the body replaced by that entity's id.
func (s *site) call(line, body string) *httptest.ResponseRecorder {
	s.t.Helper()
	method, route, _ := strings.Cut(line, " ")
	return s.send(newCall(method, apiRoot+s.withIDs(route), s.withIDs(body)))
}

var placeholder = regexp.MustCompile(`\{[A-Z][\w ]*\}`)

func (s *site) withIDs(text string) string {
	return placeholder.ReplaceAllStringFunc(text, func(name string) string {
		entity, err := s.graph.Find(s.t.Context(), strings.Trim(name, "{}"))
		must(s.t, err)
		return entity.ID
	})
}

// ask makes a call that must succeed, and decodes its answer.
func ask[T any](s *site, line, body string) (answer T) {
	s.t.Helper()
	response := s.call(line, body)
	if response.Code >= 300 {
		s.t.Fatalf("%s: %d %s", line, response.Code, response.Body)
	}
	must(s.t, json.Unmarshal(response.Body.Bytes(), &answer))
	return answer
}
