package server

import (
	"fmt"
	"mime"
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"hearsay/graph"
	"hearsay/graph/analysis"
	"hearsay/graph/derive"
)

// sentences gives a subgraph's links in words, sorted.
func sentences(sub graph.Subgraph) []string {
	names := map[string]string{}
	for _, entity := range sub.Entities {
		names[entity.ID] = entity.Name
	}
	var list []string
	for _, link := range sub.Links {
		list = append(list, fmt.Sprintf("%s %s %s: %s", names[link.Subject], link.Predicate, names[link.Object], link.Status))
	}
	slices.Sort(list)
	return list
}

const (
	leads    = "Ana Ruiz LEADS Norvik: stated"
	funds    = "Norvik FUNDS Harbour Party: contested"
	located  = "Norvik LOCATED_IN Kenya: stated"
	member   = "Per Holm MEMBER_OF Harbour Party: stated"
	supplies = "Tidewater SUPPLIES Norvik: reported"
)

func TestRoutesGiveTheLinksAskedFor(t *testing.T) {
	onBothStores(t, func(t *testing.T, s *site) {
		for _, c := range []struct {
			line, body string
			want       []string
		}{
			{"GET /links", "", []string{leads, funds, located, member, supplies}},
			{"GET /links?status=contested", "", []string{funds}},
			{"GET /links?stance=denied&stance=reported", "", []string{funds, supplies}},
			{"GET /links?source={Per Holm}", "", []string{funds}},
			{"GET /links?since=2012&until=2012-02", "", []string{funds}},
			{"GET /links?confidence=0.95", "", nil},
			{"GET /links?origins=2", "", nil},
			{"GET /overview?predicate=LEADS&predicate=MEMBER_OF", "", []string{leads, member}},
			{"GET /entities/{Norvik}/neighbours?type=Organization", "", []string{funds, supplies}},
			{"GET /evidence?a={Harbour Party}&b={Norvik}", "", []string{funds}},
			{"GET /single-sourced", "", []string{supplies}},
			{"POST /subgraph", `{"entities": ["{Norvik}", "{Kenya}", "{Ana Ruiz}", "gone"]}`, []string{leads, located}},
			{"POST /subgraph", `{"entities": []}`, nil},
			{"POST /shared", `{"entities": ["{Norvik}", "{Per Holm}"]}`, []string{funds, member}},
			{"POST /timeline", `{}`, []string{funds}},
		} {
			if diff := cmp.Diff(c.want, sentences(ask[graph.Subgraph](s, c.line, c.body))); diff != "" {
				t.Errorf("%s %s:\n%s", c.line, c.body, diff)
			}
		}
	})
}

func TestPagesTogetherHoldEveryNeighbourOnce(t *testing.T) {
	s := newSite(t, Options{})
	first := ask[graph.Subgraph](s, "GET /entities/{Norvik}/neighbours?limit=3", "")
	second := ask[graph.Subgraph](s, "GET /entities/{Norvik}/neighbours?limit=3&cursor="+first.Next, "")
	got := slices.Sorted(slices.Values(append(sentences(first), sentences(second)...)))
	if !slices.Equal(got, []string{leads, funds, located, supplies}) || second.Next != "" {
		t.Errorf("got %q, and then the cursor %q", got, second.Next)
	}
}

func TestAPathHasItsStepsInOrderWithBothSidesOfEach(t *testing.T) {
	s := newSite(t, Options{})
	paths := ask[struct{ Paths []graph.Subgraph }](s, "GET /paths?from=Ana+Ruiz&to={Per Holm}&evidence=true", "").Paths
	if len(paths) != 1 {
		t.Fatalf("got %d paths, want 1", len(paths))
	}
	var got []string
	for _, link := range paths[0].Links {
		got = append(got, fmt.Sprint(link.Predicate, " ", len(link.Claims)))
	}
	if want := []string{"LEADS 1", "FUNDS 2", "MEMBER_OF 1"}; !slices.Equal(got, want) || len(paths[0].Documents) != 3 {
		t.Errorf("got %q from %d documents, want %q from 3", got, len(paths[0].Documents), want)
	}
}

func TestAMergeRedirectsChangesTheAnalysisAndCanBeUndone(t *testing.T) {
	onBothStores(t, func(t *testing.T, s *site) {
		ranked := func() int { return len(ask[analysis.Structure](s, "POST /analysis", "{}").Importance) }
		before, ids := ranked(), s.withIDs(`{"entities": ["{Norvik}", "{Tidewater}"]}`)
		merge := ask[graph.Decision](s, "POST /decisions", `{"kind": "merge", "entities": ["{Norvik}", "{Tidewater}"]}`)
		if merged := ask[drawing](s, "POST /subgraph", ids); len(merged.Entities) != 1 || len(merged.Redirects) != 1 || ranked() != before-1 {
			t.Errorf("after the merge got %+v, and %d ranked entities of %d", merged, ranked(), before)
		}
		ask[graph.Decision](s, fmt.Sprintf("POST /decisions/%d/undo", merge.ID), "")
		if apart := ask[drawing](s, "POST /subgraph", ids); len(apart.Entities) != 2 || len(apart.Redirects) != 0 || ranked() != before {
			t.Errorf("after the undo got %+v", apart)
		}
	})
}

