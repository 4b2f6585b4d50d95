package server

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"math/rand/v2"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"testing"

	"github.com/getkin/kin-openapi/openapi3"
	"github.com/gin-gonic/gin"
	gocmp "github.com/google/go-cmp/cmp"

	"hearsay/graph"
	"hearsay/graph/derive"
)

type route struct {
	method, path string
	operation    *openapi3.Operation
}

// routes lists those that the description has, by path.
func (s *site) routes() []route {
	var routes []route
	for path, item := range s.spec.Paths.Map() {
		for method, operation := range item.Operations() {
			routes = append(routes, route{method, path, operation})
		}
	}
	slices.SortFunc(routes, func(a, b route) int {
		return cmp.Or(strings.Compare(a.path, b.path), strings.Compare(a.method, b.method))
	})
	return routes
}

func TestTheDescriptionHasEveryRoute(t *testing.T) {
	s := newSite(t, Options{})
	var described, served []string
	for _, r := range s.routes() {
		described = append(described, r.method+" "+r.path)
	}
	for _, r := range s.handler.(*gin.Engine).Routes() {
		served = append(served, r.Method+" "+strings.ReplaceAll(r.Path, ":id", "{id}"))
	}
	slices.Sort(described)
	slices.Sort(served)
	if diff := gocmp.Diff(described, served); diff != "" {
		t.Errorf("described (-) and served (+):\n%s", diff)
	}
}

// Half of the requests keep to the description, and half break it here and there.
func TestNoGeneratedRequestGetsAServerError(t *testing.T) {
	onBothStores(t, func(t *testing.T, s *site) {
		g := &generator{Rand: rand.New(rand.NewPCG(1, 1))}
		succeeded := map[string]bool{"cypher": true}
		// Neo4j is much slower, and SQLite's rounds are enough to see every route succeed.
		rounds, thorough := 60, !testing.Short() && !ask[struct{ Cypher bool }](s, "GET /info", "").Cypher
		if !thorough {
			rounds = 10
		}
		for round := range rounds {
			g.learn(s)
			g.wild = round%2 == 1
			for _, route := range s.routes() {
				target, body := g.request(route)
				call := newCall(route.method, target, body)
				if strings.HasPrefix(body, "--b\r\n") {
					call.Header.Set("Content-Type", multipartType)
				}
				response := s.send(call)
				if response.Code >= http.StatusInternalServerError {
					t.Errorf("%s %.300s %.300s gave %d %s", route.method, target, body, response.Code, response.Body)
				}
				succeeded[route.operation.OperationID] = succeeded[route.operation.OperationID] || response.Code < 300
			}
		}
		for operation, ever := range succeeded {
			if thorough && !ever {
				t.Errorf("%s never succeeded, so its answer was never checked", operation)
			}
		}
		if problems, err := s.graph.Check(t.Context()); err != nil || len(problems) > 0 {
			t.Errorf("afterwards the store has the problems %q, %v", problems, err)
		}
	})
}

