package derive_test

import (
	"context"
	"strings"
	"testing"

	"hearsay/graph"
	"hearsay/graph/derive"
	"hearsay/graph/storetest"
)

func (w world) tamper(change graph.Change) {
	equal(w.t, w.store.Update(w.t.Context(), func(tx graph.Tx) error { return tx.Write(w.t.Context(), change) }), nil)
}

func TestCheckFindsDamageAndRebuildRepairsWhatIsDerived(t *testing.T) {
	for name, test := range map[string]struct {
		damage     func(world) graph.Change
		problem    string
		repairable bool
	}{
		"a lost link": {func(w world) graph.Change { return graph.Change{DeleteLinks: []string{w.links(all).Links[0].ID}} }, "the links differ", true},
		"a lost claim": {func(w world) graph.Change {
			return graph.Change{DeleteEvidence: []string{w.link(graph.Trains).Claims[0].ID}}
		}, "the claims differ", true},
		"a stray entity": {func(world) graph.Change {
			return graph.Change{Entities: []graph.Entity{{ID: "x", Type: graph.Person, Rank: 1}}}
		}, "the entities differ", true},
		"a garbled index": {func(world) graph.Change { return graph.Change{Records: []graph.Record{{Key: "d/totals", Value: "{"}}} }, "the indexes differ", true},
		"a lost decision": {func(world) graph.Change { return graph.Change{DeleteRecords: []string{"decision/000000001"}} }, "has been altered", false},
		"a lost reading": {func(w world) graph.Change {
			return graph.Change{DeleteReadings: []string{w.link(graph.Trains).Claims[0].Document}}
		}, "3 documents were stored and 2 are there", false},
		"an altered text": {func(w world) graph.Change {
			return graph.Change{Readings: []graph.Reading{{Document: graph.Document{ID: w.link(graph.Trains).Claims[0].Document, Name: "c", Text: "other"}}}}
		}, "the text of c has changed", false},
	} {
		t.Run(name, func(t *testing.T) {
			w := newsroom(t)
			w.decide(derive.Request{Kind: graph.Hide, Entities: w.ids("Ana Ruiz")})
			whole := storetest.Export(t, w.Graph)
			w.tamper(test.damage(w))
			for range 2 { // a check repairs nothing
				if problems := strings.Join(must(w.Check(t.Context())), "\n"); !strings.Contains(problems, test.problem) {
					t.Fatalf("the problems are %q", problems)
				}
			}
			if test.repairable {
				equal(t, w.Rebuild(t.Context()), nil)
				equal(t, must(w.Check(t.Context())), nil)
				equal(t, storetest.Export(t, w.Graph), whole)
			}
		})
	}
}

func TestAGraphDerivedByOtherRulesIsRebuiltOrRefused(t *testing.T) {
	w := newWorld(t, harbour()[0])
	w.tamper(graph.Change{Records: []graph.Record{{Key: "head", Value: `{"derivation": 0}`}}, DeleteLinks: []string{w.link(graph.Founded).ID}})
	w.add(harbour()[1])
	equal(t, storetest.Export(t, w.Graph), storetest.Export(t, newWorld(t, harbour()...).Graph))
	w.tamper(graph.Change{Records: []graph.Record{{Key: "head", Value: `{"derivation": 9999}`}}})
	if err := w.Rebuild(t.Context()); err == nil || !strings.Contains(err.Error(), "newer release") {
		t.Errorf("got %v", err)
	}
}

func TestACopyIsOfOneStateAndCopyingAgainBringsItUpToDate(t *testing.T) {
	w, backup := newWorld(t), newWorld(t)
	w.ingest("/a", harbour()...)
	w.decide(derive.Request{Kind: graph.Merge, Entities: w.ids("Norvik Shipping", "Baltic Freight")})
	must(w.SaveView(t.Context(), graph.View{Name: "firms"}))
	equal(t, w.SkipInput(t.Context(), derive.Input{Path: "/b", Skipped: []derive.Skip{{Input: "b", Cause: "empty"}}}), nil)
	before := storetest.Export(t, w.Graph)
	equal(t, w.CopyTo(t.Context(), backup.Graph, func(int) {
		w.undo(0)
		w.ingest("/a", harbour()[0], article("c", "Bo Lind/P MET Ida Berg/P"))
	}), nil)
	equal(t, storetest.Export(t, backup.Graph), before)
	equal(t, must(backup.Views(t.Context())), must(w.Views(t.Context())))
	equal(t, must(backup.Skipped(t.Context(), derive.Page{})), must(w.Skipped(t.Context(), derive.Page{})))

	equal(t, w.CopyTo(t.Context(), backup.Graph, nil), nil)
	equal(t, storetest.Export(t, backup.Graph), storetest.Export(t, w.Graph))

	backup.decide(derive.Request{Kind: graph.Hide, Entities: w.ids("Bo Lind")})
	w.decide(derive.Request{Kind: graph.Hide, Entities: w.ids("Ida Berg")})
	refused(t, w.CopyTo(t.Context(), backup.Graph, nil), graph.ErrInvalid, "decisions of its own")
}

// retrying is a store whose every update fails once at its end, as one over a network may.
type retrying struct{ graph.Store }

func (r retrying) Update(ctx context.Context, change func(graph.Tx) error) error {
	_ = r.Store.Update(ctx, func(tx graph.Tx) error {
		_ = change(tx)
		return context.DeadlineExceeded
	})
	return r.Store.Update(ctx, change)
}

func TestARetriedTransactionDoublesNothing(t *testing.T) {
	plain, retried := newWorld(t).Graph, derive.New(retrying{newWorld(t).store})
	for _, g := range []*derive.Graph{plain, retried} {
		storetest.Play(t, g, 7, 30, func() {})
	}
	equal(t, storetest.Export(t, retried), storetest.Export(t, plain))
	equal(t, must(retried.Stats(t.Context())), must(plain.Stats(t.Context())))
}
