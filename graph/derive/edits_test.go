package derive_test

import (
	"fmt"
	"testing"

	"hearsay/graph"
	"hearsay/graph/derive"
)

func (w world) lapsed() (reasons []string) {
	for _, d := range must(w.Lapsed(w.t.Context())) {
		reasons = append(reasons, fmt.Sprint(d.Kind, ": ", d.Lapsed))
	}
	return reasons
}

func (w world) article(reading graph.Reading) derive.Article {
	return must(w.Article(w.t.Context(), reading.ID))
}

const (
	funding = "Norvik/O FUNDS Harbour Party/O"
	backing = "Ana Ruiz/P SUPPORTS Dock Guard/O"
)

// work makes a note, a link from a quote, a confirmation, a split by article and an edit, all in one article.
func (w world) work(first graph.Reading) {
	w.add(article("other", "Ana Ruiz/P OPPOSES Dock Guard/O"))
	w.ingest("/news/a", first)
	quote, here := w.claim(graph.Funds, "funds"), []string{first.ID}
	for _, request := range []derive.Request{
		{Kind: graph.AddNote, Documents: here, Note: "ring the author"},
		{
			Kind: graph.AddLink, Subject: derive.End{ID: quote.Subject}, Predicate: graph.Pressures, Object: derive.End{ID: quote.Object},
			Documents: here, Start: quote.Start + 7, End: quote.End - 1,
		},
		{Kind: graph.Confirm, Claim: quote.ID},
		{Kind: graph.Split, Entities: w.ids("Ana Ruiz"), Documents: here},
		{Kind: graph.EditDocument, Documents: here, Outlet: "Quay Post"},
	} {
		w.decide(request)
	}
}

func TestWorkFollowsTheUnchangedSentencesOfAnEditedFile(t *testing.T) {
	for name, lines := range map[string][2][]string{
		"a line is appended":       {{story, funding, backing}, {story, funding, backing, "More follows."}},
		"a line is put first":      {{story, funding, backing}, {"Updated at noon.", story, funding, backing}},
		"the file is a few words":  {{funding, backing}, {funding, backing, "More follows."}},
		"all the rest is replaced": {{story, funding, backing}, {backing, "Nothing else is as it was.", funding}},
	} {
		t.Run(name, func(t *testing.T) {
			onBothStores(t, func(t *testing.T, w world) {
				w.work(article("a", lines[0]...))
				edited := article("a", lines[1]...)
				w.ingest("/news/a", edited)
				equal(t, must(w.Stats(t.Context())).Documents, 2)
				equal(t, must(w.Notes(t.Context()))[0].Document, edited.ID)
				added := w.claim(graph.Pressures, "")
				equal(t, []string{added.Document, added.Quote, added.Outlet}, []string{edited.ID, "funds Harbour Party", "Quay Post"})
				equal(t, w.link(graph.Funds).Confirmed, true)
				equal(t, w.link(graph.Supports).Subject == w.link(graph.Opposes).Subject, false)
				equal(t, w.lapsed(), nil)
				for range 5 {
					w.undo(0)
				}
				w.shows(graph.Filter{Confirmed: true})
				equal(t, w.link(graph.Supports).Subject, w.link(graph.Opposes).Subject)
			})
		})
	}
}

func TestWorkThatCannotFollowIsListedAsLapsed(t *testing.T) {
	onBothStores(t, func(t *testing.T, w world) {
		first := article("a", story, funding, backing)
		w.work(first)
		w.ingest("/news/a", article("a", story, "It is false that", funding, backing))
		const changed = "the sentence has changed, or its article is gone"
		equal(t, w.lapsed(), []string{"confirm: " + changed, "add-link: " + changed})
		equal(t, w.link(graph.Funds).Confirmed, false)
		equal(t, must(w.Decisions(t.Context(), derive.Page{})).Items[2].Lapsed, changed)

		w.ingest("/news/a")
		equal(t, len(w.lapsed()), 5)
		w.ingest("/news/a", first)
		equal(t, w.lapsed(), nil)
		equal(t, w.link(graph.Funds).Confirmed, true)
	})
}

func TestADecisionOnAnEntityLapsesWhenNoArticleHasIt(t *testing.T) {
	onBothStores(t, func(t *testing.T, w world) {
		w.ingest("/news/a", article("a", funding, backing))
		w.decide(derive.Request{Kind: graph.Rename, Entities: w.ids("Norvik"), Name: "Norvik AS"})
		w.decide(derive.Request{Kind: graph.AddNote, Link: w.link(graph.Funds).ID, Note: "ask again"})
		w.decide(derive.Request{Kind: graph.AddNote, Entities: w.ids("Ana Ruiz"), Note: "ask again"})
		w.ingest("/news/a", article("a", backing))
		equal(t, w.lapsed(), []string{"note: the link is not in the graph any more", "rename: no article has this Norvik any more"})
	})
}