var awkwardTexts = []string{
	"", " ", "\x00", "\xff\xfe", "a/b (", `"'\`, "%", "*", "-1", "1e999", "9223372036854775808", "0.x", "<b>x</b>", "=1+1",
	"مریم 😀", "line\r\nbreak", "null", "0000-00-00", strings.Repeat("é", 5000),
}

var awkwardValues = []any{nil, true, -1, 0.5, 1 << 62, 1e300, []any{}, []any{nil}, []any{[]any{}}, map[string]any{}}

// generator makes requests from schemas.
type generator struct {
	*rand.Rand
	wild bool
	// known holds values that mean something, by the name of a parameter or key.
	known map[string][]string
}

func pick[T any](g *generator, from []T) T { return from[g.IntN(len(from))] }

// learn gathers the ids that the store has now, which the generated decisions keep changing.
func (g *generator) learn(s *site) {
	g.known = map[string][]string{
		"format": ask[struct{ Formats []string }](s, "GET /info", "").Formats,
		"q":      {"norvik", "ana ru", "funds"}, "name": {"Seaview"}, "view": {"Seaview"}, "names": {"Norvik"}, "cursor": {""}, "text": {"norvik"},
		"query": {"MATCH (a:Entity)-[r]->(b) RETURN a, r, b, 1.0 / 0.0, date(), null"},
	}
	know := func(value string, names ...string) {
		for _, name := range names {
			g.known[name] = append(g.known[name], value)
		}
	}
	know("2012-02", "since", "until", "date", "filter.from", "filter.to")
	know("2012-02-09T10:00:00Z", "saved")
	for _, entity := range ask[derive.List[graph.Entity]](s, "GET /entities", "").Items {
		know(entity.ID, "entities", "entity", "id", "a", "b", "from", "to", "source", "sources", "hidden", "around")
	}
	s.call("POST /documents?name=empty.txt", "")
	know("empty.txt", "input")
	s.sendList("/lists?name=watch", "Name\nAna Ruiz")
	s.sendList("/lists?name=Seaview", "Name\nNorvik AS")
	s.call("POST /follows", `{"kind": "list", "what": "watch"}`)
	know("watch", "list", "lists", "follows")
	know("desk=ports", "attributes")
	sub := ask[graph.Subgraph](s, "GET /links?evidence=true", "")
	for _, link := range sub.Links {
		know(link.ID, "links", "link")
		know(link.Claims[0].ID, "claim")
	}
	for _, document := range sub.Documents {
		know(document.ID, "documents", "document", "story", "stories", "replacedBy")
	}
}

func (g *generator) request(r route) (target, body string) {
	target = r.path
	query := url.Values{}
	for _, reference := range r.operation.Parameters {
		switch p := reference.Value; {
		case p.In == "path":
			collection := strings.Split(strings.TrimPrefix(r.path, apiRoot), "/")[1]
			target = strings.Replace(target, "{id}", url.PathEscape(fmt.Sprint(g.value(collection, p.Schema.Value))), 1)
		case g.includes(p.Required) && (p.Required || g.IntN(len(r.operation.Parameters)) < 6):
			value := g.value(p.Name, p.Schema.Value)
			list, isList := value.([]any)
			if !isList {
				list = []any{value}
			}
			for _, item := range list {
				query.Add(p.Name, fmt.Sprint(item))
			}
		}
	}
	if r.operation.RequestBody != nil {
		content := r.operation.RequestBody.Value.Content
		switch {
		case g.wild && g.IntN(4) == 0:
			body = pick(g, awkwardTexts)
		case content[gin.MIMEJSON] != nil:
			encoded, _ := json.Marshal(g.value("", content[gin.MIMEJSON].Schema.Value))
			body = string(encoded)
		case content["multipart/form-data"] != nil:
			body = asMultipart("Name,Desk\nAna Ruiz,ports")
		case example(content) != "":
			body = example(content)
		default:
			body = fmt.Sprintf("%s; Report %d", pick(g, articles), g.Int())
		}
	}
	return target + "?" + query.Encode(), body
}

func example(content openapi3.Content) string {
	for _, kind := range slices.Sorted(maps.Keys(content)) {
		if text, _ := content[kind].Example.(string); text != "" {
			return text
		}
	}
	return ""
}

func (g *generator) includes(required bool) bool {
	if required {
		return !g.wild || g.IntN(10) > 0
	}
	return g.IntN(3) == 0
}

func (g *generator) value(name string, schema *openapi3.Schema) any {
	if g.wild && g.IntN(6) == 0 {
		if schema.Type.Is("string") || g.IntN(2) == 0 {
			return pick(g, awkwardTexts)
		}
		return pick(g, awkwardValues)
	}
	switch {
	case schema.Example != nil:
		return schema.Example
	case len(schema.Enum) > 0:
		return pick(g, schema.Enum)
	case schema.Type.Is("boolean"):
		return g.IntN(2) == 0
	case schema.Type.Is("integer"):
		return pick(g, []int{int(*cmp.Or(schema.Min, new(0.0))), 2, int(*cmp.Or(schema.Max, new(5.0)))})
	case schema.Type.Is("number"):
		return g.Float64()
	case schema.Type.Is("array"):
		list := make([]any, max(int(schema.MinItems), 1+g.IntN(2)))
		for i := range list {
			list[i] = g.value(name, schema.Items.Value)
		}
		return list
	case schema.Type.Is("object"):
		return g.object(name, schema)
	case len(g.known[name]) > 0:
		return pick(g, g.known[name])
	}
	return pick(g, awkwardTexts)
}

func (g *generator) object(name string, schema *openapi3.Schema) map[string]any {
	object := map[string]any{}
	for _, key := range slices.Sorted(maps.Keys(schema.Properties)) {
		// A decision needs its entities to get past the first check, though not every kind has them.
		if g.includes(slices.Contains(schema.Required, key) || key == "entities" && g.IntN(4) > 0) {
			meaning := key
			if g.known[name+"."+key] != nil {
				meaning = name + "." + key
			}
			object[key] = g.value(meaning, schema.Properties[key].Value)
		}
	}
	if values := schema.AdditionalProperties.Schema; values != nil {
		object[fmt.Sprint(g.value("entity", openapi3.NewStringSchema()))] = g.value("", values.Value)
	}
	return object
}
