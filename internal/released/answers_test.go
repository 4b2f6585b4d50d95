package released

import (
	"fmt"
	"maps"
	"net/http"
	"net/http/httptest"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"hearsay/graph"
	"hearsay/graph/derive"
	"hearsay/server"
	"hearsay/server/ingest"
)

// requests are "METHOD /route BODY". {Name} is an entity's id, {link} a link's and {article} an article's.
var requests = []string{
	"GET /info", "GET /vocabulary", "GET /status", "GET /outlets", "GET /search?q=norv", "GET /search/text?q=barracks",
	"GET /overview?evidence=true", "GET /entities?limit=9", "GET /entities/{Baltic Freight}", "GET /entities/{Dock Guard}/neighbours?limit=2",
	"GET /links?evidence=true", "GET /links?source={Tomas Berg}&since=2012&stance=reported", "GET /links/{link}?limit=1",
	"GET /evidence?a={Norvik Shipping}&b={Harbour Party}", "GET /sources?limit=2", "GET /single-sourced", "GET /rejected",
	"GET /paths?from=Ana+Ruiz&to=Dock+Guard&evidence=true", "GET /documents?limit=5", "GET /documents/{article}", "GET /skipped",
	"GET /decisions", "GET /suggestions", "GET /notes", "GET /views",
	`POST /subgraph {"entities": ["{Norvik Shipping}", "{Kenya}"], "evidence": true, "together": true}`,
	`POST /timeline {"evidence": true}`, `POST /shared {"entities": ["{Ana Ruiz}", "{Lumen Bank}"]}`, "POST /analysis {}",
	`POST /cypher/view {"entities": ["{Kenya}"]}`, `POST /export {"format": "json"}`,
	`POST /views {"name": "New", "entities": ["{Kenya}"]}`, `POST /decisions {"kind": "note", "entities": ["{Kenya}"], "note": "x"}`,
	"POST /decisions/0/undo", "POST /aliases name,alias\nLumen Bank,LB", "POST /documents?name=empty.txt", "GET /entities/nobody",
}

var placeholder = regexp.MustCompile(`\{\w[\w ]*\}`)

type site struct {
	graph   *derive.Graph
	handler http.Handler
}

func newSite(store graph.Store) site {
	g := derive.New(store)
	return site{g, server.New(server.Options{Graph: g, Pipeline: ingest.New(ingest.Options{Graph: g}), Page: fstest.MapFS{}})}
}

func (s site) call(t *testing.T, request string) *httptest.ResponseRecorder {
	request = placeholder.ReplaceAllStringFunc(request, func(name string) string {
		switch name {
		case "{link}":
			return must(s.graph.Links(t.Context(), graph.Filter{Origins: 2}, derive.Page{}))(t).Links[0].ID
		case "{article}":
			return must(s.graph.SearchText(t.Context(), "barracks", 1))(t)[0].Document.ID
		}
		return must(s.graph.Find(t.Context(), strings.Trim(name, "{}")))(t).ID
	})
	parts := append(strings.SplitN(request, " ", 3), "")
	response := httptest.NewRecorder()
	s.handler.ServeHTTP(response, httptest.NewRequest(parts[0], "http://localhost/api/v1"+parts[1], strings.NewReader(parts[2])))
	return response
}

// answer is the status and the fields of the answer to a request.
type answer struct {
	Request string
	Status  int
	Fields  []string
}

var entityID = regexp.MustCompile(`^[0-9a-f]{16}$`)

func (s site) answer(t *testing.T, request string) answer {
	response, fields := s.call(t, request), map[string]bool{}
	var gather func(at string, value any)
	gather = func(at string, value any) {
		fields[fmt.Sprintf("%s %T", at, value)] = true
		switch v := value.(type) {
		case map[string]any:
			for key, member := range v {
				gather(at+"."+entityID.ReplaceAllString(key, "ID"), member)
			}
		case []any:
			for _, item := range v {
				gather(at+"[]", item)
			}
		}
	}
	gather("", decode[any](t, response.Body.Bytes()))
	return answer{request, response.Code, slices.Sorted(maps.Keys(fields))}
}

func TestEveryFieldOfAReleasedAnswerIsStillThere(t *testing.T) {
	forEachRelease(t, func(t *testing.T, r release) {
		s := newSite(r.onSQLite(t)(false))
		for _, want := range decode[[]answer](t, r.read(t, answersFile)) {
			got := s.answer(t, want.Request)
			gone := slices.DeleteFunc(want.Fields, func(field string) bool { return slices.Contains(got.Fields, field) })
			if got.Status != want.Status || len(gone) > 0 {
				t.Errorf("%s gave %d without %q; the release gave %d", want.Request, got.Status, gone, want.Status)
			}
		}
	})
}
