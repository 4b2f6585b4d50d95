package derive_test

import (
	"fmt"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"hearsay/graph"
	"hearsay/graph/derive"
	"hearsay/graph/sqlite"
)

func TestTwoNamesThatAClaimJoinsAreNeverOne(t *testing.T) {
	onBothStores(t, func(t *testing.T, w world) {
		w.add(article("a", "Robert Kessler/P OWNS Tarvo Group/O"), article("b", "Bob Kessler/P OWNS Tarvo/O"))
		equal(t, len(w.links(only(graph.Owns)).Links), 1)
		w.add(article("c", "Robert Kessler/P FUNDS Bob Kessler/P"), article("d", "Tarvo Group/O FUNDS Tarvo/O"))
		w.shows(only(graph.Funds), "Robert Kessler FUNDS Bob Kessler: stated 1", "Tarvo Group FUNDS Tarvo: stated 1")
		equal(t, len(w.links(only(graph.Owns)).Links), 2)
	})
}

func TestNamesakesShowWhatTellsThemApart(t *testing.T) {
	onBothStores(t, func(t *testing.T, w world) {
		w.add(article("a", "Tarvo Bank/O FROM Kenya/L"))
		equal(t, w.find("Tarvo Bank").Name, "Tarvo Bank")
		w.add(article("b", "Tarvo Bank/O FROM Ireland/L"), article("c", "John Smith/P WORKS_FOR Norvik/O"), article("d", "John Smith/P WORKS_FOR Talbot/O"))
		w.shows(only(graph.WorksFor), "John Smith (Norvik) WORKS_FOR Norvik: stated 1", "John Smith (Talbot) WORKS_FOR Talbot: stated 1")
		w.decide(derive.Request{Kind: graph.Merge, Entities: w.ids("Tarvo Bank (Kenya)", "Tarvo Bank (Ireland)")})
		equal(t, w.find("Tarvo Bank").Name, "Tarvo Bank")
	})
}

func TestUnnamedPeopleOfWhomTheSameIsClaimedAreGathered(t *testing.T) {
	w := newWorld(t,
		article("a", "Dock Guard/O ATTACKED five Kenyan tuna fishermen/G"), article("b", "Dock Guard/O ATTACKED Kenyan fishermen/G"),
		article("c", "Talbot/O ATTACKED two Kenyan fishermen/G"))
	w.shows(only(graph.Attacked), "Dock Guard ATTACKED Kenyan fishermen: stated 2", "Talbot ATTACKED two Kenyan fishermen: stated 1")
}

func TestARowOfAliasesMeansNearNamesButNoNamesake(t *testing.T) {
	onBothStores(t, func(t *testing.T, w world) {
		w.add(article("a", "Robert J. Kessler/P OWNS Tarvo/O"), article("b", "John Smith/P WORKS_FOR Norvik/O"), article("c", "John Smith/P WORKS_FOR Talbot/O"))
		must(w.ImportAliases(t.Context(), strings.NewReader("Bob Kessler,Red Fox\nJohn Smith,Big John"), ""))
		w.add(article("d", "Red Fox/P OWNS Tarvo/O"), article("e", "Big John/P FUNDS Tarvo/O"))
		w.shows(only(graph.Owns), "Bob Kessler OWNS Tarvo: stated 2")
		equal(t, []int{w.find("Big John").Documents, w.find("John Smith (Norvik)").Documents}, []int{1, 1})
		w.undo(0)
		equal(t, len(w.links(only(graph.Owns)).Links), 2)
	})
}

func aliasFile(rows int) *strings.Reader {
	var file strings.Builder
	for i := range rows {
		word := strings.Map(func(r rune) rune { return rune("bdfgklmnrt"[r-'0']) }, fmt.Sprint(i))
		fmt.Fprintf(&file, "Tarvo%s Shipping,Norvik%s Lines\n", word, word)
	}
	return strings.NewReader(file.String())
}

func TestAnAliasFileDoesNotAddToTheWorkOfLaterDecisions(t *testing.T) {
	cost := func(rows int) int {
		store := &metered{Store: newWorld(t, harbour()...).store}
		w := world{derive.New(store), store, t}
		must(w.ImportAliases(t.Context(), aliasFile(rows), ""))
		store.rows = 0
		w.decide(derive.Request{Kind: graph.Merge, Entities: w.ids("Norvik Shipping", "Baltic Freight")})
		return store.rows
	}
	equal(t, cost(300), cost(1))
}

// BenchmarkAliasFile times a decision after an alias file, and reports all the memory that the process has taken.
func BenchmarkAliasFile(b *testing.B) {
	for _, rows := range []int{1, 100_000} {
		store := must(sqlite.Open(b.Context(), filepath.Join(b.TempDir(), "hearsay.db"), sqlite.Options{}))
		g := derive.New(store)
		must(g.AddReadings(b.Context(), harbour()...))
		must(g.ImportAliases(b.Context(), aliasFile(rows), ""))
		id := must(g.Find(b.Context(), "Norvik Shipping")).ID
		b.Run(fmt.Sprint(rows, " rows"), func(b *testing.B) {
			b.ReportAllocs()
			for i := 0; b.Loop(); i++ {
				must(g.Decide(b.Context(), derive.Request{Kind: graph.Rename, Entities: []string{id}, Name: fmt.Sprint("Norvik ", i)}))
				must(g.Undo(b.Context(), 0, ""))
			}
			var memory runtime.MemStats
			runtime.ReadMemStats(&memory)
			b.ReportMetric(float64(memory.Sys>>20), "peak-MB")
		})
		equal(b, store.Close(), nil)
	}
}

func TestAShortFormFollowsTheOutletThatTheAnalystGives(t *testing.T) {
	onBothStores(t, func(t *testing.T, w world) {
		release := article("a", "Commission/O FUNDS Norvik/O")
		w.add(release, article("b", "Tarvo Harbour Commission/O OWNS Talbot/O"))
		w.decide(derive.Request{Kind: graph.EditDocument, Documents: []string{release.ID}, Outlet: "Tarvo Harbour Commission"})
		w.shows(only(graph.Funds), "Tarvo Harbour Commission FUNDS Norvik: stated 1")
	})
}
