package storetest

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"hearsay/graph"
	"hearsay/graph/derive"
)

func searchSpeaksOneLanguage(t *testing.T, store graph.Store) {
	article := func(name, title, outlet, date string, lines ...string) graph.Reading {
		reading := Article(name, lines...)
		reading.Title, reading.Outlet, reading.Date = title, outlet, date
		return reading
	}
	g := derive.New(store)
	_, err := g.AddReadings(t.Context(),
		article("a", "Clinic fraud", "Reuters", "2019-03-01", "A doctor pleaded guilty to cheating Medicare. He told us so."),
		article("b", "Bribes at the port", "The Associated Press", "2020-06-02", "Ana Ruiz/P FUNDS Ørsted/O", "She pleaded guilty, and paid bribes."),
		article("c", "", "Harbour Daily News", "2021", "Guilty, he pleaded. The bribe was a kickback from the U.S. Navy."),
		article("d", "", "", "", "Norvik/O LOCATED_IN US/L", "Bribery and not theft."),
	)
	ok(t, err)
	found := func(query string) (names []string) {
		hits, err := g.SearchText(t.Context(), query, 0)
		ok(t, err)
		for _, hit := range hits {
			names = append(names, hit.Document.Name)
		}
		return names
	}
	for query, want := range map[string]string{
		`pleaded guilty`: "a b c", `"pleaded guilty"`: "a b", `“pleaded guilty” -Medicare`: "b", `pleaded NOT "pleaded guilty"`: "c",
		`bribe`: "b c", `"bribe"`: "c", `brib*`: "b c d", `pay`: "b", `orsted`: "b", `ØRSTED`: "b", `and not`: "d",
		`guilty medicare OR kickbacks`: "a c", `(doctor AND medicare) OR theft`: "a d", `guilty -(doctor OR kickback)`: "b", `-guilty`: "d",
		`theft OR -pleaded OR doctor`: "a d", `title:bribe`: "b", `title:(fraud OR port)`: "a b", `title:cli*`: "a", `bribe -title:port`: "c",
		`outlet:AP`: "b", `outlet:"harbour daily"`: "c", `outlet:reu* OR theft`: "a d", `guilty -outlet:reuters`: "b c",
		`date:2019`: "a", `date:2020..`: "b c", `guilty date:..2020-05`: "a", `date:2021-04`: "c", `-date:2019..2020`: "c d", `absent date:2019`: "",
		`entity:"Ana Ruiz"`: "b", `entity:Ruiz OR entity:Norvik`: "b d", `guilty -entity:Ruiz`: "a c",
		`USA`: "c d", `united states navy`: "c", `us`: "a d", `...`: "",
	} {
		equal(t, query, slices.Sorted(slices.Values(found(query))), strings.Fields(want))
	}
	equal(t, "a title first, then the word as typed", found("bribe OR bribery"), ids("b d c"))

	for query, want := range map[string]string{`"pleaded guilty" bribe`: "pleaded guilty|bribes", `entity:Ørsted -doctor`: "Ørsted"} {
		hits, err := g.SearchText(t.Context(), query, 1)
		ok(t, err)
		var marked []string
		for _, match := range hits[0].Matches {
			marked = append(marked, string([]rune(hits[0].Snippet)[match.Start:match.End]))
		}
		equal(t, "the marks of "+query, strings.Join(marked, "|"), want)
	}
	countries, err := g.Search(t.Context(), "USA", nil, 1)
	ok(t, err)
	equal(t, "a country by a name that no article has", len(countries) == 1 && countries[0].Type == graph.Place, true)
	_, err = g.SearchText(t.Context(), "entity:Nobody", 0)
	equal(t, "an unknown entity is refused", errors.Is(err, graph.ErrNotFound), true)
}
