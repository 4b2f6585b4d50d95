package neo4j_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"hearsay/graph"
	"hearsay/graph/derive"
	"hearsay/graph/neo4j/neo4jtest"
	"hearsay/graph/storetest"
)

func TestTheSuiteOfEveryStore(t *testing.T) { storetest.Run(t, emptyServer) }

func TestAnyHistoryLeavesBothStoresWithOneExport(t *testing.T) {
	storetest.Agree(t, emptyFile, emptyServer)
}

func TestAnyHistoryLeavesAnalystsATruePicture(t *testing.T) {
	g := derive.New(emptyServer(t))
	storetest.Play(t, g, 7, 24, func() { expectPicture(t, g) })
	if problems := must(g.Check(t.Context()))(t); len(problems) > 0 {
		t.Error(problems)
	}
}

func second[T any](_ T, err error) error { return err }

func expectSame(t *testing.T, want, got *derive.Graph) {
	t.Helper()
	if diff := cmp.Diff(storetest.Export(t, want), storetest.Export(t, got)); diff != "" {
		t.Fatalf("the exports differ:\n%s", diff)
	}
}

// expectPicture compares what analysts see in Cypher with the graph.
func expectPicture(t *testing.T, g *derive.Graph) {
	t.Helper()
	var want, got []string
	check(t, g.EachLink(t.Context(), graph.Filter{}, func(l graph.Link) error {
		kind := string(l.Predicate)
		if l.Status == graph.StatusDenied {
			kind = "DENIED"
		}
		subject := must(g.Entity(t.Context(), l.Subject))(t)
		want = append(want, fmt.Sprint([]any{l.ID, subject.Name, []any{subject.Type}, kind, l.Object, l.Status, l.Origins, l.Quotes}))
		return nil
	}))
	for _, row := range neo4jtest.Run(t, `MATCH (a)-[r]->(b)
		RETURN [r.id, a.name, [l IN labels(a) WHERE l <> 'Entity'], type(r), b.id, r.status, r.origins, r.quotes] AS link`, nil) {
		got = append(got, fmt.Sprint(row["link"]))
	}
	if diff := cmp.Diff(slices.Sorted(slices.Values(want)), slices.Sorted(slices.Values(got))); diff != "" {
		t.Fatalf("the relationships differ from the links:\n%s", diff)
	}
}

func TestCopyThereAndBackLosesNothing(t *testing.T) {
	ctx, server := t.Context(), derive.New(open(t, neo4jtest.Empty(t)))
	first, last := inSQLite(t, append(harbour(), storetest.Tangle(1, 10)...)...), inSQLite(t)
	varga, berg := must(first.Find(ctx, "Ilse Varga"))(t).ID, must(first.Find(ctx, "Tomas Berg"))(t).ID
	must(first.Decide(ctx, derive.Request{Kind: graph.Merge, Entities: []string{varga, berg}, Reason: "a pen name"}))(t)
	must(first.Decide(ctx, derive.Request{Kind: graph.AddNote, Entities: []string{varga}, Note: "Call her."}))(t)
	must(first.SaveView(ctx, graph.View{Name: "Money", Entities: []string{varga}}))(t)
	check(t, first.SkipInput(ctx, derive.Input{Path: "/scan.pdf", Skipped: []derive.Skip{{Input: "/scan.pdf", Cause: "no text layer"}}}))

	check(t, first.CopyTo(ctx, server, nil))
	check(t, server.CopyTo(ctx, last, nil))

	holdings := func(g *derive.Graph) (all []any) {
		check(t, g.EachReading(ctx, func(r graph.Reading) error { all = append(all, r); return nil }))
		return append(all, storetest.Export(t, g), must(g.Decisions(ctx, derive.Page{}))(t), must(g.Notes(ctx))(t),
			must(g.Views(ctx))(t), must(g.Skipped(ctx, derive.Page{}))(t))
	}
	for name, g := range map[string]*derive.Graph{"Neo4j": server, "SQLite": last} {
		if diff := cmp.Diff(holdings(first), holdings(g)); diff != "" {
			t.Errorf("the copy in %s differs:\n%s", name, diff)
		}
	}
}
