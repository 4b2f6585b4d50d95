package derive_test

import (
	"testing"

	"hearsay/graph"
	"hearsay/graph/derive"
	"hearsay/graph/storetest"
)

const story = "The harbour board met on a wet night in the old customs house, where members argued for hours over dredging, berths, " +
	"pilots and the price of a new crane, before anyone raised the matter of who had paid for the spring campaign."

func (w world) ingest(path string, readings ...graph.Reading) derive.Tally {
	var ids []string
	for _, reading := range readings {
		must(w.Add(w.t.Context(), derive.Arrival{Input: path, Reading: reading}))
		ids = append(ids, reading.ID)
	}
	return must(w.FinishInputs(w.t.Context(), derive.Finished{Input: derive.Input{Path: path, Stamp: "1"}, Documents: ids}))
}

func TestReadingTwiceChangesNothing(t *testing.T) {
	w := newWorld(t)
	w.ingest("/a", harbour()...)
	before := must(w.Stats(t.Context()))
	w.ingest("/a", harbour()...)
	w.ingest("/a", graph.Reading{Document: harbour()[0].Document}, graph.Reading{Document: harbour()[1].Document})
	equal(t, must(w.Stats(t.Context())), before)
	equal(t, []int{before.Documents, before.Entities, before.Links, before.Claims}, []int{2, 5, 4, 4})
	equal(t, must(w.Stored(t.Context(), []string{harbour()[0].ID, "x"})), map[string]string{harbour()[0].ID: "test"})
}

func TestAChangedFileReplacesItsReadingUnlessAnotherFileHoldsIt(t *testing.T) {
	w, old, changed := newWorld(t), harbour()[0], harbour()[1]
	twin := graph.Reading{Document: old.Document}
	twin.Name = "z"
	w.ingest("/a", old)
	w.ingest("/z", twin)
	equal(t, w.EachReading(t.Context(), func(reading graph.Reading) error { w.add(reread(reading)); return nil }), nil)
	equal(t, w.ingest("/a", changed).Removed, 0)
	equal(t, must(w.Article(t.Context(), old.ID)).Name, "z")
	equal(t, w.ingest("/z").Removed, 1)
	equal(t, storetest.Export(t, w.Graph), storetest.Export(t, newWorld(t, changed).Graph))
}

func TestSkipsAreListedUntilTheInputIsMended(t *testing.T) {
	w := newWorld(t)
	w.ingest("/a", harbour()...)
	broken := derive.Input{Path: "/a", Stamp: "2", Skipped: []derive.Skip{{Input: "a", Place: "row 1", Cause: "empty"}, {Input: "a", Cause: "cut short"}}}
	equal(t, w.SkipInput(t.Context(), broken), nil)
	input, _, err := w.Input(t.Context(), "/a")
	equal(t, must(input, err), broken)
	stats := must(w.Stats(t.Context()))
	equal(t, []int{stats.Skipped, stats.Documents}, []int{2, 2})
	first := must(w.Skipped(t.Context(), derive.Page{Limit: 1}))
	equal(t, append(first.Items, must(w.Skipped(t.Context(), derive.Page{Cursor: first.Next})).Items...), broken.Skipped)
	w.ingest("/a", harbour()...)
	equal(t, must(w.Skipped(t.Context(), derive.Page{})).Items, nil)
}

func TestABadReadingIsRefusedWithItsBatch(t *testing.T) {
	w, bad := newWorld(t), harbour()[1]
	bad.Claims[0].End = 9999
	_, err := w.AddReadings(t.Context(), harbour()[0], bad)
	refused(t, err, graph.ErrInvalid, "b: claim 1 lies outside the text")
	equal(t, must(w.Stats(t.Context())).Documents, 0)
}

func TestCopiesAndCreditsCountWithTheReportThatTheyRepeat(t *testing.T) {
	const claim = "Norvik Shipping/O FUNDS Harbour Party/O"
	wire := published(article("wire", story, claim, "The board did not vote."), "Reuters", "2012-02-01")
	w := newWorld(t,
		wire,
		published(article("cut", story, claim), "Harbour Post", "2012-02-02"),
		published(article("credit", claim+" by Ida Berg/P told Reuters/O"), "Coast Herald", "2012-02-03"),
		published(article("own", "A second look.", claim), "Coast Herald", "2012-03-01"),
		published(article("no", claim+" denied by Ana Ruiz/P told Reuters/O"), "", "2012-04-01"),
	)
	link := w.link(graph.Funds)
	equal(t, []int{link.Documents, link.Origins, link.DenialOrigins}, []int{4, 2, 1})
	var repeats []string
	for _, evidence := range link.Claims {
		repeats = append(repeats, evidence.Repeats)
	}
	equal(t, repeats, []string{"", "", wire.ID, wire.ID, ""}) // the denial, then by date
	equal(t, must(w.Article(t.Context(), wire.ID)).Copies[0].Name, "cut")
	must(w.Remove(t.Context(), wire.ID))
	equal(t, w.link(graph.Funds).Origins, 3)
}

func TestAccountsOfOneHappeningAreOneEvent(t *testing.T) {
	w := newWorld(t,
		article("a", "Bo Lind/P KILLED Ida Berg/P on 2012-01", "Norvik Shipping/O ATTACKED Kestrel Docks/O on 2012-01-11"),
		article("b", "Ana Ruiz/P KILLED Ida Berg/P on 2012-01-11", "Norvik Shipping/O ATTACKED Kestrel Docks/O on 2012-01-12"),
		article("c", "Bo Lind/P KILLED Ida Berg/P on 1999", "Harbour Party/O ATTACKED Kestrel Docks/O on 2012-01-12"),
	)
	events := map[string]int{}
	for _, event := range must(w.ListEntities(t.Context(), []graph.EntityType{graph.Event}, derive.Page{})).Items {
		events[event.Kind+" "+event.Date] = event.Documents
	}
	equal(t, events, map[string]int{"killing 2012-01-11": 2, "killing 1999": 1, "attack 2012-01-11": 1, "attack 2012-01-12": 2})
}
