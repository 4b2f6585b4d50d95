package neo4j_test

import (
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"hearsay/graph"
	"hearsay/graph/derive"
	"hearsay/graph/neo4j"
	"hearsay/graph/neo4j/neo4jtest"
)

func expectRefusal(t *testing.T, cypher string, err error, words string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), words) {
		t.Errorf("%s\ngave %v, want %q", cypher, err, words)
		return
	}
	expectError(t, err, graph.ErrInvalid)
}

func TestAQueryCanOnlyReadTheGraph(t *testing.T) {
	store := open(t, neo4jtest.Empty(t))
	bait := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) { t.Error("the server fetched a URL") }))
	defer bait.Close()
	load := fmt.Sprintf("LOAD CSV FROM '%s/a.csv' AS line RETURN line", bait.URL)
	for cypher, words := range map[string]string{
		load:                                    "LOAD CSV",
		strings.Replace(load, " ", "/* */", 1):  "LOAD CSV",
		strings.Replace(load, "L", `\u004C`, 1): "",
		"CALL () { " + load + " } RETURN line":  "LOAD CSV",
		"RETURN 1 AS line UNION " + load:        "LOAD CSV",
		load + " UNION RETURN 1 AS line":        "LOAD CSV",
		"CALL db.ping() YIELD success RETURN success UNION RETURN true AS success": "db.ping",
		"CREATE (:Mine)":                          "change the database",
		"MATCH (n) DETACH DELETE n":               "change the database",
		"CREATE INDEX mine FOR (n:Mine) ON (n.a)": "change the database",
		"CALL db.createLabel('Mine')":             "db.createLabel",
		"CALL dbms.listConfig()":                  "dbms.listConfig",
		"CALL () { CALL db.ping() YIELD success RETURN success } RETURN 1": "db.ping",
		"SHOW SETTINGS":     "the server",
		"SHOW TRANSACTIONS": "the server",
		"SHOW USERS":        "the server",
	} {
		expectRefusal(t, cypher, second(store.Query(t.Context(), cypher)), words)
		expectRefusal(t, cypher+" // by its plan alone", store.CheckPlan(t.Context(), cypher), words)
	}
	// A plan shows no operators for a subquery in such a place.
	nested := "RETURN [x IN [1] | COLLECT { " + load + " }]"
	expectRefusal(t, nested, second(store.Query(t.Context(), nested)), "LOAD CSV")
	expectRows(t, store, "MATCH (n) RETURN labels(n), 'LOAD CSV, CALL db.ping()';", "[HearsayStore] | LOAD CSV, CALL db.ping()")
	expectRows(t, store, "CALL db.labels() YIELD label WHERE label = 'HearsayStore' RETURN label", "HearsayStore")
}

func TestAMistakeInAQueryIsExplained(t *testing.T) {
	store := open(t, neo4jtest.Empty(t))
	for cypher, words := range map[string]string{
		"MATCH (n)\nRETURN m":      "Variable `m` not defined (line 2, column 8)",
		"RETURN 1 / 0":             "by zero",
		"RETURN $name":             "name",
		"RETURN 1; RETURN 2":       "one statement",
		"RETURN date('yesterday')": "cannot be parsed",
		"RETURN 'a' =~ '('":        "Regex",
	} {
		expectRefusal(t, cypher, second(store.Query(t.Context(), cypher)), words)
	}
}

func TestAQueryHasLimits(t *testing.T) {
	store := open(t, neo4jtest.Empty(t))
	for cypher, want := range map[string]string{
		"UNWIND range(1, 1000) AS i RETURN i":                                                    "1000 false",
		"UNWIND range(1, 1000000000) AS i RETURN i":                                              "1000 true",
		"WITH reduce(s = 'a', i IN range(1, 20) | s + s) AS s UNWIND range(1, 12) AS i RETURN s": "8 true",
	} {
		result := must(store.Query(t.Context(), cypher))(t)
		if got := fmt.Sprint(len(result.Rows), result.Truncated); got != want {
			t.Errorf("%s gave %s, want %s", cypher, got, want)
		}
	}
	store.Hurry(300 * time.Millisecond)
	const endless = "UNWIND range(1, 1000000) AS i UNWIND range(1, 1000000) AS j RETURN count(*) AS endless"
	expectRefusal(t, endless, second(store.Query(t.Context(), endless)), "ran for more than")
	for range 200 {
		if len(neo4jtest.Run(t, "SHOW TRANSACTIONS WHERE currentQuery = $endless", map[string]any{"endless": endless})) == 0 {
			return
		}
		time.Sleep(100 * time.Millisecond)
	}
	t.Error("the server is still running the query")
}

