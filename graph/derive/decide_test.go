package derive_test

import (
	"slices"
	"strings"
	"testing"

	"hearsay/graph"
	"hearsay/graph/derive"
	"hearsay/graph/storetest"
)

var all graph.Filter

func harbour() []graph.Reading {
	return []graph.Reading{
		article("a", "Norvik Shipping/O FUNDS Harbour Party/O by Ida Berg/P", "Ana Ruiz/P FOUNDED Norvik Shipping/O"),
		article("b", "Baltic Freight/O FUNDS Harbour Party/O denied by Ana Ruiz/P", "Ana Ruiz/P FOUNDED Baltic Freight/O"),
	}
}

func only(predicate graph.Predicate) graph.Filter {
	return graph.Filter{Predicates: []graph.Predicate{predicate}}
}

// reread is what a later model might make of a reading: other ids, spans and confidences.
func reread(reading graph.Reading) graph.Reading {
	reading.Model, reading.Entities = "later", slices.Clone(reading.Entities)
	reading.Mentions, reading.Claims = slices.Clone(reading.Mentions), slices.Clone(reading.Claims)
	for i := range reading.Entities {
		reading.Entities[i].ID += "x"
	}
	for i := range reading.Mentions {
		reading.Mentions[i].Entity += "x"
	}
	for i := range reading.Claims {
		claim := &reading.Claims[i]
		claim.Subject, claim.Object, claim.End, claim.Confidence = claim.Subject+"x", claim.Object+"x", claim.End-1, 0.9
		if claim.Source != nil {
			claim.Source = new(*claim.Source + "x")
		}
	}
	return reading
}

func TestEachDecisionTakesEffectSurvivesARereadAndCanBeUndone(t *testing.T) {
	const funds, denied, founded, foundedToo = "Norvik Shipping FUNDS Harbour Party: reported 1", "Baltic Freight FUNDS Harbour Party: denied 0",
		"Ana Ruiz FOUNDED Norvik Shipping: stated 1", "Ana Ruiz FOUNDED Baltic Freight: stated 1"
	funding := func(w world) graph.Link {
		id := w.links(graph.Filter{Statuses: []graph.Status{graph.StatusReported}}).Links[0].ID
		return must(w.Link(t.Context(), id, all, derive.Page{})).Links[0]
	}
	for name, test := range map[string]struct {
		request func(world) derive.Request
		want    []string
	}{
		"merge": {func(w world) derive.Request {
			return derive.Request{Kind: graph.Merge, Entities: w.ids("Norvik Shipping", "Baltic Freight")}
		}, []string{"Norvik Shipping FUNDS Harbour Party: contested 1", "Ana Ruiz FOUNDED Norvik Shipping: stated 2"}},
		"rename": {func(w world) derive.Request {
			return derive.Request{Kind: graph.Rename, Entities: w.ids("Baltic Freight"), Name: " BF "}
		}, []string{funds, founded, "BF FUNDS Harbour Party: denied 0", "Ana Ruiz FOUNDED BF: stated 1"}},
		"hide": {func(w world) derive.Request {
			return derive.Request{Kind: graph.Hide, Entities: w.ids("Ana Ruiz")}
		}, []string{funds, denied}},
		"reject a link": {func(w world) derive.Request {
			return derive.Request{Kind: graph.Reject, Link: funding(w).ID}
		}, []string{denied, founded, foundedToo}},
		"reject a claim": {func(w world) derive.Request {
			return derive.Request{Kind: graph.Reject, Claim: funding(w).Claims[0].ID}
		}, []string{denied, founded, foundedToo}},
		"correct": {func(w world) derive.Request {
			return derive.Request{Kind: graph.Correct, Claim: funding(w).Claims[0].ID, Predicate: graph.Supports, Stance: graph.Alleged}
		}, []string{"Norvik Shipping SUPPORTS Harbour Party: alleged 1", denied, founded, foundedToo}},
		"add a link": {func(w world) derive.Request {
			return derive.Request{Kind: graph.AddLink, Subject: derive.End{Name: "Bo Lind", Type: graph.Person}, Object: derive.End{ID: w.find("Ida Berg").ID}, Phrase: "knows"}
		}, []string{"Bo Lind RELATED_TO Ida Berg: stated 0", funds, denied, founded, foundedToo}},
		"remove a document": {func(world) derive.Request {
			return derive.Request{Kind: graph.RemoveDocument, Documents: []string{harbour()[1].ID}}
		}, []string{funds, founded}},
	} {
		t.Run(name, func(t *testing.T) {
			w := newWorld(t, harbour()...)
			before := storetest.Export(t, w.Graph)
			w.decide(test.request(w))
			w.shows(all, test.want...)
			undo := w.undo(0)
			equal(t, storetest.Export(t, w.Graph), before)
			w.undo(undo.ID)
			equal(t, w.add(reread(harbour()[0]), reread(harbour()[1])), derive.Tally{Replaced: 2})
			w.shows(all, test.want...)
		})
	}
}

