// Package storetest is the one suite that every graph.Store passes, with the
// made-up readings and the benchmarks that go with it.
package storetest

import (
	"context"
	"encoding/json"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"hearsay/graph"
	"hearsay/graph/derive"
)

// Open returns an empty store, and has it closed when the test ends.
type Open func(t *testing.T) graph.Store

// TB is the part of a test that this package needs. A *rapid.T has it too.
type TB interface {
	Helper()
	Fatalf(format string, args ...any)
	Context() context.Context
}

// Run checks that a store keeps the contract of graph.Store, and that a graph works on it.
func Run(t *testing.T, open Open) {
	for _, test := range []struct {
		name string
		run  func(*testing.T, graph.Store)
	}{
		{"ReadingsComeBackWhole", readingsComeBackWhole},
		{"TextIsFoundByItsWords", textIsFoundByItsWords},
		{"SearchSpeaksOneLanguage", searchSpeaksOneLanguage},
		{"RecordsAreAnOrderedMap", recordsAreAnOrderedMap},
		{"EntitiesComeByRank", entitiesComeByRank},
		{"CommonWordsFindTheBestEntities", commonWordsFindTheBestEntities},
		{"LinksComeByWeight", linksComeByWeight},
		{"EvidenceComesByID", evidenceComesByID},
		{"AFailedUpdateLeavesNoTrace", aFailedUpdateLeavesNoTrace},
		{"UpdatesRunOneAtATime", updatesRunOneAtATime},
		{"ASnapshotSeesOneState", aSnapshotSeesOneState},
		{"AGraphComesAndGoes", aGraphComesAndGoes},
		{"TheIndexFollowsTheStore", theIndexFollowsTheStore},
	} {
		t.Run(test.name, func(t *testing.T) { test.run(t, open(t)) })
	}
}

// Export returns a whole graph as text, one entity, document or link a line.
func Export(t TB, g *derive.Graph) string {
	t.Helper()
	var text strings.Builder
	lines := json.NewEncoder(&text)
	ok(t, g.Snapshot(t.Context(), func(g *derive.Graph) error {
		weakest := graph.Filter{Confidence: graph.LowestConfidence}
		ok(t, g.EachEntity(t.Context(), weakest, func(e graph.Entity) error { return lines.Encode(e) }))
		ok(t, g.EachDocument(t.Context(), func(d graph.Document) error { return lines.Encode(d) }))
		ok(t, g.EachLink(t.Context(), graph.Filter{}, func(l graph.Link) error { return lines.Encode(l) }))
		return g.EachLink(t.Context(), weakest, func(l graph.Link) error { return lines.Encode(l) })
	}))
	return text.String()
}

func ok(t TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatalf("%v", err)
	}
}

func equal[T any](t TB, what string, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got, cmpopts.EquateEmpty()); diff != "" {
		t.Fatalf("%s (-want +got):\n%s", what, diff)
	}
}

func write(t *testing.T, store graph.Store, change graph.Change) {
	t.Helper()
	ok(t, store.Update(t.Context(), func(tx graph.Tx) error { return tx.Write(t.Context(), change) }))
}
