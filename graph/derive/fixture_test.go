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
	"hearsay/graph/neo4j"
	"hearsay/graph/neo4j/neo4jtest"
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

// onBothStores runs a test on SQLite, and on Neo4j where the tests have a server. It ends with a check against a rebuild.
func onBothStores(t *testing.T, test func(*testing.T, world)) {
	run := func(t *testing.T, w world) {
		test(t, w)
		equal(t, must(w.Check(t.Context())), nil)
	}
	t.Run("SQLite", func(t *testing.T) { run(t, newWorld(t)) })
	t.Run("Neo4j", func(t *testing.T) {
		store := must(neo4j.Open(t.Context(), neo4jtest.Empty(t)))
		t.Cleanup(func() { _ = store.Close() })
		run(t, world{derive.New(store), store, t})
	})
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

// claim returns the one claim whose quote has some words, of those that count and have a predicate.
func (w world) claim(predicate graph.Predicate, words string) graph.Evidence {
	w.t.Helper()
	var found []graph.Evidence
	equal(w.t, w.EachLink(w.t.Context(), graph.Filter{Predicates: []graph.Predicate{predicate}}, func(link graph.Link) error {
		found = append(found, slices.DeleteFunc(link.Claims, func(e graph.Evidence) bool { return !strings.Contains(e.Quote, words) })...)
		return nil
	}), nil)
	equal(w.t, len(found), 1)
	return found[0]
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
