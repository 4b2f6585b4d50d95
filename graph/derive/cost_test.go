package derive_test

import (
	"context"
	"fmt"
	"testing"

	"hearsay/graph"
	"hearsay/graph/derive"
)

// metered counts the rows that updates read and write.
type metered struct {
	graph.Store
	graph.Tx
	rows int
}

func (m *metered) Update(ctx context.Context, change func(graph.Tx) error) error {
	return m.Store.Update(ctx, func(tx graph.Tx) error {
		m.Tx = tx
		return change(m)
	})
}

func meter[T any](m *metered, rows []T, err error) ([]T, error) {
	m.rows += len(rows)
	return rows, err
}

func (m *metered) Records(ctx context.Context, query graph.RecordQuery) ([]graph.Record, error) {
	rows, err := m.Tx.Records(ctx, query)
	return meter(m, rows, err)
}

func (m *metered) Evidence(ctx context.Context, query graph.EvidenceQuery) ([]graph.Evidence, error) {
	rows, err := m.Tx.Evidence(ctx, query)
	return meter(m, rows, err)
}

func (m *metered) Write(ctx context.Context, change graph.Change) error {
	m.rows += len(change.Entities) + len(change.Links) + len(change.Evidence) + len(change.Records)
	return m.Tx.Write(ctx, change)
}

func TestAChangeToAHubTouchesNoMoreRowsInALargerStore(t *testing.T) {
	const claim = "Norvik Shipping/O FUNDS Harbour Party/O"
	rows := func(articles int) int {
		w := newWorld(t, article("credit", claim+" by Ida Berg/P told Reuters/O"))
		var readings []graph.Reading
		for i := range articles {
			readings = append(readings, article(fmt.Sprint(i), claim))
		}
		w.add(readings...)
		store := &metered{Store: w.store}
		w.Graph = derive.New(store)
		w.add(article("new", claim, "Baltic Freight/O OWNS Kestrel Docks/O"), article("newer", claim+" by Bo Lind/P told Reuters/O"))
		w.decide(derive.Request{Kind: graph.Merge, Entities: w.ids("Norvik Shipping", "Baltic Freight")})
		equal(t, w.link(graph.Funds).Origins, articles+2)
		return store.rows
	}
	equal(t, rows(200), rows(20))
}