func TestARemovedArticleThatComesBackEditedIsListed(t *testing.T) {
	w, first := newWorld(t), article("a", story, funding)
	w.ingest("/news/a", first)
	w.decide(derive.Request{Kind: graph.RemoveDocument, Documents: []string{first.ID}})
	equal(t, w.lapsed(), nil)
	w.ingest("/news/a", article("a", story, funding, "More follows."))
	equal(t, w.lapsed(), []string{"remove-document: the article's file has changed, and its new version is in the graph"})
}

func TestAnUploadThatReplacesAnotherKeepsTheWorkOnIt(t *testing.T) {
	onBothStores(t, func(t *testing.T, w world) {
		first, corrected := article("a", story, funding, backing), article("a", story, funding)
		w.add(first)
		w.decide(derive.Request{Kind: graph.Confirm, Link: w.link(graph.Funds).ID})
		w.decide(derive.Request{Kind: graph.Confirm, Link: w.link(graph.Supports).ID})
		w.decide(derive.Request{Kind: graph.AddNote, Documents: []string{first.ID}, Note: "ring the author"})
		w.add(corrected)
		w.decide(derive.Request{Kind: graph.RemoveDocument, Documents: []string{first.ID}})
		w.shows(graph.Filter{Confirmed: true}, "Norvik FUNDS Harbour Party: stated 1")
		equal(t, must(w.Notes(t.Context()))[0].Document, corrected.ID)
		equal(t, w.lapsed(), []string{"confirm: the article was removed"})
	})
}

// The page's "Replace the older" removes the first upload once the second is in.
func TestEveryKindOfWorkOutlivesTheReplacementOfAnUpload(t *testing.T) {
	const bare, wrong, vague, twice = "Smith/P OWNS Tarvo/O", "Bo Lind/P ARMS Dock Guard/O", "two guards/G ATTACKED Norvik/O", "Bo Lind/P MET Ida Berg/P"
	for name, opening := range map[string][]string{"a copy of the older": {story}, "too short to be a copy": {}} {
		t.Run(name, func(t *testing.T) {
			onBothStores(t, func(t *testing.T, w world) {
				lines := append(opening, funding, backing, bare, wrong, vague, twice)
				first, corrected := article("a", lines...), article("a", append([]string{"Corrected at noon."}, lines...)...)
				w.add(article("b", "Tom Smith/P LEADS Kestrel Docks/O", "Bo Lind/P WORKS_FOR Kestrel Docks/O"))
				w.work(first)
				guards, meeting := w.link(graph.Attacked).Subject, w.claim(graph.Met, "met")
				for _, request := range []derive.Request{
					{Kind: graph.Merge, Entities: []string{w.link(graph.Leads).Subject, w.link(graph.Owns).Subject}},
					{Kind: graph.Reject, Link: w.link(graph.Arms).ID},
					{Kind: graph.Correct, Claim: w.claim(graph.Attacked, "attacked").ID, Stance: graph.Alleged},
					{Kind: graph.Rename, Entities: []string{guards}, Name: "the night watch"},
					{Kind: graph.Split, Entities: w.ids("Bo Lind"), Mentions: []graph.MentionRef{{Document: first.ID, Span: graph.Span{Start: meeting.Start, End: meeting.Start + len("Bo Lind")}}}},
				} {
					w.decide(request)
				}
				before := sentences(w.links(all))

				w.add(corrected)
				w.decide(derive.Request{Kind: graph.RemoveDocument, Documents: []string{first.ID}})
				w.shows(all, before...)
				equal(t, w.lapsed(), nil)
				equal(t, must(w.Notes(t.Context()))[0].Document, corrected.ID)
				equal(t, w.article(corrected).Outlet, "Quay Post")
				equal(t, w.link(graph.Funds).Confirmed, true)
				equal(t, must(w.Entity(t.Context(), guards)).ID, w.link(graph.Attacked).Subject)
				equal(t, w.link(graph.Owns).Subject, w.link(graph.Leads).Subject)
				equal(t, w.link(graph.Supports).Subject == w.link(graph.Opposes).Subject, false)
				met, worker := w.link(graph.Met), w.link(graph.WorksFor).Subject
				equal(t, met.Subject == worker || met.Object == worker, false)
			})
		})
	}
}

