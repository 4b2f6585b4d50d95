package server

import (
	"context"
	"io"
	"math/rand/v2"
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"
)

func callWith(method, target string, headers ...string) *http.Request {
	request := newCall(method, target, `{"name": "v", "entities": []}`)
	for _, header := range headers {
		name, value, _ := strings.Cut(header, ": ")
		if request.Header.Set(name, value); name == "Host" {
			request.Host = value
		}
	}
	return request
}

func TestAnotherSiteCanNeitherReadNorChangeTheStore(t *testing.T) {
	s := newSite(t, Options{})
	for header, want := range map[string]int{
		"Host: localhost:8080":          200,
		"Host: 127.0.0.1":               200,
		"Host: [::1]:8080":              200,
		"Origin: http://localhost:8080": 200,
		"Sec-Fetch-Site: same-origin":   200,
		"Sec-Fetch-Site: none":          200,
		"Host: rebound.example:8080":    403,
		"Host: localhost.example":       403,
		"Host: 127.0.0.1.example":       403,
		"Host: 0.0.0.0:8080":            403,
		"Origin: http://other.example":  403,
		"Origin: http://localhost:3000": 403,
		"Origin: null":                  403,
		"Sec-Fetch-Site: cross-site":    403,
		"Sec-Fetch-Site: same-site":     403,
	} {
		for _, method := range []string{"GET", "POST"} {
			if got := s.send(callWith(method, "/api/v1/views", header)).Code; got != want {
				t.Errorf("%s with %s gave %d, want %d", method, header, got, want)
			}
		}
	}
}

func TestEveryRouteOfTheAPIRefusesAnotherSite(t *testing.T) {
	s := newSite(t, Options{})
	for _, route := range s.routes() {
		for _, header := range []string{"Host: rebound.example:8080", "Origin: http://other.example", "Sec-Fetch-Site: cross-site"} {
			if got := s.send(callWith(route.method, route.path, header)).Code; strings.HasPrefix(route.path, apiRoot) && got != http.StatusForbidden {
				t.Errorf("%s %s with %s gave %d", route.method, route.path, header, got)
			}
		}
	}
}

func TestALinkOnAnotherSiteOpensThePageUnderItsPolicy(t *testing.T) {
	response := newSite(t, Options{}).send(callWith("GET", "/", "Sec-Fetch-Site: cross-site"))
	policy := response.Header().Get("Content-Security-Policy")
	if response.Body.String() != "<h1>Hearsay</h1>" || !strings.Contains(policy, "default-src 'none'") || strings.Contains(policy, "unsafe") {
		t.Errorf("got %d %q under the policy %q", response.Code, response.Body, policy)
	}
}

func TestEveryRouteButHealthNeedsTheToken(t *testing.T) {
	s := newSite(t, Options{Token: "open sesame+"})
	for _, route := range append(s.routes(), route{method: "GET", path: "/"}) {
		for _, header := range []string{"Accept: */*", "Authorization: Bearer wrong", "Authorization: Bearer "} {
			if got := s.send(callWith(route.method, route.path, header)).Code; (got == http.StatusUnauthorized) == (route.path == "/healthz") {
				t.Errorf("%s %s with %s gave %d", route.method, route.path, header, got)
			}
		}
	}
	if got := s.send(callWith("GET", "/api/v1/status", "Authorization: Bearer open sesame+", "Host: desk.example")).Code; got != http.StatusOK {
		t.Errorf("the right token gave %d", got)
	}
}

func TestALinkWithTheTokenSignsABrowserIn(t *testing.T) {
	s := newSite(t, Options{Token: "open sesame+"})
	if got := s.send(callWith("GET", "/?token=wrong")); got.Code != http.StatusUnauthorized || got.Header().Get("Set-Cookie") != "" {
		t.Errorf("a wrong token gave %d %v", got.Code, got.Header())
	}
	response := s.send(callWith("GET", "/?token=open+sesame%2B"))
	cookie, err := http.ParseSetCookie(response.Header().Get("Set-Cookie"))
	if err != nil || !cookie.HttpOnly || response.Header().Get("Location") != "/" {
		t.Fatalf("got %d %v, %v", response.Code, response.Header(), err)
	}
	for site, want := range map[string]int{"same-origin": 200, "cross-site": 403} {
		if got := s.send(callWith("GET", "/api/v1/status", "Cookie: "+cookie.Name+"="+cookie.Value, "Sec-Fetch-Site: "+site)).Code; got != want {
			t.Errorf("the cookie on a %s request gave %d, want %d", site, got, want)
		}
	}
}

