package derive_test

import (
	"context"
	"fmt"
	"testing"

	"pgregory.net/rapid"

	"hearsay/graph"
	"hearsay/graph/analysis/stories"
	"hearsay/graph/derive"
	"hearsay/graph/storetest"
)

func TestTheIndexGivesTheAnswersOfTheStoreAfterAnyHistory(t *testing.T) {
	rapid.Check(t, func(r *rapid.T) {
		g := scratch(t, r)
		storetest.Play(r, g, rapid.Uint64().Draw(r, "seed"), 12, func() {
			storetest.CheckIndex(r, g, rapid.SampledFrom(storetest.Filters(r, g)).Draw(r, "filter"))
		})
		afresh := scratch(t, r)
		equal(r, g.CopyTo(r.Context(), afresh, nil), nil)
		equal(r, fmt.Sprint(must(stories.Find(r.Context(), g))), fmt.Sprint(must(stories.Find(r.Context(), afresh))))
	})
}

func TestTheIndexGivesTheAnswersOfTheStoreUnderEachFilter(t *testing.T) {
	readings := storetest.Tangle(1, 12)
	for i := range 40 {
		readings = append(readings, storetest.NewGenerator(40).Reading(i))
	}
	w := newWorld(t, readings...)
	for _, filter := range storetest.Filters(t, w.Graph) {
		storetest.CheckIndex(t, w.Graph, filter)
	}
}

// watched counts the claims that views read. Its views are no snapshots, for all that a graph can tell.
type watched struct {
	graph.Store
	claims int
	// hidden is how many questions for claims still find none, as in a commit that shows in part.
	hidden int
}

type watchedView struct {
	graph.Queries
	*watched
}

func (w *watched) View(ctx context.Context, read func(graph.Queries) error) error {
	return w.Store.View(ctx, func(q graph.Queries) error { return read(watchedView{q, w}) })
}

func (v watchedView) Evidence(ctx context.Context, query graph.EvidenceQuery) ([]graph.Evidence, error) {
	if v.hidden > 0 {
		v.hidden--
		return nil, nil
	}
	claims, err := v.Queries.Evidence(ctx, query)
	v.claims += len(claims)
	return claims, err
}

func TestTheIndexReadsOnlyWhatChanged(t *testing.T) {
	const claim = "Norvik Shipping/O FUNDS Harbour Party/O"
	w := newWorld(t, article("one", claim), article("two", claim), article("three", claim))
	store := &watched{Store: w.store}
	reader := derive.New(store)
	equal(t, must(reader.CountLinks(t.Context(), "", graph.Filter{})), 1)
	equal(t, store.claims, 3)

	w.add(article("four", claim, "Baltic Freight/O OWNS Kestrel Docks/O"))
	equal(t, must(reader.Links(t.Context(), graph.Filter{}, derive.Page{})).Links[0].Origins, 4)
	equal(t, store.claims, 5)

	// A rebuild names no change, and nor does an earlier release.
	equal(t, w.Rebuild(t.Context()), nil)
	equal(t, must(reader.CountLinks(t.Context(), "", graph.Filter{})), 2)
	equal(t, store.claims, 10)
}

// commitShowingInPart gives a reader that has indexed one article, and will at first find no claims of a second.
func commitShowingInPart(t *testing.T) (world, *watched, *derive.Graph) {
	t.Helper()
	w := newWorld(t, article("one", "Norvik Shipping/O FUNDS Harbour Party/O"))
	store := &watched{Store: w.store}
	reader := derive.New(store)
	equal(t, must(reader.CountLinks(t.Context(), "", graph.Filter{})), 1)

	w.add(article("two", "Baltic Freight/O OWNS Kestrel Docks/O"))
	store.hidden = 1
	return w, store, reader
}

func TestTheIndexReadsAgainACommitThatMayHaveShownInPart(t *testing.T) {
	w, store, reader := commitShowingInPart(t)
	must(reader.CountLinks(t.Context(), "", graph.Filter{}))
	equal(t, store.hidden, 0)
	w.add(article("three", "Ida Berg/P MET Bo Lind/P"))
	equal(t, must(reader.CountLinks(t.Context(), "", graph.Filter{})), 3)
}

func TestASettledIndexHasAllOfACommitThatShowedInPart(t *testing.T) {
	_, store, reader := commitShowingInPart(t)
	equal(t, reader.SettleIndex(t.Context()), nil)
	read := store.claims
	equal(t, must(reader.CountLinks(t.Context(), "", graph.Filter{})), 2)
	equal(t, store.claims, read)
}

// stalled holds up the reading of claims by document, which only the index asks for.
type stalled struct {
	graph.Queries
	graph.Store
	resume chan struct{}
}

func (s *stalled) View(ctx context.Context, read func(graph.Queries) error) error {
	return s.Store.View(ctx, func(q graph.Queries) error { return read(&stalled{q, s.Store, s.resume}) })
}

func (s *stalled) Evidence(ctx context.Context, query graph.EvidenceQuery) ([]graph.Evidence, error) {
	if query.Documents != nil && s.resume != nil {
		<-s.resume
	}
	return s.Queries.Evidence(ctx, query)
}

func TestReadersGoOnWhileTheIndexIsBuiltAgain(t *testing.T) {
	w := newWorld(t, article("one", "Norvik Shipping/O FUNDS Harbour Party/O"))
	store := &stalled{Store: w.store}
	reader := derive.New(store)
	equal(t, must(reader.CountLinks(t.Context(), "", graph.Filter{})), 1)

	w.add(article("two", "Baltic Freight/O OWNS Kestrel Docks/O"))
	equal(t, w.Rebuild(t.Context()), nil)
	store.resume = make(chan struct{})
	equal(t, len(must(reader.Links(t.Context(), graph.Filter{}, derive.Page{})).Links), 2)
	close(store.resume)
	equal(t, must(reader.CountLinks(t.Context(), "", graph.Filter{})), 2)
}