func TestAnUploadIsStoredOrSaysWhyNot(t *testing.T) {
	s := newSite(t, Options{})
	type outcome struct {
		Added   int
		Skipped []derive.Skip
	}
	if got := ask[outcome](s, "POST /documents?name=new.txt", "Saltworks | OWNS | Norvik"); got.Added != 1 || len(got.Skipped) != 0 {
		t.Errorf("a good file gave %+v", got)
	}
	if found := ask[graph.Subgraph](s, "GET /search?q=saltw", "").Entities; len(found) != 1 {
		t.Errorf("a search for its name found %v", found)
	}
	got := ask[outcome](s, "POST /documents?name=empty.txt", "")
	if listed := ask[derive.List[derive.Skip]](s, "GET /skipped", "").Items; len(listed) != 1 || listed[0].Input != "empty.txt" || !slices.Equal(listed, got.Skipped) {
		t.Errorf("an empty file gave %+v, and the list has %+v", got, listed)
	}
}

func TestAViewIsSavedExportedAndDeleted(t *testing.T) {
	s := newSite(t, Options{})
	ask[graph.View](s, "POST /views", `{"name": "a/b", "entities": ["{Norvik}", "{Kenya}"], "state": {"zoom": 2}}`)
	if got := sentences(ask[graph.Subgraph](s, "POST /export", `{"format": "json", "view": "a/b"}`)); !slices.Equal(got, []string{located}) {
		t.Errorf("its export has %q", got)
	}
	for _, want := range []int{http.StatusNoContent, http.StatusNotFound} {
		if got := s.call("DELETE /views?name=a%2Fb", "").Code; got != want {
			t.Errorf("deleting it gave %d, want %d", got, want)
		}
	}
}

func TestAnExportIsADownloadWhateverItsTitle(t *testing.T) {
	response := newSite(t, Options{}).call("POST /export", `{"format": "html", "title": "../\"Nørvik\"\r\nX: y"}`)
	_, parameters, err := mime.ParseMediaType(response.Header().Get("Content-Disposition"))
	if err != nil || parameters["filename"] != "Nørvik-X-y.html" || !strings.Contains(response.Body.String(), "Harbour Party") {
		t.Errorf("got %d with %v, %v", response.Code, response.Header(), err)
	}
}

func TestCypherRunsOnNeo4jAndSaysSoElsewhere(t *testing.T) {
	onBothStores(t, func(t *testing.T, s *site) {
		view := s.call("POST /cypher/view", `{"entities": ["{Norvik}", "{Kenya}"]}`).Body.String()
		if !ask[struct{ Cypher bool }](s, "GET /info", "").Cypher {
			if response := s.call("POST /cypher", view); response.Code != http.StatusBadRequest || !strings.Contains(response.Body.String(), "Neo4j") {
				t.Errorf("got %d %s", response.Code, response.Body)
			}
			return
		}
		if result := ask[struct{ Entities, Links []string }](s, "POST /cypher", view); len(result.Entities) != 2 || len(result.Links) != 1 {
			t.Errorf("the view's query found %+v", result)
		}
		if response := s.call("POST /cypher", `{"query": "CREATE (:Note)"}`); response.Code != http.StatusBadRequest {
			t.Errorf("a write gave %d %s", response.Code, response.Body)
		}
	})
}

func TestABadRequestSaysWhatIsWrong(t *testing.T) {
	s := newSite(t, Options{})
	for _, c := range []struct {
		line, body string
		status     int
		want       string
	}{
		{"GET /search", "", 400, "q is missing"},
		{"GET /search?q=%ff", "", 400, "UTF-8"},
		{"GET /links?limit=1001", "", 400, "use 1 to 1000"},
		{"GET /links?confidence=NaN", "", 400, "confidence"},
		{"GET /links?predicate=LIKES", "", 400, "LIKES"},
		{"GET /links?since=May", "", 400, "YYYY"},
		{"GET /paths?from=Norvik&to=Kenya&depth=9", "", 400, "depth"},
		{"GET /paths?from=Norvik&to=Zzz", "", 404, "Zzz"},
		{"GET /entities/nobody/neighbours", "", 404, "nobody"},
		{"GET /nothing", "", 404, "openapi.json"},
		{"PUT /views", "", 405, "POST"},
		{"POST /subgraph", `{"entities": [], "filters": {}}`, 400, "filters"},
		{"POST /subgraph", `{"entities": 3}`, 400, "entities"},
		{"POST /subgraph", `{"entities": [`, 400, "not JSON"},
		{"POST /subgraph", strings.Repeat(" ", maxBody+1), 413, "4 MiB"},
		{"POST /export", `{"format": "wav"}`, 400, "graphml"},
	} {
		if response := s.call(c.line, c.body); response.Code != c.status || !strings.Contains(response.Body.String(), c.want) {
			t.Errorf("%s gave %d %s, want %d with %q", c.line, response.Code, response.Body, c.status, c.want)
		}
	}
}