func TestAMergeRedirectsExplainsItselfAndHoldsForNewArticles(t *testing.T) {
	w := newWorld(t, harbour()...)
	ids := w.ids("Norvik Shipping", "Baltic Freight")
	must(w.SaveView(t.Context(), graph.View{Name: "firms", Entities: ids[1:], Positions: map[string][2]float64{ids[1]: {1, 2}}}))
	w.decide(derive.Request{Kind: graph.AddNote, Entities: ids[1:], Note: "a shell?"})
	d := w.decide(derive.Request{Kind: graph.Merge, Entities: ids, Reason: "renamed in 2009"})
	equal(t, []string{d.Summary, d.Reason}, []string{"Merged Baltic Freight into Norvik Shipping", "renamed in 2009"})
	w.add(article("c", "Baltic Freight/O OWNS Kestrel Docks/O"), article("d", "Baltic Freight/O SUPPORTS Bo Lind/P"))

	merged := must(w.Entity(t.Context(), ids[1]))
	equal(t, []any{merged.ID, merged.Name, merged.Aliases, merged.Documents}, []any{ids[0], "Norvik Shipping", []string{"Baltic Freight"}, 4})
	equal(t, must(w.Redirects(t.Context(), ids)), map[string]string{ids[1]: ids[0]})
	equal(t, must(w.Merges(t.Context(), ids[0])), []derive.Merge{{Name: "Norvik Shipping", With: "Baltic Freight", Reason: "the analyst's decision 2", Documents: 1}})
	equal(t, must(w.Notes(t.Context()))[0].Entity, ids[0])
	saved := must(w.View(t.Context(), "firms"))
	equal(t, []any{saved.Entities, saved.Positions[ids[0]]}, []any{ids[:1], [2]float64{1, 2}})
}

func TestTheLaterOfTwoClashingDecisionsWins(t *testing.T) {
	w := newWorld(t, harbour()...)
	ids := w.ids("Norvik Shipping", "Baltic Freight")
	entities := func() int { return len(must(w.Entities(t.Context(), ids))) }
	w.decide(derive.Request{Kind: graph.NotSame, Entities: ids})
	w.decide(derive.Request{Kind: graph.Merge, Entities: ids})
	equal(t, entities(), 1)
	split := w.decide(derive.Request{Kind: graph.Split, Entities: ids[:1], Names: []string{"baltic freight"}})
	equal(t, entities(), 2)
	w.undo(split.ID)
	equal(t, entities(), 1)
}

