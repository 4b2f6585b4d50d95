package derive_test

import (
	"slices"
	"strings"
	"testing"

	"hearsay/graph"
	"hearsay/graph/derive"
	"hearsay/graph/storetest"
)

// retold is a re-read in which a later model sees something else in the same text.
func retold(reading graph.Reading, change func(*graph.Reading)) graph.Reading {
	reading = reread(reading)
	change(&reading)
	return reading
}

// shorten has a reading know an entity by its last word alone.
func shorten(r *graph.Reading, name string) {
	at := slices.IndexFunc(r.Entities, func(e graph.ReadingEntity) bool { return e.Name == name })
	cut := strings.LastIndex(name, " ") + 1
	r.Entities[at].Name = name[cut:]
	for i, mention := range r.Mentions {
		if mention.Entity == r.Entities[at].ID {
			r.Mentions[i].Start += cut
		}
	}
}

func (w world) sound() {
	w.t.Helper()
	equal(w.t, must(w.Check(w.t.Context())), nil)
}

func TestAVerdictHoldsWhenALaterModelReadsOtherwise(t *testing.T) {
	const funds = "Ana Ruiz/P FUNDS Harbour Party/O"
	stance := func(stance graph.Stance) func(*graph.Reading) {
		return func(r *graph.Reading) { r.Claims[0].Stance, r.Claims[0].Source = stance, nil }
	}
	for name, test := range map[string]struct {
		line    string
		verdict graph.DecisionKind
		change  func(*graph.Reading)
		want    []string
	}{
		"a rejected link, under a shorter name": {funds, graph.Reject, func(r *graph.Reading) { shorten(r, "Ana Ruiz") }, nil},
		"a rejected denial, as an assertion":    {funds + " denied", graph.Reject, stance(graph.Stated), nil},
		"a confirmed denial, as an assertion":   {funds + " denied", graph.Confirm, stance(graph.Stated), []string{"Ana Ruiz FUNDS Harbour Party: denied 0"}},
		"a confirmed allegation, as a fact":     {funds + " alleged by Ida Berg/P", graph.Confirm, stance(graph.Stated), []string{"Ana Ruiz FUNDS Harbour Party: alleged 1"}},
		"a confirmed assertion, as a denial":    {funds, graph.Confirm, stance(graph.Denied), []string{"Ana Ruiz FUNDS Harbour Party: contested 1"}},
		"a confirmed claim, missed": {
			funds + " by Ida Berg/P", graph.Confirm, func(r *graph.Reading) { r.Entities, r.Mentions, r.Claims = nil, nil, nil },
			[]string{"Ana Ruiz FUNDS Harbour Party: reported 1"},
		},
	} {
		t.Run(name, func(t *testing.T) {
			first := article("a", test.line)
			later := retold(first, test.change)
			w := newWorld(t, first)
			w.decide(derive.Request{Kind: test.verdict, Link: w.link(graph.Funds).ID})
			w.add(later)
			w.shows(all, test.want...)
			w.sound()
			w.undo(0)
			equal(t, storetest.Export(t, w.Graph), storetest.Export(t, newWorld(t, later).Graph))
		})
	}
}

func TestARejectionSparesALongerNameThatIsAnotherEntity(t *testing.T) {
	w := newWorld(t, article("a", "Norvik/O FUNDS Harbour Party/O alleged", "Norvik Foundation/O FUNDS Harbour Party/O"))
	w.decide(derive.Request{Kind: graph.Reject, Link: w.links(graph.Filter{Stances: []graph.Stance{graph.Alleged}}).Links[0].ID})
	w.shows(all, "Norvik Foundation FUNDS Harbour Party: stated 1")
}

func TestARejectionFollowsItsSentenceIntoCopiesAndEdits(t *testing.T) {
	version := func(name string, lines ...string) graph.Reading {
		return article(name, append([]string{story, "Ana Ruiz/P FUNDS Harbour Party/O"}, lines...)...)
	}
	first := version("a")
	w := newWorld(t, first, version("earlier copy"))
	w.decide(derive.Request{Kind: graph.Reject, Claim: must(w.Article(t.Context(), first.ID)).Claims[0].ID})
	w.shows(all)
	must(w.Remove(t.Context(), first.ID))
	w.add(version("a, edited", "Ana Ruiz/P FUNDS Harbour Party/O alleged"))
	w.shows(all, "Ana Ruiz FUNDS Harbour Party: alleged 1")
	w.sound()
	w.undo(0)
	equal(t, w.link(graph.Funds).Stances, map[graph.Stance]int{graph.Stated: 2, graph.Alleged: 1})
}

