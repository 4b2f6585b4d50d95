package analysis_test

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"hearsay/graph"
	"hearsay/graph/analysis"
	"hearsay/graph/derive"
	"hearsay/graph/sqlite"
	"hearsay/graph/storetest"
)

// world is a graph made of ties such as "Alder Birch" or "Alder Birch denied". Kenya is a country, and the rest are organizations.
type world struct {
	*derive.Graph
	t testing.TB
}

func newWorld(t testing.TB, ties ...string) world {
	store, err := sqlite.Open(t.Context(), filepath.Join(t.TempDir(), "test.db"), sqlite.Options{})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = store.Close() })
	readings := make([]graph.Reading, len(ties))
	for i, tie := range ties {
		words := append(strings.Fields(tie), "stated")
		claim := fmt.Sprintf("%s/O FUNDS %s/O %s", words[0], words[1], words[2])
		readings[i] = storetest.Article(tie, strings.Replace(claim, "Kenya/O", "Kenya/L", 1))
	}
	w := world{derive.New(store), t}
	if _, err := w.AddReadings(t.Context(), readings...); err != nil {
		t.Fatal(err)
	}
	return w
}

func (w world) id(name string) string {
	entity, err := w.Find(w.t.Context(), name)
	if err != nil {
		w.t.Fatal(err)
	}
	return entity.ID
}

func names(entities []graph.Entity) string {
	var list []string
	for _, entity := range entities {
		list = append(list, entity.Name)
	}
	return strings.Join(list, " ")
}

// paths checks that each link joins its two entities, and returns the paths as names.
func (w world) paths(from, to string, query analysis.PathQuery) []string {
	query.From, query.To = w.id(from), w.id(to)
	paths, complete, err := analysis.Paths(w.t.Context(), w.Graph, query)
	if err != nil || !complete {
		w.t.Fatalf("complete is %v, with the error %v", complete, err)
	}
	var found []string
	for _, path := range paths {
		for i, link := range path.Links {
			if link.Other(path.Entities[i].ID) != path.Entities[i+1].ID {
				w.t.Errorf("link %d of %s joins other entities", i, names(path.Entities))
			}
		}
		found = append(found, names(path.Entities))
	}
	return found
}

func TestPaths(t *testing.T) {
	w := newWorld(t, "Alder Birch alleged", "Birch Willow alleged", "Cedar Alder", "Cedar Willow",
		"Alder Hazel", "Hazel Maple", "Maple Willow", "Alder Kenya", "Kenya Willow", "Alder Willow denied", "Poplar Spruce")
	for name, c := range map[string]struct {
		to    string
		query analysis.PathQuery
		want  []string
	}{
		"short before long, firm before alleged":  {"Willow", analysis.PathQuery{}, []string{"Alder Cedar Willow", "Alder Birch Willow", "Alder Hazel Maple Willow"}},
		"the depth is a limit":                    {"Willow", analysis.PathQuery{Depth: 2}, []string{"Alder Cedar Willow", "Alder Birch Willow"}},
		"a denied link is crossed only if asked":  {"Willow", analysis.PathQuery{Denied: true, Limit: 1}, []string{"Alder Willow"}},
		"a country may be an end":                 {"Kenya", analysis.PathQuery{Limit: 1}, []string{"Alder Kenya"}},
		"an end is exempt from a filter on types": {"Kenya", analysis.PathQuery{Depth: 3, Filter: graph.Filter{Types: []graph.EntityType{graph.Organization}}}, []string{"Alder Kenya", "Alder Cedar Willow Kenya", "Alder Birch Willow Kenya"}},
		"a country is crossed only if asked":      {"Willow", analysis.PathQuery{Hubs: true, Filter: graph.Filter{Types: []graph.EntityType{graph.Place}}}, []string{"Alder Kenya Willow"}},
		"the filter holds for every step":         {"Willow", analysis.PathQuery{Filter: graph.Filter{Statuses: []graph.Status{graph.StatusAlleged}}}, []string{"Alder Birch Willow"}},
		"strangers have none":                     {"Poplar", analysis.PathQuery{}, nil},
	} {
		if diff := cmp.Diff(c.want, w.paths("Alder", c.to, c.query)); diff != "" {
			t.Errorf("%s:\n%s", name, diff)
		}
	}
	if _, _, err := analysis.Paths(t.Context(), w.Graph, analysis.PathQuery{From: w.id("Alder"), To: w.id("Alder")}); !errors.Is(err, graph.ErrInvalid) {
		t.Errorf("a path to itself gave %v, want an invalid request", err)
	}
}