func TestAMergedSurnameAndAViewOfItOutliveAnEdit(t *testing.T) {
	onBothStores(t, func(t *testing.T, w world) {
		const bare, vague = "Smith/P FUNDS Harbour Party/O", "two guards/G ATTACKED Norvik/O"
		first := article("a", story, bare, vague, backing)
		w.add(article("b", "Tom Smith/P OWNS Kestrel Docks/O"))
		w.ingest("/news/a", first)
		guards, ana := w.link(graph.Attacked).Subject, w.find("Ana Ruiz").ID
		w.decide(derive.Request{Kind: graph.Merge, Entities: []string{w.link(graph.Owns).Subject, w.link(graph.Funds).Subject}})
		must(w.SaveView(t.Context(), graph.View{
			Name: "docks", Entities: []string{guards, ana}, Positions: map[string][2]float64{guards: {1, 2}},
			Camps: []graph.Camp{{Name: "ours", Entities: []string{guards}}}, Filter: graph.Filter{Documents: []string{first.ID}},
		}))
		var edited graph.Reading
		for i := 0; edited.ID == "" || edited.ID < first.ID; i++ { // one that leaves the old text the first of its copies, until it goes
			edited = article("a", story, bare, vague, fmt.Sprint("Update ", i, "."))
		}
		w.ingest("/news/a", edited)

		equal(t, w.link(graph.Funds).Subject, w.link(graph.Owns).Subject)
		now, saved := w.link(graph.Attacked).Subject, must(w.Views(t.Context()))[0]
		equal(t, must(w.Entity(t.Context(), guards)).ID, now)
		equal(t, saved.Redirects, map[string]string{guards: now})
		equal(t, []any{saved.Entities[0], saved.Camps[0].Entities, saved.Positions[now]}, []any{now, []string{now}, [2]float64{1, 2}})
		equal(t, [][]string{saved.Missing, saved.Filter.Documents}, [][]string{{"Ana Ruiz"}, {edited.ID}})
		equal(t, w.lapsed(), nil)
	})
}

func TestTheAnalystSetsAnArticlesTitleDateAndOutlet(t *testing.T) {
	onBothStores(t, func(t *testing.T, w world) {
		first, copied := published(article("a", story, funding), "Wire", "2011"), published(article("b", story, funding), "Courier", "2013")
		w.ingest("/news/a", first)
		w.add(copied)
		shown := func(reading graph.Reading) []string {
			a := w.article(reading)
			return []string{a.Title, a.Date, a.Outlet, a.Claims[0].Published, a.Claims[0].Outlet}
		}
		edit := derive.Request{Kind: graph.EditDocument, Documents: []string{first.ID}, Title: "Zebras ahoy", Date: "2012-02-09", Clear: []string{"outlet"}}
		equal(t, w.decide(edit).Summary, "Gave a the title “Zebras ahoy”, the date “2012-02-09” and no outlet")
		equal(t, shown(first), []string{"Zebras ahoy", "2012-02-09", "", "2012-02-09", ""})
		equal(t, shown(copied), []string{"", "2013", "Courier", "2013", "Courier"})
		equal(t, must(w.SearchDocuments(t.Context(), "zebras")), []string{first.ID})

		_, err := w.Decide(t.Context(), edit)
		refused(t, err, graph.ErrInvalid, "changes nothing")
		edit.Date = "2012-02-31"
		_, err = w.Decide(t.Context(), edit)
		refused(t, err, graph.ErrInvalid, "not in the calendar")

		again := reread(first)
		again.Document = w.article(first).Document
		w.add(again)
		backup := newWorld(t)
		equal(t, w.CopyTo(t.Context(), backup.Graph, nil), nil)
		equal(t, backup.article(first).Title, "Zebras ahoy")
		w.undo(0)
		equal(t, shown(first), []string{"", "2011", "Wire", "2011", "Wire"})
		w.ingest("/news/a")
		equal(t, must(w.Stats(t.Context())).Documents, 1)
	})
}

func TestCopiesOfAWireStoryGiveWhatOneCopyGives(t *testing.T) {
	onBothStores(t, func(t *testing.T, w world) {
		wire := func(i int) graph.Reading {
			return article(fmt.Sprint("copy ", i), story, "a terrorist group/G KILLED two guards/G by officials/G on 2012", "Smith/P FUNDS a terrorist group/G")
		}
		w.add(wire(0))
		one, group := w.links(all), w.link(graph.Killed).Subject
		for i := range 6 {
			w.add(wire(1+2*i), wire(2+2*i))
		}
		w.shows(all, sentences(one)...)
		equal(t, must(w.Stats(t.Context())).Entities, len(one.Entities)+1)
		equal(t, must(w.Entity(t.Context(), group)).Documents, 13)

		w.add(article("another story", "a terrorist group/G KILLED Ida Berg/P"))
		equal(t, must(w.Entity(t.Context(), group)).Documents, 13)
	})
}
