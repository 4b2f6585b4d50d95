package derive_test

import (
	"regexp"
	"slices"
	"testing"

	"hearsay/graph"
	"hearsay/graph/derive"
	"hearsay/graph/storetest"
)

// outdate leaves the graph as older rules would have derived it, which took a name in a reading for another than today's do.
func (w world) outdate(reading graph.Reading, then, now string) {
	reading.Entities = slices.Clone(reading.Entities)
	reading.Entities[slices.IndexFunc(reading.Entities, func(e graph.ReadingEntity) bool { return e.Name == then })].Name = now
	var head []graph.Record
	equal(w.t, w.store.View(w.t.Context(), func(r graph.Queries) (err error) {
		head, err = r.Records(w.t.Context(), graph.RecordQuery{Keys: []string{"head"}})
		return err
	}), nil)
	head[0].Value = regexp.MustCompile(`"derivation":\d+`).ReplaceAllString(head[0].Value, `"derivation":1`)
	w.tamper(graph.Change{Readings: []graph.Reading{reading}, Records: head})
}

func (w world) payerOf(name string) graph.Entity {
	sub, payee := w.links(all), w.find(name).ID
	payment := sub.Links[slices.IndexFunc(sub.Links, func(l graph.Link) bool { return l.Predicate == graph.Funds && l.Object == payee })]
	return sub.Entities[slices.IndexFunc(sub.Entities, func(e graph.Entity) bool { return e.ID == payment.Subject })]
}

func TestADecisionHoldsThroughAnUpgradeThatPlacesItsEntityOtherwise(t *testing.T) {
	first, other := article("a", "Tarvo Bank/O FUNDS Ana Ruiz/P", "Tarvo Bank/O FROM Kenya/L"), article("b", "Norvik/O FUNDS Bo Lind/P")
	for name, request := range map[string]func(world) derive.Request{
		"a rename": func(w world) derive.Request {
			return derive.Request{Kind: graph.Rename, Entities: w.ids("Tarvo Bank"), Name: "The Quay"}
		},
		"a merge": func(w world) derive.Request {
			return derive.Request{Kind: graph.Merge, Entities: w.ids("Norvik", "Tarvo Bank")}
		},
	} {
		t.Run(name, func(t *testing.T) {
			onBothStores(t, func(t *testing.T, w world) {
				w.add(first, other)
				made := w.decide(request(w))
				w.outdate(first, "Kenya", "Ireland")
				w.add(article("c", "Ida Berg/P MET Tom Hale/P"))
				equal(t, w.payerOf("Ana Ruiz").Name, made.Name)
				equal(t, len(must(w.Lapsed(t.Context()))), 0)

				upgraded := storetest.Export(t, w.Graph)
				equal(t, w.Rebuild(t.Context()), nil)
				equal(t, storetest.Export(t, w.Graph), upgraded)
				equal(t, w.undo(0).Undoes, made.ID)
			})
		})
	}
}

func TestAnUpgradeDoesNotSpreadADecisionToAnEntityOfOtherArticles(t *testing.T) {
	first := article("a", "Tarvo Bank/O FUNDS Ana Ruiz/P", "Tarvo Bank/O FROM Kenya/L")
	w := newWorld(t, first, article("b", "Tarvo Bank/O FUNDS Bo Lind/P", "Tarvo Bank/O FROM Ireland/L"))
	w.decide(derive.Request{Kind: graph.Rename, Entities: []string{w.payerOf("Ana Ruiz").ID}, Name: "A scrap"})
	w.outdate(first, "Kenya", "Ireland")
	w.add(article("c", "Ida Berg/P MET Tom Hale/P"))
	equal(t, w.payerOf("Bo Lind").Name == "A scrap", false)
	equal(t, len(must(w.Lapsed(t.Context()))), 1)
}

func TestACopyOfAnOutdatedStoreIsWhatItsUpgradeGives(t *testing.T) {
	first := article("a", "Tarvo Bank/O FUNDS Ana Ruiz/P", "Tarvo Bank/O FROM Kenya/L", "Norvik/O FROM Kenya/L")
	onBothStores(t, func(t *testing.T, w world) {
		w.add(first)
		oldID := w.find("Norvik").ID
		w.decide(derive.Request{Kind: graph.Rename, Entities: w.ids("Tarvo Bank"), Name: "The Quay"})
		w.outdate(first, "Kenya", "Ireland")

		backup := newWorld(t)
		for range 2 {
			equal(t, w.CopyTo(t.Context(), backup.Graph, nil), nil)
			equal(t, backup.payerOf("Ana Ruiz").Name, "The Quay")
			equal(t, must(backup.Entity(t.Context(), oldID)).Name, "Norvik")
		}
		equal(t, must(w.Upgrade(t.Context())), true)
		equal(t, storetest.Export(t, backup.Graph), storetest.Export(t, w.Graph))
		equal(t, w.CopyTo(t.Context(), backup.Graph, nil), nil)
	})
}
