package derive_test

import (
	"fmt"
	"slices"
	"testing"

	"hearsay/graph"
	"hearsay/graph/derive"
	"hearsay/graph/storetest"
)

const (
	contested = "Norvik Shipping FUNDS Harbour Party: contested "
	leads     = "Ana Ruiz LEADS Norvik Shipping: stated 1"
	trains    = "Norvik Shipping TRAINS José Peña: alleged 1"
	weak      = "Norvik Shipping OWNS Kestrel Docks: stated 1"
)

func newsroom(t *testing.T) world {
	return newWorld(t,
		published(article("a", "Norvik Shipping/O FUNDS Harbour Party/O by Ida Berg/P", "Ana Ruiz/P LEADS Norvik Shipping/O on 2009 @0.9"), "Harbour Post", "2011-05-01"),
		published(article("b", story, "Norvik Shipping/O FUNDS Harbour Party/O alleged", "Norvik Shipping/O OWNS Kestrel Docks/O @0.21"), "Reuters", "2012"),
		article("c", "Norvik Shipping/O FUNDS Harbour Party/O denied by Ana Ruiz/P @0.9", "Norvik Shipping/O TRAINS José Peña/P alleged by U.S. officials/G on 2008-03"),
	)
}

func TestFilters(t *testing.T) {
	w := newsroom(t)
	for _, test := range []struct {
		filter graph.Filter
		want   []string
	}{
		{all, []string{contested + "2", leads, trains}},
		{graph.Filter{Types: []graph.EntityType{graph.Organization}}, []string{contested + "2"}},
		{only(graph.Leads), []string{leads}},
		{graph.Filter{Stances: []graph.Stance{graph.Stated, graph.Reported}}, []string{contested + "2", leads}},
		{graph.Filter{Statuses: []graph.Status{graph.StatusAlleged}}, []string{trains}},
		{graph.Filter{Origins: 2}, []string{contested + "2"}},
		{graph.Filter{Confidence: 0.92}, []string{contested + "2", trains}},
		{graph.Filter{Confidence: 0.2}, []string{contested + "2", leads, trains, weak}},
		{graph.Filter{Sources: w.ids("Ida Berg")}, []string{contested + "1"}},
		{graph.Filter{Sources: w.ids("Ana Ruiz")}, []string{contested + "2"}},
		{graph.Filter{Sources: []string{"x"}}, nil},
		{graph.Filter{Outlets: []string{"the harbour post"}}, []string{contested + "1", leads}},
		{graph.Filter{From: "2012-06"}, []string{contested + "1"}},
		{graph.Filter{From: "2008-03-31", To: "2009"}, []string{leads, trains}},
	} {
		w.shows(test.filter, test.want...)
		norvik := w.ids("Norvik Shipping")
		for _, sub := range []graph.Subgraph{
			must(w.Neighbours(t.Context(), norvik[0], test.filter, derive.Page{})),
			must(w.Adjacent(t.Context(), norvik, test.filter, 9)),
			must(w.Around(t.Context(), norvik, 1, test.filter)),
			must(w.Overview(t.Context(), test.filter, 0)),
		} {
			equal(t, slices.Sorted(slices.Values(sentences(sub))), slices.Sorted(slices.Values(test.want)))
		}
	}
	equal(t, w.links(graph.Filter{Sources: w.ids("Ida Berg")}).Links[0].Omitted, 1)
	_, err := w.Links(t.Context(), graph.Filter{From: "May"}, derive.Page{})
	refused(t, err, graph.ErrInvalid, `date "May"`)
	_, err = w.Links(t.Context(), all, derive.Page{Cursor: "x"})
	refused(t, err, graph.ErrInvalid, "cursor")
}

func TestNeighboursComeStrongestFirstInPages(t *testing.T) {
	w := newsroom(t)
	norvik := w.find("Norvik Shipping")
	first := must(w.Neighbours(t.Context(), norvik.ID, all, derive.Page{Limit: 1}))
	equal(t, []any{names(first.Entities), first.Total}, []any{[]string{"Norvik Shipping", "Harbour Party"}, 3})
	rest := must(w.Neighbours(t.Context(), norvik.ID, all, derive.Page{Cursor: first.Next, Limit: 2}))
	equal(t, []any{sentences(rest), rest.Next}, []any{[]string{trains, leads}, ""})
	equal(t, sentences(must(w.Adjacent(t.Context(), []string{norvik.ID}, graph.Filter{Stances: []graph.Stance{graph.Stated}}, 1))), []string{leads})
	equal(t, len(must(w.Around(t.Context(), w.ids("Ana Ruiz"), 2, all)).Entities), 4)
}

func TestEvidenceHasItsQuoteEndsSourceAndDocument(t *testing.T) {
	w := newsroom(t)
	sub := must(w.WithEvidence(t.Context(), w.links(only(graph.Trains)), all))
	claim := sub.Links[0].Claims[0]
	quote := []rune(claim.Quote)
	equal(t, []string{
		claim.Quote, string(quote[claim.SubjectSpan.Start:claim.SubjectSpan.End]), string(quote[claim.ObjectSpan.Start:claim.ObjectSpan.End]),
		sub.Sources[0].Name, sub.Documents[0].Name,
	}, []string{"Norvik Shipping allegedly trains José Peña, U.S. officials said.", "Norvik Shipping", "José Peña", "U.S. officials", "c"})
	equal(t, sentences(must(w.SingleSourced(t.Context(), all, derive.Page{}))), []string{trains})
	equal(t, sentences(must(w.Timeline(t.Context(), nil, all, 0))), []string{trains, leads})
	equal(t, sentences(must(w.Timeline(t.Context(), w.ids("Ana Ruiz"), all, 0))), []string{leads})
}

