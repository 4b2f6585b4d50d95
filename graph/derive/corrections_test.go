package derive_test

import (
	"fmt"
	"slices"
	"testing"

	"hearsay/graph"
	"hearsay/graph/derive"
)

// parts writes each part in an event with its status and date, and its event's.
func (w world) parts() (all []string) {
	for _, link := range w.links(steps).Links {
		ends := must(w.Entities(w.t.Context(), []string{link.Subject, link.Object}))
		all = append(all, fmt.Sprintf("%s %s %v %s/%s", ends[0].Name, link.Status, link.Sources, link.Date, ends[1].Date))
	}
	return slices.Sorted(slices.Values(all))
}

func TestAnEventFollowsTheCorrectionOfItsStanceOrDate(t *testing.T) {
	onBothStores(t, func(t *testing.T, w world) {
		w.add(article("a", "Dock Guard/O ATTACKED Norvik/O on 2012-04-30"))
		event := w.links(steps).Links[0].Object
		correct := func(request derive.Request) {
			request.Kind, request.Claim = graph.Correct, w.claim(graph.Attacked, "").ID
			w.decide(request)
		}
		correct(derive.Request{Stance: graph.Alleged, Source: derive.End{Name: "Ida Berg", Type: graph.Person}})
		equal(t, w.parts(), []string{"Dock Guard alleged [Ida Berg] 2012-04-30/2012-04-30", "Norvik stated [] 2012-04-30/2012-04-30"})
		equal(t, len(must(w.Rejected(t.Context(), derive.Page{})).Links), 1)
		equal(t, w.claim(graph.Attacked, "").Corrected, true)

		correct(derive.Request{Date: "2012-05-01"})
		equal(t, w.parts(), []string{"Dock Guard alleged [Ida Berg] 2012-05-01/2012-05-01", "Norvik stated [] 2012-05-01/2012-05-01"})
		equal(t, must(w.Entity(t.Context(), event)).Date, "2012-05-01")

		correct(derive.Request{Clear: []string{"date", "source"}})
		equal(t, w.parts(), []string{"Dock Guard alleged [] /", "Norvik stated [] /"})
		equal(t, w.link(graph.Attacked).Date, "")
		_, err := w.Decide(t.Context(), derive.Request{Kind: graph.Correct, Claim: w.claim(graph.Attacked, "").ID, Date: "2012-02-31"})
		refused(t, err, graph.ErrInvalid, "not in the calendar")

		correct(derive.Request{Subject: derive.End{Name: "Bo Lind", Type: graph.Person}})
		equal(t, w.parts(), []string{"Norvik stated [] 2012-04-30/2012-04-30"})
		w.undo(0)
		w.decide(derive.Request{Kind: graph.Reject, Claim: w.claim(graph.Attacked, "").ID})
		equal(t, w.parts(), []string{"Norvik stated [] 2012-04-30/2012-04-30"})
	})
}

func TestALinkIsPartlyConfirmedUntilAllItsQuotesAre(t *testing.T) {
	onBothStores(t, func(t *testing.T, w world) {
		state := func() [2]bool { return [2]bool{w.link(graph.Funds).Confirmed, w.link(graph.Funds).PartlyConfirmed} }
		w.add(article("a", funding+" by Ida Berg/P"), article("b", funding+" by Bo Lind/P"))
		equal(t, state(), [2]bool{false, false})
		w.decide(derive.Request{Kind: graph.Correct, Claim: w.claim(graph.Funds, "Berg").ID, Stance: graph.Alleged})
		equal(t, state(), [2]bool{true, true})
		w.decide(derive.Request{Kind: graph.Confirm, Claim: w.claim(graph.Funds, "Lind").ID})
		equal(t, state(), [2]bool{true, false})
		w.add(article("c", funding))
		equal(t, state(), [2]bool{true, true})
	})
}

func TestAPostHasEndedOnlyIfItsLatestEvidenceSaysSo(t *testing.T) {
	onBothStores(t, func(t *testing.T, w world) {
		const post = "Ana Ruiz/P LEADS Kenya/L"
		for _, step := range []struct {
			line, date string
			ended      bool
		}{
			{post + " formerly", "2010", true},
			{post, "2012", false},
			{post + " formerly", "", false},
			{post + " formerly", "2014", true},
			{post + " on 2011", "2016", true},
		} {
			w.add(published(article(step.date, step.line), "", step.date))
			equal(t, w.link(graph.Leads).Former, step.ended)
		}
	})
}