func TestARulingGoesWithTheSurvivorOfAMergeAndTheRestOfASplit(t *testing.T) {
	w := newWorld(t, harbour()...)
	ids := w.ids("Norvik Shipping", "Baltic Freight")
	w.decide(derive.Request{Kind: graph.Rename, Entities: ids[1:], Name: "BF"})
	w.decide(derive.Request{Kind: graph.Merge, Entities: ids})
	equal(t, names(must(w.Entities(t.Context(), ids))), []string{"Norvik Shipping"})
	w.decide(derive.Request{Kind: graph.Rename, Entities: ids[:1], Name: "The Group"})
	w.decide(derive.Request{Kind: graph.Split, Entities: ids[:1], Names: []string{"Norvik Shipping"}})
	equal(t, names(must(w.Entities(t.Context(), ids))), []string{"Norvik Shipping", "The Group"})
}

func TestAnAliasFromOneArticleIsExplained(t *testing.T) {
	w := newWorld(t, article("a", "Norvik Shipping=Kestrel/O FUNDS Harbour Party/O"))
	equal(t, must(w.Merges(t.Context(), w.find("Kestrel").ID)), []derive.Merge{{Name: "Kestrel", With: "Norvik Shipping", Reason: "one article uses both"}})
}

func TestNotTheSameHoldsAgainstAnArticleThatWouldJoinThem(t *testing.T) {
	bridge := article("c", "Norvik Shipping=Baltic Freight/O OWNS Kestrel Docks/O")
	w := newWorld(t, harbour()...)
	ids := w.ids("Norvik Shipping", "Baltic Freight")
	w.decide(derive.Request{Kind: graph.NotSame, Entities: ids})
	w.add(bridge)
	equal(t, len(must(w.Entities(t.Context(), ids))), 2)
	equal(t, must(w.Suggestions(t.Context(), derive.Page{})).Items, nil)
	w.undo(0)
	// Without the decision they are joined, or at least suggested.
	equal(t, len(must(w.Entities(t.Context(), ids)))-len(must(w.Suggestions(t.Context(), derive.Page{})).Items), 1)
}

func TestASplitByDocumentsPartsNamesakes(t *testing.T) {
	a, b := article("a", "Ana Ruiz/P SUPPORTS Harbour Party/O"), article("b", "Ana Ruiz/P OPPOSES Harbour Party/O")
	w := newWorld(t, a, b)
	w.decide(derive.Request{Kind: graph.Split, Entities: w.ids("Ana Ruiz"), Documents: []string{b.ID}})
	w.add(reread(a), reread(b))
	if w.link(graph.Supports).Subject == w.link(graph.Opposes).Subject {
		t.Error("the namesakes are still one entity")
	}
	_, err := w.Find(t.Context(), "Ana Ruiz")
	refused(t, err, graph.ErrInvalid, "ambiguous")
}

func TestRenamingASourceRenamesItOnItsLinks(t *testing.T) {
	w := newWorld(t, harbour()[0])
	w.decide(derive.Request{Kind: graph.Rename, Entities: w.ids("Ida Berg"), Name: "Ida Holm"})
	w.decide(derive.Request{Kind: graph.Retype, Entities: w.ids("Ida Holm"), Type: graph.Organization})
	equal(t, w.links(only(graph.Funds)).Links[0].Sources, []string{"Ida Holm"})
	equal(t, w.find("Ida Berg").Type, graph.Organization)
}

func TestAConfirmedClaimCountsAtAnyCut(t *testing.T) {
	a := article("a", "Norvik Shipping/O FUNDS Harbour Party/O @0.21")
	w := newWorld(t, a)
	w.shows(all)
	w.decide(derive.Request{Kind: graph.Confirm, Claim: must(w.Article(t.Context(), a.ID)).Claims[0].ID})
	w.shows(graph.Filter{Confidence: 0.99}, "Norvik Shipping FUNDS Harbour Party: stated 1")
	equal(t, w.link(graph.Funds).Confirmed, true)
}

