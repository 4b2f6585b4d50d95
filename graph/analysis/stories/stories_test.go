package stories_test

import (
	"context"
	"path/filepath"
	"reflect"
	"slices"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"hearsay/graph"
	"hearsay/graph/analysis"
	"hearsay/graph/analysis/stories"
	"hearsay/graph/derive"
	"hearsay/graph/sqlite"
	"hearsay/graph/storetest"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func open(t *testing.T) (graph.Store, *derive.Graph) {
	store := must(sqlite.Open(t.Context(), filepath.Join(t.TempDir(), "hearsay.db"), sqlite.Options{}))
	g := derive.New(store)
	t.Cleanup(func() { _ = g.Close() })
	return store, g
}

func add(t *testing.T, g *derive.Graph, from, to int) {
	var readings []graph.Reading
	for generator := storetest.NewGenerator(40); from < to; from++ {
		readings = append(readings, generator.Reading(from))
	}
	must(g.AddReadings(t.Context(), readings...))
}

func same(t *testing.T, got, want stories.Archive) {
	t.Helper()
	if len(want.Stories) < 2 || !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestKeepSortsTheStoriesAfterAnotherProcessesChange(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		store, g := open(t)
		ctx, stop := context.WithCancel(t.Context())
		var keeping sync.WaitGroup
		keeping.Go(func() { stories.Keep(ctx, g) })
		for _, from := range []int{0, 10} {
			add(t, derive.New(store), from, from+10)
			time.Sleep(time.Minute)
			same(t, stories.Kept(must(g.Select(ctx, graph.Filter{})).Table), must(stories.Find(ctx, derive.New(store))))
		}
		stop()
		keeping.Wait()
	})
}

func TestACallerMayChangeTheStoriesThatItIsGiven(t *testing.T) {
	store, g := open(t)
	add(t, g, 0, 20)
	first := &must(stories.Find(t.Context(), g)).Stories[0]
	first.Lead, first.Articles[0], first.Actors[0] = "", "", ""
	same(t, must(stories.Find(t.Context(), g)), must(stories.Find(t.Context(), derive.New(store))))
}

func TestASubgraphInAnyOrderHasTheStoriesOfItsStore(t *testing.T) {
	_, g := open(t)
	add(t, g, 0, 40)
	sub, _, err := analysis.Survey(t.Context(), g, graph.Filter{})
	must(0, err)
	sub.Documents = must(g.Documents(t.Context(), "", derive.Page{Limit: 100})).Items
	slices.Reverse(sub.Links)
	for _, link := range sub.Links {
		slices.Reverse(link.Claims)
	}
	same(t, stories.Sort(sub), must(stories.Find(t.Context(), g)))
}
