package released

import (
	"bytes"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"hearsay/graph"
	"hearsay/graph/derive"
	"hearsay/graph/neo4j"
	"hearsay/graph/neo4j/neo4jtest"
	"hearsay/graph/sqlite"
)

// opener opens one store, again and again.
type opener func(readOnly bool) graph.Store

func (r release) onSQLite(t *testing.T) opener {
	path := filepath.Join(t.TempDir(), "hearsay.db")
	check(t, os.WriteFile(path, r.read(t, sqliteFile), 0o600))
	return func(readOnly bool) graph.Store {
		return closedAtEnd(t, must(sqlite.Open(t.Context(), path, sqlite.Options{ReadOnly: readOnly, MustExist: true}))(t))
	}
}

func closedAtEnd[S graph.Store](t *testing.T, store S) S {
	t.Cleanup(func() { _ = store.Close() })
	return store
}

// dump is all of a Neo4j database. A relationship's ends are places in Nodes.
type dump struct {
	// Schema holds the statement that made each index and constraint, by its name.
	Schema               map[string]string
	Nodes, Relationships []map[string]any
}

const listSchema = `SHOW INDEXES YIELD name, type, owningConstraint, createStatement WHERE type <> 'LOOKUP'
	RETURN name, createStatement, CASE WHEN owningConstraint IS NULL THEN 'INDEX' ELSE 'CONSTRAINT' END AS kind`

func (r release) onNeo4j(t *testing.T) opener {
	options := neo4jtest.Empty(t)
	var d dump
	decoder := json.NewDecoder(bytes.NewReader(r.read(t, neo4jFile)))
	decoder.UseNumber()
	check(t, decoder.Decode(&d))

	// The test server keeps today's indexes, which would hide a migration that forgets one.
	for _, index := range neo4jtest.Run(t, listSchema, nil) {
		if name := fmt.Sprint(index["name"]); d.Schema[name] == index["createStatement"] {
			delete(d.Schema, name)
		} else {
			neo4jtest.Run(t, fmt.Sprintf("DROP %s $name", index["kind"]), index)
		}
	}
	for _, statement := range d.Schema {
		neo4jtest.Run(t, statement, nil)
	}
	neo4jtest.Run(t, `UNWIND $nodes AS node CREATE (n:$(node.labels)) SET n = node.properties WITH collect(n) AS nodes
		UNWIND $relationships AS relationship WITH relationship, nodes[relationship.from] AS a, nodes[relationship.to] AS b
		CREATE (a)-[r:$(relationship.type)]->(b) SET r = relationship.properties`,
		map[string]any{"nodes": typed(d.Nodes), "relationships": typed(d.Relationships)})
	neo4jtest.Run(t, "CALL db.awaitIndexes()", nil)
	return func(readOnly bool) graph.Store {
		options.ReadOnly, options.MustExist = readOnly, true
		return closedAtEnd(t, must(neo4j.Open(t.Context(), options))(t))
	}
}

// bytesMark starts the hexadecimal text that stands for an array of bytes in a dump.
const bytesMark = "bytes:"

// typed gives values the types that JSON lacks. A float in a dump has an exponent.
func typed(value any) any {
	return mapValues(value, func(leaf any) any {
		if digits, isBytes := strings.CutPrefix(fmt.Sprint(leaf), bytesMark); isBytes {
			content, _ := hex.DecodeString(digits)
			return content
		}
		number, isNumber := leaf.(json.Number)
		if !isNumber {
			return leaf
		}
		if whole, err := number.Int64(); err == nil {
			return whole
		}
		float, _ := number.Float64()
		return float
	})
}

func mapValues(value any, change func(any) any) any {
	switch v := value.(type) {
	case []map[string]any:
		for _, item := range v {
			mapValues(item, change)
		}
	case []any:
		for i, item := range v {
			v[i] = mapValues(item, change)
		}
	case map[string]any:
		for key, item := range v {
			v[key] = mapValues(item, change)
		}
	default:
		return change(value)
	}
	return value
}