func TestRejectingAKillingClearsTheAccusedOfTheEventToo(t *testing.T) {
	w := newWorld(t, article("a", "Bo Lind/P KILLED Ida Berg/P on 2012-01-11"))
	killed := w.link(graph.Killed)
	w.decide(derive.Request{Kind: graph.Reject, Link: killed.ID, Reason: "misread"})
	w.shows(all, "Ida Berg INVOLVED_IN Killing of Ida Berg: stated 1")
	left := must(w.Link(t.Context(), killed.ID, all, derive.Page{})).Links[0]
	equal(t, []any{left.Status, left.Claims[0].Review, left.Claims[0].Note}, []any{graph.Status(""), graph.Rejected, "misread"})
	first := must(w.Rejected(t.Context(), derive.Page{Limit: 1}))
	equal(t, len(first.Links)+len(must(w.Rejected(t.Context(), derive.Page{Cursor: first.Next})).Links), 2)
}

func TestARejectionLeavesRelativesAndLaterArticlesAlone(t *testing.T) {
	w := newWorld(t, article("a", "Ana Ruiz=Ruiz/P FUNDS Harbour Party/O alleged", "Pablo Ruiz=Ruiz/P FUNDS Harbour Party/O"))
	w.decide(derive.Request{Kind: graph.Reject, Link: w.links(graph.Filter{Stances: []graph.Stance{graph.Alleged}}).Links[0].ID})
	w.shows(all, "Pablo Ruiz FUNDS Harbour Party: stated 1")
	w.add(article("b", "Ana Ruiz/P FUNDS Harbour Party/O"))
	w.shows(all, "Pablo Ruiz FUNDS Harbour Party: stated 1", "Ana Ruiz FUNDS Harbour Party: stated 1")
}

func TestAnAddedLinkQuotesItsArticleAndCanBeRejected(t *testing.T) {
	a := harbour()[0]
	w := newWorld(t, a)
	ids := w.ids("Ida Berg", "Harbour Party")
	w.decide(derive.Request{
		Kind: graph.AddLink, Subject: derive.End{ID: ids[0]}, Predicate: graph.MemberOf, Object: derive.End{ID: ids[1]},
		Documents: []string{a.ID}, Start: a.Claims[0].Start, End: a.Claims[0].End, Note: "known member",
	})
	claim := w.link(graph.MemberOf).Claims[0]
	equal(t, []any{claim.Review, claim.Note, claim.Quote[claim.SubjectSpan.Start:claim.SubjectSpan.End]}, []any{graph.Added, "known member", "Ida Berg"})
	w.decide(derive.Request{Kind: graph.Reject, Claim: claim.ID})
	w.shows(only(graph.MemberOf))
}

func TestAnAliasFileJoinsNamesPresentAndToCome(t *testing.T) {
	w := newWorld(t, harbour()...)
	d := must(w.ImportAliases(t.Context(), strings.NewReader("name,alias\nNorvik Group,Norvik Shipping\nNorvik Group,Baltic Freight;Kestrel Docks\nNobody Yet,Someone Else"), ""))
	equal(t, d.Summary, "Imported 4 aliases for 2 names")
	w.add(article("c", "Kestrel Docks/O FUNDS Harbour Party/O"))
	w.shows(only(graph.Funds), "Norvik Group FUNDS Harbour Party: contested 2")
	equal(t, must(w.Search(t.Context(), "Nobody", nil, 0)), nil)
	w.undo(0)
	equal(t, len(w.links(only(graph.Funds)).Links), 3)
}