func TestAnyNameOfOneArticleCanBeSplitOff(t *testing.T) {
	// The reader has taken Pablo Ruiz for Ana Ruiz.
	confused := func(lines ...string) graph.Reading {
		r := article("a", append([]string{backing, "Pablo Ruiz/P FUNDS Harbour Party/O"}, lines...)...)
		r.Mentions[2].Entity, r.Claims[1].Subject, r.Entities = r.Entities[0].ID, r.Entities[0].ID, slices.Delete(r.Entities, 2, 3)
		return r
	}
	want := []string{"Ana Ruiz SUPPORTS Dock Guard: stated 1", "Pablo Ruiz FUNDS Harbour Party: stated 1"}
	for _, name := range []string{"Pablo Ruiz", "Ana Ruiz"} {
		t.Run(name, func(t *testing.T) {
			onBothStores(t, func(t *testing.T, w world) {
				w.ingest("/news/a", confused())
				equal(t, w.find("Ana Ruiz").Aliases, []string{"Pablo Ruiz"})
				w.decide(derive.Request{Kind: graph.Split, Entities: w.ids("Ana Ruiz"), Names: []string{name}})
				w.shows(all, want...)
				equal(t, w.find("Ana Ruiz").Aliases, nil)

				w.ingest("/news/a", confused("More follows."))
				w.add(article("b", "Pablo Ruiz/P OWNS Norvik/O"))
				w.shows(all, append(want, "Pablo Ruiz OWNS Norvik: stated 1")...)
				equal(t, w.link(graph.Owns).Subject, w.link(graph.Funds).Subject)
				equal(t, w.lapsed(), nil)
				w.undo(0)
				equal(t, w.link(graph.Supports).Subject, w.link(graph.Funds).Subject)
			})
		})
	}
}

func TestTheNameOnShowCanBeSplitOffThoughNoArticleWritesItSo(t *testing.T) {
	w := newWorld(t, article("a", funding), article("b", funding), article("c", "Baltic Freight/O OWNS Kestrel Docks/O"))
	w.decide(derive.Request{Kind: graph.Merge, Entities: w.ids("Baltic Freight", "Norvik")})
	w.decide(derive.Request{Kind: graph.Rename, Entities: w.ids("Norvik"), Name: "Norvik (Kenya)"})
	d := w.decide(derive.Request{Kind: graph.Split, Entities: w.ids("Norvik"), Names: []string{"Norvik (Kenya)"}})
	equal(t, d.Summary, "Split Norvik from Norvik (Kenya)")
	equal(t, w.link(graph.Funds).Subject == w.link(graph.Owns).Subject, false)
}

func TestASingleMentionCanBeSplitOffWithItsClaims(t *testing.T) {
	onBothStores(t, func(t *testing.T, w world) {
		lines := []string{backing, "Ana Ruiz/P INVOLVED_IN:convicted case", funding + " by Ana Ruiz/P"}
		first := article("a", lines...)
		w.ingest("/news/a", first)
		ana := w.find("Ana Ruiz").ID
		split := func(mentions ...graph.Mention) error {
			request := derive.Request{Kind: graph.Split, Entities: []string{ana}}
			for _, m := range mentions {
				request.Mentions = append(request.Mentions, graph.MentionRef{Document: first.ID, Span: graph.Span{Start: m.Start, End: m.End}})
			}
			_, err := w.Decide(t.Context(), request)
			return err
		}
		refused(t, split(first.Mentions[1]), graph.ErrInvalid, "has no mention of Ana Ruiz")
		refused(t, split(first.Mentions[0], first.Mentions[2], first.Mentions[5]), graph.ErrInvalid, "leave nothing")
		equal(t, split(first.Mentions[2]), nil)
		for _, version := range []graph.Reading{reread(first), article("a", append([]string{"Updated at noon."}, lines...)...)} {
			w.ingest("/news/a", version)
			convict := w.link(graph.InvolvedIn).Subject
			equal(t, []bool{w.link(graph.Supports).Subject == ana, *w.claim(graph.Funds, "").Source == ana, convict == ana}, []bool{true, true, false})
			equal(t, w.article(version).Mentions[2].Entity, convict)
		}
	})
}

func TestAReadingMayWordItsOwnLinks(t *testing.T) {
	onBothStores(t, func(t *testing.T, w world) {
		reading := article("a", "Norvik/O RELATED_TO Lumen Bank/O")
		reading.Claims = append(reading.Claims, reading.Claims[0])
		reading.Claims[0].Phrase, reading.Claims[1].Phrase = "insures", "audits"
		w.add(reading)
		claims := w.article(reading).Claims
		w.decide(derive.Request{Kind: graph.Reject, Claim: claims[0].ID})
		link := w.link(graph.RelatedTo)
		equal(t, []string{link.Phrase, link.Claims[0].Reader}, []string{claims[1].Phrase, "test"})

		reading.Claims[0].Predicate = graph.Funds
		_, err := w.AddReadings(t.Context(), reading)
		refused(t, err, graph.ErrInvalid, "has a phrase")
	})
}