func TestAResultIsJSONAndNamesWhatToDraw(t *testing.T) {
	store, g := withHarbour(t)
	result := must(store.Query(t.Context(), `MATCH p = (a:Person {name: 'Ana Ruiz'})-[:LEADS]->()<-[:FUNDS]-()
		RETURN {inner: [p]} AS nested, [0.0 / 0, date('2012-02-09'), duration('P1D'), point({x: 1, y: 2}) IS NULL, null] AS odd`))(t)
	var ids []string
	for _, name := range []string{"Ana Ruiz", "Norvik Shipping", "Lumen Bank"} {
		ids = append(ids, must(g.Find(t.Context(), name))(t).ID)
	}
	data := string(must(json.Marshal(result))(t))
	if !slices.Equal(result.Entities, ids) || len(result.Links) != 2 || strings.Contains(data, "hearsay") ||
		!strings.Contains(data, `"type":"LEADS"`) || !strings.Contains(data, `["NaN","2012-02-09","P0M1DT0S",false,null]`) {
		t.Errorf("got %s", data)
	}
	none := must(json.Marshal(must(store.Query(t.Context(), "MATCH (n:Nothing) RETURN n"))(t)))(t)
	if want := `{"columns":["n"],"rows":[],"truncated":false,"entities":[],"links":[]}`; string(none) != want {
		t.Errorf("got %s", none)
	}
}

func TestAViewsQueryDrawsThatView(t *testing.T) {
	store, g := withHarbour(t)
	view := must(g.Overview(t.Context(), graph.Filter{}, 0))(t)
	view.Links = view.Links[1:3]
	view.Entities[0].Name = "a\n] RETURN 1; \\u000A'"
	for _, view := range []graph.Subgraph{view, {}} {
		result, want := must(store.Query(t.Context(), neo4j.ViewQuery(view)))(t), []string{}
		for _, entity := range view.Entities {
			want = append(want, entity.ID)
		}
		for _, link := range view.Links {
			want = append(want, link.ID)
		}
		got := slices.Concat(result.Entities, result.Links)
		if diff := cmp.Diff(slices.Sorted(slices.Values(want)), slices.Sorted(slices.Values(got))); diff != "" {
			t.Error(diff)
		}
	}
}

// An example is a block of Cypher, then a table of its rows.
var examplePattern = regexp.MustCompile("(?s)```cypher\n(.*?)```\n\n(?:\\| ([^\n]*) \\|\n[-|]+\n((?:\\|[^\n]*\n)+))?")

func TestEveryQueryInTheManualGivesTheRowsShownThere(t *testing.T) {
	manual := strings.ReplaceAll(string(must(os.ReadFile("../../docs/cypher.md"))(t)), "\r", "")
	general, rest, _ := strings.Cut(manual, "\n## Money and courts")
	money, rest, _ := strings.Cut(rest, "\n## ")
	store, _ := withHarbour(t)
	expectExamples(t, store, general+rest, 15)
	store = open(t, neo4jtest.Empty(t))
	must(derive.New(store).AddReadings(t.Context(), ledger()...))(t)
	expectExamples(t, store, money, 3)
}

func expectExamples(t *testing.T, store *neo4j.Store, manual string, least int) {
	t.Helper()
	examples := examplePattern.FindAllStringSubmatch(manual, -1)
	if len(examples) < least || len(examples) != strings.Count(manual, "```cypher") {
		t.Fatalf("found %d examples", len(examples))
	}
	for _, example := range examples {
		cypher, header := example[1], example[2]
		if got := strings.Join(must(store.Query(t.Context(), cypher))(t).Columns, " | "); got != header {
			t.Errorf("%s has the columns %q, want %q", cypher, got, header)
		}
		expectRows(t, store, cypher, strings.TrimSuffix(strings.TrimPrefix(strings.ReplaceAll(example[3], " |\n| ", "\n"), "| "), " |\n"))
	}
}

func TestTheStylesheetCoversTheVocabulary(t *testing.T) {
	sheet := string(must(os.ReadFile("../../docs/hearsay.grass"))(t))
	for _, label := range graph.EntityTypes() {
		if !regexp.MustCompile(`node\.` + string(label) + ` \{[^}]*\bcolor: #[^}]*caption: "\{name\}"`).MatchString(sheet) {
			t.Errorf("%s has no colour or caption", label)
		}
	}
}
