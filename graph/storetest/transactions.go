package storetest

import (
	"errors"
	"strings"
	"testing"
	"time"

	"golang.org/x/sync/errgroup"

	"hearsay/graph"
	"hearsay/graph/derive"
)

var counterKey = graph.RecordQuery{Keys: []string{"counter"}}

func aFailedUpdateLeavesNoTrace(t *testing.T, store graph.Store) {
	failure := errors.New("failure")
	err := store.Update(t.Context(), func(tx graph.Tx) error {
		ok(t, tx.Write(t.Context(), graph.Change{Entities: someEntities(), Records: []graph.Record{{Key: "counter"}}}))
		own, err := tx.Records(t.Context(), counterKey)
		ok(t, err)
		equal(t, "records that the update sees", len(own), 1)
		equal(t, "records that a view sees meanwhile", len(ask(t, store, graph.Queries.Records, counterKey)), 0)
		return failure
	})
	equal(t, "the update gives back its error", errors.Is(err, failure), true)
	equal(t, "records", len(ask(t, store, graph.Queries.Records, counterKey)), 0)
	equal(t, "entities", len(ask(t, store, graph.Queries.Entities, graph.EntityQuery{})), 0)
	ok(t, store.Verify(t.Context()))
}

func increment(t *testing.T, store graph.Store) error {
	return store.Update(t.Context(), func(tx graph.Tx) error {
		records, err := tx.Records(t.Context(), counterKey)
		if err != nil {
			return err
		}
		return tx.Write(t.Context(), graph.Change{Records: []graph.Record{{Key: "counter", Value: records[0].Value + "+"}}})
	})
}

func updatesRunOneAtATime(t *testing.T, store graph.Store) {
	const updates = 12
	write(t, store, graph.Change{Records: []graph.Record{{Key: "counter"}}})
	var group errgroup.Group
	for range updates {
		group.Go(func() error { return increment(t, store) })
	}
	ok(t, group.Wait())
	equal(t, "counter", ask(t, store, graph.Queries.Records, counterKey)[0].Value, strings.Repeat("+", updates))
}

func aSnapshotSeesOneState(t *testing.T, store graph.Store) {
	write(t, store, graph.Change{Records: []graph.Record{{Key: "counter"}}})
	var writer errgroup.Group
	ok(t, store.Snapshot(t.Context(), func(queries graph.Queries) error {
		before, err := queries.Records(t.Context(), counterKey)
		ok(t, err)
		done := make(chan struct{})
		writer.Go(func() error { defer close(done); return increment(t, store) })
		select {
		case <-done:
		case <-time.After(300 * time.Millisecond): // this store holds updates up
		}
		after, err := queries.Records(t.Context(), counterKey)
		equal(t, "the second look", after, before)
		return err
	}))
	ok(t, writer.Wait())
	equal(t, "counter", ask(t, store, graph.Queries.Records, counterKey)[0].Value, "+")
}

func aGraphComesAndGoes(t *testing.T, store graph.Store) {
	ctx, g := t.Context(), derive.New(store)
	a := Article("a", "Norvik Shipping/O FUNDS Harbour Party/O by U.S. officials/G", "Ana Ruiz/P LEADS Norvik Shipping/O @0.21")
	b := Article("b", "Norvik Shipping/O FUNDS Harbour Party/O denied by Ana Ruiz/P", "Bo Lind/P KILLED Ida Berg/P on 2012-01-11")
	_, err := g.AddReadings(ctx, a, b)
	ok(t, err)
	norvik, err := g.Find(ctx, "norvik shipping")
	ok(t, err)
	near, err := g.Neighbours(ctx, norvik.ID, graph.Filter{}, derive.Page{})
	ok(t, err)
	equal(t, "links", len(near.Links), 1)
	equal(t, "status", near.Links[0].Status, graph.StatusContested)
	equal(t, "who says so, and who denies it", [][]string{near.Links[0].Sources, near.Links[0].Deniers}, [][]string{{"U.S. officials"}, {"Ana Ruiz"}})

	before := Export(t, g)
	_, err = g.Decide(ctx, derive.Request{Kind: graph.Merge, Entities: []string{near.Links[0].Object, norvik.ID}})
	ok(t, err)
	equal(t, "a merge changes the graph", Export(t, g) != before, true)
	problems, err := g.Check(ctx)
	ok(t, err)
	equal(t, "problems", problems, nil)
	_, err = g.Undo(ctx, 0, "")
	ok(t, err)
	equal(t, "the graph after an undo", Export(t, g), before)

	_, err = g.Remove(ctx, a.ID, b.ID)
	ok(t, err)
	equal(t, "the graph without documents", Export(t, g), "")
}