func TestAReadOnlyServerRefusesTheChangesAndNothingElse(t *testing.T) {
	s := newSite(t, Options{ReadOnly: true})
	for _, route := range s.routes() {
		changes := route.operation.Extensions["x-changes"] == true
		if got := s.send(callWith(route.method, route.path)).Code; (got == http.StatusForbidden) != changes {
			t.Errorf("%s %s gave %d, and x-changes is %t", route.method, route.path, got, changes)
		}
	}
}

func TestAReadersTokenChangesOnlyWhatTheyFollow(t *testing.T) {
	s := newSite(t, Options{})
	token, err := s.graph.AddColleague(t.Context(), "desk 2", false)
	must(t, err)
	for _, route := range s.routes() {
		name := route.operation.OperationID
		barred := name == "cypher" || route.operation.Extensions["x-changes"] == true && !slices.Contains([]string{"follow", "unfollow", "markSeen"}, name)
		if got := s.send(callWith(route.method, route.path, "Authorization: Bearer "+token)).Code; (got == http.StatusForbidden) != barred {
			t.Errorf("%s %s gave %d", route.method, route.path, got)
		}
	}
}

func TestNoRouteOfAReadOnlyServerShowsARemovedArticle(t *testing.T) {
	onBothStores(t, func(t *testing.T, s *site) {
		const query, secret = `{"query": "MATCH (d:Document) RETURN d.text"}`, "never printed"
		withdrawn := report("withdrawn", "2012-02-09", "The Courier", "The quay is old.", "Norvik/O FUNDS Ivo Marek/P", "The ledger was "+secret+".")
		s.add(withdrawn)
		g := &generator{Rand: rand.New(rand.NewPCG(2, 2))}
		g.learn(s)
		for _, name := range []string{"documents", "document", "story", "stories"} {
			g.known[name] = []string{withdrawn.ID}
		}
		g.known["q"], g.known["text"], g.known["query"] = []string{"ledger"}, []string{"ledger"}, []string{"MATCH (d:Document) RETURN d.text"}
		visitor, options := *s, s.options
		options.ReadOnly = true
		visitor.handler = New(options)
		expectAnswer(t, visitor.call("GET /documents/"+withdrawn.ID, ""), http.StatusOK, secret)
		if options.Neo4j != nil {
			expectAnswer(t, visitor.call("POST /cypher", query), http.StatusOK, secret)
		}

		expectAnswer(t, s.call("POST /decisions", `{"kind": "remove-document", "documents": ["`+withdrawn.ID+`"]}`), http.StatusCreated, "")
		expectAnswer(t, visitor.call("GET /info", ""), http.StatusOK, `"cypher":false`)
		for range 5 {
			for _, route := range s.routes() {
				target, body := g.request(route)
				if answer := visitor.send(newCall(route.method, target, body)).Body.String(); strings.Contains(answer, secret) {
					t.Errorf("%s %.200s gave %.400s", route.method, target, answer)
				}
			}
		}
		if options.Neo4j != nil {
			expectAnswer(t, visitor.call("POST /cypher", query), http.StatusForbidden, "removed article")
			expectAnswer(t, s.call("POST /cypher", query), http.StatusOK, secret)
			s.call("POST /decisions/0/undo", "")
			expectAnswer(t, visitor.call("POST /cypher", query), http.StatusOK, secret)
		}
	})
}

func TestAQueryStopsWhenItIsLateOrCancelled(t *testing.T) {
	late := newSite(t, Options{QueryTime: time.Nanosecond}).call("GET /overview", "")
	if late.Code != http.StatusServiceUnavailable || !strings.Contains(late.Body.String(), "out of time") {
		t.Errorf("a late query gave %d %s", late.Code, late.Body)
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if got := newSite(t, Options{}).send(newCall("GET", "/api/v1/overview", "").WithContext(ctx)).Code; got != http.StatusServiceUnavailable {
		t.Errorf("a cancelled query gave %d", got)
	}
}

func TestABodyOfUnknownLengthIsCappedToo(t *testing.T) {
	request := newCall("POST", "/api/v1/subgraph", "")
	request.Body, request.ContentLength = io.NopCloser(strings.NewReader(strings.Repeat(" ", maxBody+1))), -1
	if got := newSite(t, Options{}).send(request).Code; got != http.StatusRequestEntityTooLarge {
		t.Errorf("got %d", got)
	}
}