func TestALinkWithVeryManyClaimsIsPagedWithItsDenialFirst(t *testing.T) {
	if testing.Short() {
		t.Skip("stores over a thousand articles")
	}
	const claim, reports = "Norvik/O FUNDS Kestrel/O", 1100
	readings := []graph.Reading{article("no", claim+" denied")}
	for i := range reports {
		readings = append(readings, article(fmt.Sprint(i), claim))
	}
	w := newWorld(t, readings...)
	id, seen := w.links(all).Links[0].ID, map[string]bool{}
	for page := (derive.Page{Limit: 600}); ; {
		sub := must(w.Link(t.Context(), id, all, page))
		equal(t, []any{sub.Total, sub.Links[0].Origins, sub.Links[0].Claims[0].Stance == graph.Denied}, []any{reports + 1, reports, page.Cursor == ""})
		for _, evidence := range sub.Links[0].Claims {
			seen[evidence.ID] = true
		}
		if page.Cursor = sub.Next; sub.Next == "" {
			break
		}
	}
	equal(t, len(seen), reports+1)
}

func TestSearchForgivesCaseAccentsAndSlips(t *testing.T) {
	w := newsroom(t)
	for query, want := range map[string][]string{
		"norv": {"Norvik Shipping"}, "SHIPPING nor": {"Norvik Shipping"}, "jose pena": {"José Peña"}, "us off": {"U.S. officials"},
		"Norvek": {"Norvik Shipping"}, "Novrik Shiping": {"Norvik Shipping"}, "harbor": {"Harbour Party"}, "zzz": nil, `"* (`: nil, "": nil,
	} {
		if got := names(must(w.Search(t.Context(), query, nil, 0))); !slices.Equal(got, want) {
			t.Errorf("%q found %q, want %q", query, got, want)
		}
	}
	equal(t, must(w.Search(t.Context(), "norv", []graph.EntityType{graph.Person}, 0)), nil)
	_, err := w.Find(t.Context(), "Norvik Lines")
	refused(t, err, graph.ErrNotFound, "the nearest are: Norvik Shipping (Organization, 3 articles")
}

func TestTextSearchShowsTheWordsAndLeavesOutRemovedArticles(t *testing.T) {
	w := newsroom(t)
	hit := must(w.SearchText(t.Context(), "PENA trains", 0))[0]
	equal(t, string([]rune(hit.Snippet)[hit.Matches[1].Start:hit.Matches[1].End]), "Peña")
	equal(t, string([]rune(must(w.Article(t.Context(), hit.Document.ID)).Text)[hit.Start:hit.End]), hit.Snippet)
	w.decide(derive.Request{Kind: graph.RemoveDocument, Documents: []string{hit.Document.ID}})
	equal(t, must(w.SearchText(t.Context(), "pena", 0)), nil)
}

func TestArticlesLeadBackToTheGraph(t *testing.T) {
	w := newsroom(t)
	var order []string
	documents := must(w.Documents(t.Context(), w.find("Harbour Party").ID, derive.Page{})).Items
	for _, document := range documents {
		order = append(order, document.Name)
	}
	equal(t, order, []string{"b", "a", "c"})
	equal(t, must(w.Article(t.Context(), documents[0].ID)).Mentions[0].Entity, w.find("Norvik Shipping").ID)
	equal(t, must(w.Together(t.Context(), w.ids("Ana Ruiz", "Harbour Party")))[0].Documents, 2)
	equal(t, must(w.Outlets(t.Context())), []derive.Count{{Name: "Harbour Post", Count: 1}, {Name: "Reuters", Count: 1}})
	equal(t, slices.Sorted(slices.Values(names(must(w.Sources(t.Context(), derive.Page{})).Items))), []string{"Ana Ruiz", "Ida Berg", "U.S. officials"})
}

func TestTheOverviewIsFullLinkedAndNotCrowdedByOutlets(t *testing.T) {
	archive := storetest.NewGenerator(60)
	var readings []graph.Reading
	for i := range 60 {
		name, letter := archive.Name(i)
		var lines []string
		for _, outlet := range []string{"Reuters", "CNN", "BBC", "Xinhua", "NBC", "AFP"} {
			lines = append(lines, fmt.Sprintf("%s/%c SUPPORTS %s/O", name, letter, outlet))
		}
		readings = append(readings, archive.Reading(i), article(name, lines...))
	}
	sub := must(newWorld(t, readings...).Overview(t.Context(), all, 10))
	equal(t, len(sub.Entities), 10)
	hubs := 0
	for _, entity := range sub.Entities {
		if entity.Hub() {
			hubs++
		}
		equal(t, slices.ContainsFunc(sub.Links, func(l graph.Link) bool { return l.Subject == entity.ID || l.Object == entity.ID }), true)
	}
	equal(t, hubs <= 2, true)
}

func TestViewsAreSavedReplacedAndDeleted(t *testing.T) {
	w := newWorld(t)
	must(w.SaveView(t.Context(), graph.View{Name: "b"}))
	must(w.SaveView(t.Context(), graph.View{Name: "a", Note: "old"}))
	saved := must(w.SaveView(t.Context(), graph.View{Name: "a", Filter: only(graph.Funds), State: []byte(`{"zoom":2}`)}))
	equal(t, w.DeleteView(t.Context(), "b"), nil)
	equal(t, must(w.Views(t.Context())), []graph.View{saved})
	refused(t, w.DeleteView(t.Context(), "b"), graph.ErrNotFound, `no saved view "b"`)
	_, err := w.SaveView(t.Context(), graph.View{Name: "c", State: []byte("{")})
	refused(t, err, graph.ErrInvalid, "cannot be saved")
}
