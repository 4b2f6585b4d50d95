package derive_test

import (
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"hearsay/graph"
	"hearsay/graph/derive"
	"hearsay/graph/sqlite"
	"hearsay/graph/storetest"
)

var article = storetest.Article

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func equal[T any](t storetest.TB, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got, cmpopts.EquateEmpty()); diff != "" {
		t.Fatalf("(-want +got):\n%s", diff)
	}
}

func refused(t *testing.T, err, class error, words string) {
	t.Helper()
	if !errors.Is(err, class) || !strings.Contains(err.Error(), words) {
		t.Errorf("got the error %v, want %q with %q", err, class, words)
	}
}

// world is a graph that a test speaks to by names.
type world struct {
	*derive.Graph
	store graph.Store
	t     *testing.T
}

func newWorld(t *testing.T, readings ...graph.Reading) world {
	t.Helper()
	store := must(sqlite.Open(t.Context(), filepath.Join(t.TempDir(), "hearsay.db"), sqlite.Options{}))
	t.Cleanup(func() { _ = store.Close() })
	w := world{derive.New(store), store, t}
	w.add(readings...)
	return w
}

func (w world) add(readings ...graph.Reading) derive.Tally {
	return must(w.AddReadings(w.t.Context(), readings...))
}

func (w world) find(name string) graph.Entity { return must(w.Find(w.t.Context(), name)) }

func (w world) ids(names ...string) (ids []string) {
	for _, name := range names {
		ids = append(ids, w.find(name).ID)
	}
	return ids
}

func (w world) decide(request derive.Request) graph.Decision {
	return must(w.Decide(w.t.Context(), request))
}

func (w world) undo(id int) graph.Decision { return must(w.Undo(w.t.Context(), id, "")) }

func (w world) links(filter graph.Filter) graph.Subgraph {
	return must(w.Links(w.t.Context(), filter, derive.Page{Limit: 1000}))
}

// link returns the one link with a predicate, and its claims.
func (w world) link(predicate graph.Predicate) graph.Link {
	w.t.Helper()
	links := w.links(graph.Filter{Predicates: []graph.Predicate{predicate}}).Links
	equal(w.t, len(links), 1)
	return must(w.Link(w.t.Context(), links[0].ID, graph.Filter{}, derive.Page{})).Links[0]
}

// shows checks all the links that pass a filter.
func (w world) shows(filter graph.Filter, want ...string) {
	w.t.Helper()
	equal(w.t, slices.Sorted(slices.Values(sentences(w.links(filter)))), slices.Sorted(slices.Values(want)))
}

func sentences(sub graph.Subgraph) (all []string) {
	names := map[string]string{}
	for _, entity := range sub.Entities {
		names[entity.ID] = entity.Name
	}
	for _, link := range sub.Links {
		all = append(all, fmt.Sprintf("%s %s %s: %s %d", names[link.Subject], link.Predicate, names[link.Object], link.Status, link.Origins))
	}
	return all
}

func names(entities []graph.Entity) (all []string) {
	for _, entity := range entities {
		all = append(all, entity.Name)
	}
	return all
}

func published(reading graph.Reading, outlet, date string) graph.Reading {
	reading.Outlet, reading.Date = outlet, date
	return reading
}
