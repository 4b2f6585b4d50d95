package export

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"hearsay/graph"
	"hearsay/graph/derive"
	"hearsay/graph/neo4j/neo4jtest"
)

func runScript(t *testing.T, script string) {
	t.Helper()
	for statement := range strings.SplitSeq(strings.TrimSuffix(script, ";\n"), ";") {
		neo4jtest.Run(t, statement, nil)
	}
}

// inNeo4j lists all that the database holds, in the words of inJSON.
func inNeo4j(t *testing.T) (facts []string) {
	t.Helper()
	for _, row := range neo4jtest.Run(t, `
		MATCH (n:Entity) RETURN [n.id, [label IN labels(n) WHERE label <> 'Entity'], n.name, n.aliases] AS fact
		UNION ALL MATCH (d:Document) RETURN [d.id, d.name, coalesce(d.title, '')] AS fact
		UNION ALL MATCH (a)-[r]->(b) RETURN [a.id, type(r), b.id, r.predicate, r.status, r.origins, r.sources, r.deniers, r.acts, r.amounts, r.shares] AS fact
		UNION ALL MATCH (c:Claim) RETURN [c.link, c.stance, c.quote, c.document, coalesce(c.source, ''), coalesce(c.act, ''), coalesce(c.amount, 0.0), coalesce(c.matter, '')] AS fact`, nil) {
		facts = append(facts, fmt.Sprint(row["fact"]))
	}
	slices.Sort(facts)
	return facts
}

func inJSON(sub graph.Subgraph) (facts []string) {
	add := func(values ...any) { facts = append(facts, fmt.Sprint(any(values))) }
	for _, e := range sub.Entities {
		add(e.ID, []any{e.Type}, e.Name, e.Aliases)
	}
	for _, d := range sub.Documents {
		add(d.ID, d.Name, d.Title)
	}
	for _, l := range sub.Links {
		relationship := l.Predicate
		if l.Status == graph.StatusDenied {
			relationship = "DENIED"
		}
		var acts []graph.Act
		for _, act := range l.Acts {
			acts = append(acts, act.Act)
		}
		var amounts []float64
		for _, amount := range l.Amounts {
			amounts = append(amounts, amount.Value)
		}
		add(l.Subject, relationship, l.Object, l.Predicate, l.Status, l.Origins, l.Sources, l.Deniers, acts, amounts, l.Shares)
		for _, c := range l.Claims {
			source := ""
			if c.Source != nil {
				source = *c.Source
			}
			add(c.Link, c.Stance, c.Quote, c.Document, source, c.Act, c.Amount.Value, c.Matter)
		}
	}
	slices.Sort(facts)
	return facts
}

func TestNeo4jRunsTheScriptTwiceAndHoldsWhatTheJSONDoes(t *testing.T) {
	g := hostileHarbour(t)
	neo4jtest.Empty(t)
	agree := func(when string) {
		runScript(t, exported(t, g, "cypher", Request{}))
		if diff := cmp.Diff(inJSON(exportedGraph(t, g, Request{})), inNeo4j(t)); diff != "" {
			t.Fatalf("%s (-JSON +Neo4j):\n%s", when, diff)
		}
	}
	agree("after one run")
	agree("after two")

	for _, claim := range must(g.Link(t.Context(), linkID(t, g, graph.Funds), graph.Filter{}, derive.Page{})).Links[0].Claims {
		if claim.Stance != graph.Denied {
			must(g.Decide(t.Context(), derive.Request{Kind: graph.Reject, Claim: claim.ID}))
		}
	}
	runScript(t, exported(t, g, "cypher", Request{}))
	rows := neo4jtest.Run(t, `MATCH ()-[r {predicate: 'FUNDS'}]->({name: 'Harbour Party'}) MATCH (c:Claim {link: r.id}) RETURN type(r) AS type, c.stance AS stance`, nil)
	if diff := cmp.Diff([]map[string]any{{"type": "DENIED", "stance": "denied"}}, rows); diff != "" {
		t.Errorf("a link that is now only denied (-want +got):\n%s", diff)
	}
}