func TestAMergedSurnameStaysMergedWhenItsContextChanges(t *testing.T) {
	first := article("a", "Smith/P FUNDS Harbour Party/O")
	w := newWorld(t, first, article("b", "Tom Smith/P OWNS Kestrel Docks/O"))
	w.decide(derive.Request{Kind: graph.Merge, Entities: []string{w.link(graph.Owns).Subject, w.link(graph.Funds).Subject}})
	w.add(retold(first, func(r *graph.Reading) { shorten(r, "Harbour Party") }))
	equal(t, w.link(graph.Funds).Subject, w.link(graph.Owns).Subject)
	w.undo(0)
	w.sound()
}

func TestRejectingAnArrestOrAMeetingRejectsItsEvent(t *testing.T) {
	for predicate, kind := range map[graph.Predicate]graph.EventKind{graph.Prosecutes: graph.Arrest, graph.Met: graph.Meeting} {
		a := article("a", "Bo Lind/P PROSECUTES Ida Berg/P on 2012-01-11")
		a.Entities[2].Kind, a.Claims[0].Predicate, a.Claims[1].Role = kind, predicate, graph.Participant
		w := newWorld(t, a)
		w.decide(derive.Request{Kind: graph.Reject, Link: w.link(predicate).ID})
		w.shows(all)
	}
}

func TestAnAllegedRoleNeverBorrowsTheStatusOfAStatedOne(t *testing.T) {
	a := article("a", "Kenya/L KILLED Ida Berg/P alleged on 2012-01-11")
	scene := a.Claims[1]
	scene.Role, scene.Stance, scene.Confidence = graph.Location, graph.Stated, 0.6
	a.Claims = []graph.Claim{a.Claims[1], scene}
	link := newWorld(t, a).link(graph.InvolvedIn)
	equal(t, []any{link.Status, link.Role}, []any{graph.StatusStated, graph.Location})
}

func TestACorrectionKeepsItsCreditThroughAReread(t *testing.T) {
	const told = "Norvik/O FUNDS Harbour Party/O by Ida Berg/P told Reuters/O"
	a := article("a", told)
	w := newWorld(t, a, article("b", told))
	w.decide(derive.Request{Kind: graph.Correct, Claim: must(w.Article(t.Context(), a.ID)).Claims[0].ID, Stance: graph.Alleged})
	w.add(reread(a))
	equal(t, w.link(graph.Funds).Origins, 1)
}

func TestConfirmingARejectedAddedLinkBringsItBack(t *testing.T) {
	w := newWorld(t)
	w.decide(derive.Request{Kind: graph.AddLink, Subject: derive.End{Name: "Bo Lind", Type: graph.Person}, Object: derive.End{Name: "Ida Berg", Type: graph.Person}})
	claim := w.link(graph.RelatedTo).Claims[0].ID
	w.decide(derive.Request{Kind: graph.Reject, Claim: claim})
	w.decide(derive.Request{Kind: graph.Confirm, Claim: claim})
	w.shows(all, "Bo Lind RELATED_TO Ida Berg: stated 0")
}

func TestASavedViewFindsItsEntitiesAfterARereadChangesTheirIDs(t *testing.T) {
	first := article("a", "Ana Ruiz/P WORKS_FOR Norvik/O", "Smith/P FUNDS Harbour Party/O")
	w := newWorld(t, first, article("b", "Smith/P OWNS Kestrel Docks/O"))
	onScreen := func() []string { return []string{w.find("Ana Ruiz").ID, w.link(graph.Funds).Subject} }
	before := onScreen()
	must(w.SaveView(t.Context(), graph.View{Name: "donors", Entities: before, Positions: map[string][2]float64{before[0]: {1, 2}}}))
	w.add(retold(first, func(r *graph.Reading) {
		shorten(r, "Harbour Party")
		r.Claims = r.Claims[1:]
	}))
	equal(t, names(must(w.Entities(t.Context(), before))), []string{"Ana Ruiz", "Smith"})
	saved := must(w.View(t.Context(), "donors"))
	equal(t, []any{saved.Entities, saved.Positions[onScreen()[0]]}, []any{onScreen(), [2]float64{1, 2}})
}

func TestACorrectedDenialFollowsItsSentenceIntoAnEdit(t *testing.T) {
	const denial = "Ana Ruiz/P FUNDS Harbour Party/O denied by Ida Berg/P"
	first := article("a", story, denial)
	w := newWorld(t, first, article("b", "Ana Ruiz/P FUNDS Harbour Party/O"))
	for _, source := range []string{"Bo Lind", "Tom Hale"} {
		claims := w.link(graph.Funds).Claims
		standing := slices.IndexFunc(claims, func(e graph.Evidence) bool { return e.Review != graph.Rejected })
		w.decide(derive.Request{Kind: graph.Correct, Claim: claims[standing].ID, Source: derive.End{Name: source, Type: graph.Person}})
	}
	w.add(article("a, edited", story, denial))
	must(w.Remove(t.Context(), first.ID))
	link := w.link(graph.Funds)
	equal(t, []any{link.Status, link.Deniers}, []any{graph.StatusContested, []string{"Tom Hale"}})
	w.sound()
}
