package sqlite_test

import (
	"flag"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"hearsay/graph"
	"hearsay/graph/derive"
	"hearsay/graph/sqlite"
	"hearsay/graph/storetest"
)

var writeFixture = flag.String("write-fixture", "", "make a store in today's format at this path under testdata")

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func makeFixture(t *testing.T, path string) {
	ctx, g := t.Context(), derive.New(mustOpen(t, path, sqlite.Options{}))
	a := storetest.Article("a.txt", "Norvik Shipping/O FUNDS Harbour Party/O by U.S. officials/G told Reuters/O", "Bo Lind/P KILLED Ida Berg/P on 2012-01-11")
	b := storetest.Article("b.txt", "Baltic Freight/O FUNDS Harbour Party/O denied by Ana Ruiz/P", "Ana Ruiz/P LEADS Baltic Freight/O")
	must(g.Add(ctx, derive.Arrival{Input: "/news/a.txt", Reading: a}, derive.Arrival{Reading: b}))
	input := derive.Input{Path: "/news/a.txt", Stamp: "1", Skipped: []derive.Skip{{Input: "a.txt", Cause: "cut short"}}}
	must(g.FinishInputs(ctx, derive.Finished{Input: input, Documents: []string{a.ID}}))
	id := func(name string) string { return must(g.Find(ctx, name)).ID }
	killed := must(g.Links(ctx, graph.Filter{Predicates: []graph.Predicate{graph.Killed}}, derive.Page{})).Links[0]
	for _, request := range []derive.Request{
		{Kind: graph.Merge, Entities: []string{id("Norvik Shipping"), id("Baltic Freight")}},
		{Kind: graph.Reject, Link: killed.ID},
		{Kind: graph.AddLink, Subject: derive.End{ID: id("Bo Lind")}, Object: derive.End{ID: id("Ana Ruiz")}, Phrase: "knows"},
		{Kind: graph.AddNote, Entities: []string{id("Ana Ruiz")}, Note: "ask again"},
		{Kind: graph.Hide, Entities: []string{id("Ana Ruiz")}},
	} {
		must(g.Decide(ctx, request))
	}
	must(g.Undo(ctx, 0, ""))
	must(g.SaveView(ctx, graph.View{Name: "funding", Entities: []string{id("Harbour Party")}}))
	must(0, g.Close())
}

// The stores under testdata are never edited: each is what a release wrote.
func TestEveryEarlierFormatOpensWhole(t *testing.T) {
	if *writeFixture != "" {
		makeFixture(t, *writeFixture)
	}
	fixtures := must(filepath.Glob("testdata/*.store"))
	if len(fixtures) == 0 {
		t.Fatal("there is no store under testdata")
	}
	for _, fixture := range fixtures {
		ctx, path := t.Context(), filepath.Join(t.TempDir(), "hearsay.db")
		must(0, os.WriteFile(path, must(os.ReadFile(fixture)), 0o600))
		g := derive.New(mustOpen(t, path, sqlite.Options{}))
		for _, when := range []string{"as opened", "after a write"} {
			stats, name := must(g.Stats(ctx)), func(id string) string { return must(g.Entity(ctx, id)).Name }
			var links []string
			for _, link := range must(g.Links(ctx, graph.Filter{}, derive.Page{})).Links {
				links = append(links, strings.Join([]string{name(link.Subject), string(link.Predicate), name(link.Object), string(link.Status)}, " "))
			}
			got := []any{
				stats.Documents, stats.Decisions, stats.Skipped, len(links), links[0], name(must(g.Notes(ctx))[0].Entity),
				name(must(g.View(ctx, "funding")).Entities[0]), must(g.SearchText(ctx, "never", 0))[0].Document.Name,
			}
			want := []any{2, 6, 1, 4, "Norvik Shipping FUNDS Harbour Party contested", "Ana Ruiz", "Harbour Party", "b.txt"}
			if diff := cmp.Diff(want, got); diff != "" {
				t.Errorf("%s %s (-want +got):\n%s", fixture, when, diff)
			}
			must(g.SaveView(ctx, graph.View{Name: "another"}))
		}
		if problems := must(g.Check(ctx)); problems != nil {
			t.Errorf("%s: %q\nIf the rules of identity or provenance changed, raise the constant derivation in graph/derive.", fixture, problems)
		}
	}
}
