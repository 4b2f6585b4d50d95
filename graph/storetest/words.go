package storetest

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"hearsay/graph"
	"hearsay/graph/internal/lists"
)

// commonWordsFindTheBestEntities has enough of them for each way that a store has to search, and for its longest kind of answer.
func commonWordsFindTheBestEntities(t *testing.T, store graph.Store) {
	if testing.Short() {
		t.Skip("it writes many entities")
	}
	all := make([]graph.Entity, 30_500)
	for i := range all {
		e := graph.Entity{ID: fmt.Sprintf("e%05d", i), Type: graph.Person, Rank: (len(all) - i) / 3, Said: i % 2}
		for _, term := range []struct {
			word string
			has  bool
		}{{"all", true}, {"also", i%7 == 0}, {"few", i%900 == 0}, {"high", i < 21_000}, {"low", i > 9000}, {"lower", i > 200}, {"more", i > 20_990}, {"most", i > 20_990}, {"mr", i > 20_990}} {
			if term.has {
				e.Terms = append(e.Terms, term.word)
			}
		}
		if i%4000 == 0 {
			e.Type = graph.Place
		}
		all[i] = e
	}
	for some := range slices.Chunk(all, 5000) {
		write(t, store, graph.Change{Entities: some})
	}
	id, after := func(e graph.Entity) string { return e.ID }, &graph.Position{Score: all[15_000].Rank, ID: all[15_000].ID}
	for _, words := range []string{"a", "al a als", "lowe", "m", "h m", "h l a", "f l", "als h", "a none", "mr"} {
		for _, query := range []graph.EntityQuery{{Limit: 10}, {Limit: 10, Types: []graph.EntityType{graph.Place}}, {Limit: 10, After: after}, {Limit: 10, Speakers: true}, {}} {
			if query.Words = ids(words); query.Limit == 0 && words != "a" && words != "h m" {
				continue
			}
			want := lists.Map(lists.Filter(all, func(e graph.Entity) bool {
				return (query.Types == nil || e.Type == graph.Place) && (query.After == nil || e.ID > after.ID) && (!query.Speakers || e.Said > 0) &&
					!slices.ContainsFunc(query.Words, func(word string) bool { return !strings.Contains(" "+strings.Join(e.Terms, " "), " "+word) })
			}), id)
			if query.Limit > 0 {
				want = want[:min(len(want), query.Limit)]
			}
			equal(t, fmt.Sprintf("%+v", query), strings.Join(lists.Map(ask(t, store, graph.Queries.Entities, query), id), " "), strings.Join(want, " "))
		}
	}
}