func TestAReleasedStoreOpensWhole(t *testing.T) {
	forEachRelease(t, func(t *testing.T, r release) {
		t.Run("sqlite", func(t *testing.T) { r.wantWhole(t, r.onSQLite(t)) })
		t.Run("neo4j", func(t *testing.T) { r.wantWhole(t, r.onNeo4j(t)) })
	})
}

func (r release) wantWhole(t *testing.T, open opener) {
	ctx, released := t.Context(), decode[map[string]any](t, r.read(t, contentsFile))
	entities, _ := released["entities"].(map[string]any)
	compare := func(when string, g *derive.Graph) {
		today, _ := contents(t, g, slices.Sorted(maps.Keys(entities))).(map[string]any)
		if found := losses("", released, today); found != nil {
			t.Fatalf("%s:\n%s", when, strings.Join(found, "\n"))
		}
		// A claim that comes back is a decision that lapsed.
		if found := losses("", keysOf(today["claims"]), keysOf(released["claims"])); found != nil {
			t.Fatalf("%s, it has claims that the release did not:\n%s", when, strings.Join(found, "\n"))
		}
		if hits := must(g.SearchText(ctx, "barracks", 0))(t); len(hits) != 1 {
			t.Errorf("%s, a search of the text found %v", when, hits)
		}
	}
	compare("opened to read", derive.New(open(true)))
	g := derive.New(open(false))
	compare("opened to write", g)
	must(g.SaveView(ctx, graph.View{Name: "Another"}))(t)
	compare("after a write", g)
	if problems := must(g.Check(ctx))(t); problems != nil {
		t.Errorf("after a write it has the problems %q\nIf the rules that derive the graph changed, raise their version.", problems)
	}
	check(t, g.Rebuild(ctx))
	compare("after a rebuild", g)

	must(g.Undo(ctx, 1, ""))(t)
	if a, b := must(g.Find(ctx, "Baltic Freight"))(t), must(g.Find(ctx, "Northern Cargo"))(t); a.ID == b.ID {
		t.Error("its merge cannot be undone")
	}
}

func keysOf(object any) map[string]any {
	keys := map[string]any{}
	members, _ := object.(map[string]any)
	for key := range members {
		keys[key] = true
	}
	return keys
}

// query is an example of a release's docs/cypher.md, with what it gave on the filled store.
type query struct {
	Cypher  string   `json:"cypher"`
	Columns []string `json:"columns"`
	Rows    []string `json:"rows"`
}

func runQuery(t *testing.T, store graph.Store, cypher string) query {
	onServer, _ := store.(*neo4j.Store)
	result := must(onServer.Query(t.Context(), cypher))(t)
	q := query{Cypher: cypher, Columns: result.Columns}
	for _, row := range result.Rows {
		q.Rows = append(q.Rows, fmt.Sprint(row))
	}
	slices.Sort(q.Rows)
	return q
}

func TestAReleasedCypherQueryGivesTheSameRows(t *testing.T) {
	forEachRelease(t, func(t *testing.T, r release) {
		compare := func(t *testing.T, store graph.Store) {
			for _, want := range decode[[]query](t, r.read(t, queriesFile)) {
				if got := runQuery(t, store, want.Cypher); !slices.Equal(got.Columns, want.Columns) || !slices.Equal(got.Rows, want.Rows) {
					t.Errorf("%s\ngave %q %q\nwant %q %q", want.Cypher, got.Columns, got.Rows, want.Columns, want.Rows)
				}
			}
		}
		t.Run("on its store", func(t *testing.T) { compare(t, r.onNeo4j(t)(false)) })
		t.Run("on a new store", func(t *testing.T) {
			store := closedAtEnd(t, must(neo4j.Open(t.Context(), neo4jtest.Empty(t)))(t))
			fill(t, derive.New(store))
			compare(t, store)
		})
	})
}
