package derive_test

import (
	"flag"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"hearsay/graph"
	"hearsay/graph/derive"
	"hearsay/graph/sqlite"
	"hearsay/graph/storetest"
)

// TestMain makes the property tests seeded and quick. The flags -rapid.seed and -rapid.checks widen them.
func TestMain(m *testing.M) {
	for name, value := range map[string]string{"rapid.seed": "1", "rapid.checks": "12", "rapid.nofailfile": "true", "rapid.shrinktime": "2s"} {
		if err := flag.Set(name, value); err != nil {
			panic(err)
		}
	}
	os.Exit(m.Run())
}

func scratch(t *testing.T, r *rapid.T) *derive.Graph {
	store := must(sqlite.Open(r.Context(), filepath.Join(t.TempDir(), "hearsay.db"), sqlite.Options{}))
	r.Cleanup(func() { _ = store.Close() })
	return derive.New(store)
}

func TestAnyOrderOfIngestGivesTheSameGraph(t *testing.T) {
	rapid.Check(t, func(r *rapid.T) {
		readings := storetest.Tangle(rapid.Uint64().Draw(r, "seed"), 10)
		twin := readings[0] // one text under two names
		twin.Name, twin.Outlet, twin.Date = "twin.txt", "Harbour Post", "2010"
		readings = append(readings, twin)
		atOnce, byParts := scratch(t, r), scratch(t, r)
		must(atOnce.AddReadings(r.Context(), readings...))
		for part := range slices.Chunk(rapid.Permutation(readings).Draw(r, "order"), rapid.IntRange(1, 3).Draw(r, "batch")) {
			must(byParts.AddReadings(r.Context(), part...))
		}
		equal(r, storetest.Export(r, byParts), storetest.Export(r, atOnce))
		equal(r, must(byParts.Check(r.Context())), nil)
	})
}

func TestAddingThenRemovingADocumentChangesNothing(t *testing.T) {
	rapid.Check(t, func(r *rapid.T) {
		readings, g := rapid.Permutation(storetest.Tangle(rapid.Uint64().Draw(r, "seed"), 10)).Draw(r, "order"), scratch(t, r)
		must(g.AddReadings(r.Context(), readings[3:]...))
		before := storetest.Export(r, g)
		for _, reading := range readings[:3] {
			must(g.AddReadings(r.Context(), reading))
			must(g.Remove(r.Context(), reading.ID))
		}
		equal(r, storetest.Export(r, g), before)
	})
}

func TestAnIDStaysValidAsArticlesArrive(t *testing.T) {
	rapid.Check(t, func(r *rapid.T) {
		g, issued := scratch(t, r), map[string]bool{}
		for _, reading := range storetest.Tangle(rapid.Uint64().Draw(r, "seed"), 8) {
			must(g.AddReadings(r.Context(), reading))
			for _, entity := range must(g.ListEntities(r.Context(), nil, derive.Page{})).Items {
				issued[entity.ID] = true
			}
		}
		for id := range issued {
			if _, err := g.Entity(r.Context(), id); err != nil {
				r.Fatal(err)
			}
		}
	})
}

func TestAnyHistoryLeavesTheGraphThatARebuildOrACopyGives(t *testing.T) {
	rapid.Check(t, func(r *rapid.T) {
		g, step := scratch(t, r), 0
		storetest.Play(r, g, rapid.Uint64().Draw(r, "seed"), 24, func() {
			if step++; step%6 == 0 {
				equal(r, must(g.Check(r.Context())), nil)
			}
		})
		backup := scratch(t, r)
		equal(r, g.CopyTo(r.Context(), backup, nil), nil)
		equal(r, storetest.Export(r, backup), storetest.Export(r, g))
		equal(r, must(backup.Decisions(r.Context(), derive.Page{})), must(g.Decisions(r.Context(), derive.Page{})))
	})
}

func TestNoFilterHidesThatALinkIsContested(t *testing.T) {
	rapid.Check(t, func(r *rapid.T) {
		g, contested := scratch(t, r), map[string]bool{}
		must(g.AddReadings(r.Context(), storetest.Tangle(rapid.Uint64().Draw(r, "seed"), 12)...))
		for _, link := range must(g.Links(r.Context(), graph.Filter{}, derive.Page{Limit: 1000})).Links {
			contested[link.ID] = link.Status == graph.StatusContested
		}
		filters := []graph.Filter{
			{Confidence: 0.93}, {Confidence: 0.2}, {Outlets: []string{"Reuters"}}, {From: "2012-01-12"}, {To: "2011"}, {Origins: 2},
			{Stances: []graph.Stance{graph.Stated}}, {Stances: []graph.Stance{graph.Denied}},
		}
		for _, source := range must(g.Sources(r.Context(), derive.Page{})).Items {
			filters = append(filters, graph.Filter{Sources: []string{source.ID}})
		}
		for _, filter := range filters {
			var paged, streamed []string
			for page := (derive.Page{Limit: 3}); ; {
				sub := must(g.Links(r.Context(), filter, page))
				for _, link := range sub.Links {
					if paged = append(paged, link.ID); contested[link.ID] && link.Status != graph.StatusContested {
						r.Fatalf("under %+v a contested link is %s", filter, link.Status)
					}
				}
				if page.Cursor = sub.Next; sub.Next == "" {
					break
				}
			}
			equal(r, g.EachLink(r.Context(), filter, func(link graph.Link) error { streamed = append(streamed, link.ID); return nil }), nil)
			equal(r, paged, streamed)
		}
	})
}