func TestABadRequestSaysWhyAndLogsNothing(t *testing.T) {
	w := newWorld(t, harbour()...)
	ana, firm := w.find("Ana Ruiz").ID, derive.End{ID: w.find("Norvik Shipping").ID}
	for _, test := range []struct {
		request derive.Request
		class   error
		words   string
	}{
		{derive.Request{Kind: "shred"}, graph.ErrInvalid, "not a kind of decision"},
		{derive.Request{Kind: graph.Merge, Entities: []string{ana}}, graph.ErrInvalid, "two or more"},
		{derive.Request{Kind: graph.Merge, Entities: []string{ana, ana}}, graph.ErrInvalid, "one entity already"},
		{derive.Request{Kind: graph.Hide, Entities: []string{"x"}}, graph.ErrNotFound, `no entity "x"`},
		{derive.Request{Kind: graph.Rename, Entities: []string{ana}, Name: " "}, graph.ErrInvalid, "new name"},
		{derive.Request{Kind: graph.Retype, Entities: []string{ana}, Type: "Ship"}, graph.ErrInvalid, "Ship"},
		{derive.Request{Kind: graph.Split, Entities: []string{ana}, Names: []string{"Ana Ruiz"}}, graph.ErrInvalid, "leave nothing"},
		{derive.Request{Kind: graph.Split, Entities: []string{ana}, Names: []string{"Bo"}}, graph.ErrInvalid, "choose among Ana Ruiz"},
		{derive.Request{Kind: graph.Split, Entities: []string{ana}, Documents: []string{"x"}}, graph.ErrInvalid, "does not mention"},
		{derive.Request{Kind: graph.Reject}, graph.ErrInvalid, "which link or claim"},
		{derive.Request{Kind: graph.Confirm, Link: "x"}, graph.ErrNotFound, "no link"},
		{derive.Request{Kind: graph.AddLink, Subject: firm, Predicate: graph.Leads, Object: derive.End{ID: ana}}, graph.ErrInvalid, "LEADS cannot go from"},
		{derive.Request{Kind: graph.AddLink, Subject: firm, Object: derive.End{Name: "Bo"}}, graph.ErrInvalid, "the object needs"},
		{derive.Request{Kind: graph.AddLink, Subject: firm, Object: derive.End{ID: ana}, Documents: []string{harbour()[0].ID}, End: 9999}, graph.ErrInvalid, "not within"},
		{derive.Request{Kind: graph.RemoveDocument, Documents: []string{"x"}}, graph.ErrNotFound, "no document"},
		{derive.Request{Kind: graph.AddNote, Entities: []string{ana}}, graph.ErrInvalid, "empty"},
	} {
		_, err := w.Decide(t.Context(), test.request)
		refused(t, err, test.class, test.words)
	}
	_, err := w.Undo(t.Context(), 0, "")
	refused(t, err, graph.ErrNotFound, "no decision to undo")
	equal(t, must(w.Decisions(t.Context(), derive.Page{})).Items, nil)
}

func TestTheLogListsNewestFirstAndMarksWhatIsUndone(t *testing.T) {
	w := newWorld(t, harbour()[0])
	link := w.link(graph.Funds).ID
	w.decide(derive.Request{Kind: graph.AddNote, Link: link, Note: "ask again"})
	equal(t, must(w.Notes(t.Context()))[0].Link, link)
	w.undo(1)
	equal(t, must(w.Notes(t.Context())), nil)
	first := must(w.Decisions(t.Context(), derive.Page{Limit: 1}))
	second := must(w.Decisions(t.Context(), derive.Page{Cursor: first.Next}))
	equal(t, first.Items[0].Summary, "Undid decision 1: Noted on Norvik Shipping funds the Harbour Party")
	equal(t, []any{second.Items[0].Undone, second.Next}, []any{true, ""})
}

func TestAChangeToAHubTellsItsProgress(t *testing.T) {
	w := newWorld(t, article("one", "Norvik Shipping/O FUNDS Harbour Party/O"), article("two", "Norvik Shipping/O OWNS Kestrel Docks/O"))
	var told [][2]int
	ctx := derive.WithProgress(t.Context(), func(done, total int) { told = append(told, [2]int{done, total}) })
	must(w.Decide(ctx, derive.Request{Kind: graph.Hide, Entities: w.ids("Norvik Shipping")}))
	equal(t, told, [][2]int{{0, 2}})
}