func TestPathsFindsAllThatTryingEveryRouteFinds(t *testing.T) {
	trees := strings.Fields("Alder Birch Cedar Hazel Maple Poplar Spruce Willow Juniper Linden")
	for seed := range uint64(8) {
		random := rand.New(rand.NewPCG(seed, 0))
		ties, tied := []string{"Alder Cedar", "Birch Hazel"}, map[string]bool{"Alder Cedar": true, "Birch Hazel": true}
		for range 12 {
			pair := random.Perm(len(trees))
			tie := trees[pair[0]] + " " + trees[pair[1]]
			ties, tied[tie] = append(ties, tie), true
		}
		depth := 2 + int(seed%4)
		var want []string
		var try func(route []string)
		try = func(route []string) {
			last := route[len(route)-1]
			if last == "Birch" {
				want = append(want, strings.Join(route, " "))
				return
			}
			for _, next := range trees {
				if len(route) <= depth && !slices.Contains(route, next) && (tied[last+" "+next] || tied[next+" "+last]) {
					try(append(slices.Clone(route), next))
				}
			}
		}
		try([]string{"Alder"})
		got := newWorld(t, ties...).paths("Alder", "Birch", analysis.PathQuery{Depth: depth, Limit: 100})
		slices.Sort(got)
		slices.Sort(want)
		if diff := cmp.Diff(want, got); diff != "" {
			t.Errorf("seed %d:\n%s", seed, diff)
		}
	}
}

func TestSharedNeighboursComeMostSharedFirstAndNotByDenial(t *testing.T) {
	w := newWorld(t, "Alder Maple", "Birch Maple", "Cedar Maple", "Alder Hazel", "Hazel Birch", "Alder Willow", "Birch Willow denied", "Cedar Poplar")
	sub, err := analysis.Shared(t.Context(), w.Graph, []string{w.id("Alder"), w.id("Birch"), w.id("Cedar")}, graph.Filter{}, 10)
	if err != nil {
		t.Fatal(err)
	}
	if got := names(sub.Entities[3:]); got != "Maple Hazel" || sub.Total != 2 || len(sub.Links) != 5 {
		t.Errorf("got %q, a total of %d and %d links; want Maple Hazel, 2 and 5", got, sub.Total, len(sub.Links))
	}
}

// subgraph makes entities whose ids are their names.
func subgraph(ties ...string) graph.Subgraph {
	var sub graph.Subgraph
	for _, tie := range ties {
		words := append(strings.Fields(tie), "stated")
		sub.Links = append(sub.Links, graph.Link{ID: tie, Subject: words[0], Object: words[1], Status: graph.Status(words[2]), Origins: 1})
		for _, name := range words[:2] {
			sub.Entities = append(sub.Entities, graph.Entity{ID: name, Name: name, Type: graph.Person})
			if name == "Kenya" {
				sub.Entities[len(sub.Entities)-1].Kind = graph.CountryKind
			}
		}
	}
	return sub
}

func TestAnalyseFindsTheCampsAndWhoBridgesThem(t *testing.T) {
	sub := subgraph("a b", "a c", "a d", "a e", "b c", "d e", "x y", "x z", "y z", "a x", "b z denied", "q z denied",
		"Kenya a", "Kenya b", "Kenya c", "Kenya d", "Kenya e", "Kenya y", "Kenya z")
	got, err := analysis.Analyse(t.Context(), sub)
	if err != nil {
		t.Fatal(err)
	}
	if got.Importance[0] != (analysis.Score{Entity: "a", Score: 1}) || len(got.Importance) != 9 {
		t.Errorf("importance is %v, want a before the country, and no q", got.Importance)
	}
	// Of the 28 pairs of others, 16 have a between them and 10 have x.
	if diff := cmp.Diff([]analysis.Score{{Entity: "a", Score: 0.571429}, {Entity: "x", Score: 0.357143}}, got.Brokers); diff != "" {
		t.Error(diff)
	}
	if len(got.Communities) != 2 || !strings.HasPrefix(got.Communities[0].Name, "a, ") || !slices.Equal(got.Communities[1].Members, []string{"x", "y", "z"}) {
		t.Errorf("the communities are %v", got.Communities)
	}
	slices.Reverse(sub.Links)
	if again, _ := analysis.Analyse(t.Context(), sub); !cmp.Equal(got, again) {
		t.Errorf("another order of links gave %v, after %v", again, got)
	}
}

func TestAnalyseStopsWhenCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := analysis.Analyse(ctx, subgraph("a b", "b c")); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v, want a cancellation", err)
	}
}

func BenchmarkAnalyse(b *testing.B) {
	random := rand.New(rand.NewPCG(1, 0))
	ties := make([]string, 5000)
	for i := range ties {
		ties[i] = fmt.Sprint(random.IntN(1000), " ", random.IntN(1+random.IntN(1000)))
	}
	sub := subgraph(ties...)
	for b.Loop() {
		if _, err := analysis.Analyse(b.Context(), sub); err != nil {
			b.Fatal(err)
		}
	}
}
