package server

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"hearsay/graph"
	"hearsay/graph/analysis"
	"hearsay/graph/analysis/cases"
	"hearsay/graph/analysis/money"
	"hearsay/graph/analysis/picture"
	"hearsay/graph/analysis/stories"
)

func TestStoriesKeepUpWithAnIngestAndFilterOtherRoutes(t *testing.T) {
	onBothStores(t, func(t *testing.T, s *site) {
		sizes := func(query string) []int {
			return each(ask[shownStories](s, "GET /stories"+query, "").Items, func(story stories.Story) int { return story.Documents })
		}
		s.want("sizes", sizes(""), "[3]")
		s.withNews()
		s.want("sizes with the news", sizes(""), "[4 3 2]")
		s.want("sizes since 2019", sizes("?since=2019"), "[2]")

		found := ask[shownStories](s, "GET /stories", "")
		mine := found.Items[0]
		s.want("the largest", []string{s.names(mine.Actors[:2]...), mine.First, mine.Last}, "[[Ivo Marek Orecorp] 2015-03-01 2017-02-01]")
		lead := found.Links[slices.IndexFunc(found.Links, func(link shownLink) bool { return link.ID == mine.Lead })]
		s.want("its lead", []any{lead.Predicate, lead.Status, each(lead.Claims, func(c shownClaim) graph.Stance { return c.Stance })}, "[FUNDS contested [alleged denied]]")

		// An earlier article gives the story a new id, and the old one still leads to it.
		s.add(report("rumour", "2014-12-01", "", "Orecorp/O FUNDS:bribed Ivo Marek/P alleged"))
		s.want("its articles", ask[list[graph.Document]](s, "GET /documents?story="+mine.ID, "").Total, "5")
		s.want("the killing's money", ask[citing[money.Sum]](s, "GET /money?story="+found.Items[2].ID, "").Total, "0")
		s.want("a search's links", sentences(ask[graph.Subgraph](s, "GET /links?text=institute&predicate=WORKS_FOR&predicate=ARMS", "")),
			"[Samir Noor WORKS_FOR Atom Institute: stated]")
		s.want("links of a search that finds nothing", len(ask[graph.Subgraph](s, "GET /links?text=zebra", "").Links), "0")
	})
}

func TestASmallPictureHasDeedsAndSaysWhatItLeftOut(t *testing.T) {
	s := newSite(t, Options{}).withNews()
	drawn := ask[shownPicture](s, "GET /picture?limit=8", "")
	lines := each(drawn.Lines, func(line picture.Line) string { return s.names(line.Subject, line.Object) })
	if !slices.Contains(lines, "[Orecorp Ivo Marek]") || !slices.Contains(lines, "[Red Dawn Samir Noor]") || len(drawn.Nodes) > 8 ||
		drawn.LeftOut.Entities != drawn.Total-len(drawn.Entities) || drawn.LeftOut.Links == 0 {
		t.Errorf("it has the lines %v, and leaves out %+v", lines, drawn.LeftOut)
	}
}

func TestNoFilterPartsAChargeFromItsAcquittal(t *testing.T) {
	onBothStores(t, func(t *testing.T, s *site) {
		s.withNews()
		for _, query := range []string{"", "until=2015", "step=charged", "outlet=The+Courier", "entity={State Prosecutor}", "type=Person"} {
			found := ask[citing[cases.Case]](s, "GET /cases?"+query, "").Items
			s.want(query, each(found, func(c cases.Case) []string {
				return each(c.Steps, func(step cases.Step) string { return fmt.Sprint(step.Act, " ", step.Date, s.names(step.By...)) })
			}), "[[charged 2015-08[State Prosecutor] cleared 2017-01[]]]")
		}
		s.want("convictions", ask[citing[cases.Case]](s, "GET /cases?step=convicted", "").Total, "0")
		charge := ask[shownGraph](s, "GET /links?predicate=PROSECUTES&until=2015", "").Links
		s.want("the charge's answers", each(charge[0].Answers, func(a cases.Answer) graph.Act { return a.Act }), "[cleared]")
	})
}

func TestMoneyIsSortedAndFollowedButNotPastADenial(t *testing.T) {
	onBothStores(t, func(t *testing.T, s *site) {
		s.withNews()
		for route, want := range map[string]string{
			"/money?minAmount=1000&kind=payment":          "[0[Orecorp Ivo Marek]$500000 contested 0[Ivo Marek Blue Shell]$200000 stated 0[Blue Shell Rita Kovac]$90000 stated]",
			"/money?kind=stake":                           "[0[Tomas Reyl Orecorp]40% stated]",
			"/money?act=bribed":                           "[0[Orecorp Ivo Marek]$500000 contested]",
			"/money?entity={Blue Shell}&maxAmount=100000": "[0[Blue Shell Rita Kovac]$90000 stated]",
			"/money/trail?from=Blue+Shell":                "[1[Blue Shell Rita Kovac]$90000 stated 2[Rita Kovac Gold Yachts]$80000 denied]",
			"/money/trail?from=Blue+Shell&direction=in":   "[1[Ivo Marek Blue Shell]$200000 stated 2[Orecorp Ivo Marek]$500000 contested]",
			"/money/trail?from=Orecorp&depth=1":           "[1[Orecorp Ivo Marek]$500000 contested]",
		} {
			s.want(route, each(ask[citing[money.Sum]](s, "GET "+route, "").Items, func(sum money.Sum) string {
				return fmt.Sprint(sum.Step, s.names(sum.From, sum.To), sum.Figure, " ", sum.Status)
			}), want)
		}
	})
}

func TestAClaimSpreadsFromItsFirstReportToItsDenial(t *testing.T) {
	s := newSite(t, Options{}).withNews()
	link := ask[graph.Subgraph](s, "GET /links?act=bribed", "").Links[0]
	s.want("spread", each(ask[citing[analysis.Appearance]](s, "GET /links/"+link.ID+"/spread", "").Items, func(a analysis.Appearance) string {
		return a.Date[:7] + " " + string(a.Kind)
	}), "[2015-03 first 2015-04 repeat 2015-09 denial 2017-02 independent]")
}

func TestAStrayDenialOfBackgroundComesAfterRealDisputes(t *testing.T) {
	s := newSite(t, Options{}).withNews()
	for n := range 12 {
		s.add(report(strings.Repeat(fmt.Sprint("word", n, " "), 20), "", "", "Eva Lind/P MEMBER_OF Green League/O"))
	}
	s.add(report("ally", "", "", "Eva Lind/P MEMBER_OF Green League/O by Nils Dahl/P"), report("critic", "", "", "Eva Lind/P MEMBER_OF Green League/O denied by Karl Moen/P"))
	found := ask[citing[analysis.Dispute]](s, "GET /disputes", "").Items
	s.want("real", each(found, func(d analysis.Dispute) bool { return d.Real }), "[true true false]")
	s.want("who asserts it", found[2].Asserted.Text, "13 origins, one of them crediting Nils Dahl")
}

func TestReviewGoesOnFromTheMostHarmfulAsAnswersShortenIt(t *testing.T) {
	s := newSite(t, Options{}).withNews()
	first := ask[shownGraph](s, "GET /unchecked?limit=2", "")
	for _, link := range first.Links {
		s.want("who it would harm", s.names(link.Wrongdoer()), "[Ivo Marek]")
	}
	seen := 0
	for page := first; ; page = ask[shownGraph](s, "GET /unchecked?limit=2&cursor="+page.Next, "") {
		s.want("left to check", *page.Matching, fmt.Sprint(*first.Matching-seen))
		for _, link := range page.Links {
			ask[graph.Decision](s, "POST /decisions", fmt.Sprintf(`{"kind": "confirm", "link": %q}`, link.ID))
			seen++
		}
		if page.Next == "" {
			break
		}
	}
	s.want("checked", seen, fmt.Sprint(*first.Matching))
}

func TestAPathBeyondTheDepthNamesTheLimit(t *testing.T) {
	s := newSite(t, Options{}).withNews()
	for query, want := range map[string]string{"Rita+Kovac&depth=3": "0 true 3", "Rita+Kovac&depth=4": "1 false 4", "Norvik&depth=8": "0 false 8"} {
		found := ask[struct {
			Paths  []any
			Deeper bool
			Depth  int
		}](s, "GET /paths?limit=1&from=Tomas+Reyl&to="+query, "")
		s.want(query, fmt.Sprint(len(found.Paths), found.Deeper, found.Depth), want)
	}
}

func TestAStorysLeadHasItsMostReportedStepAndTheAnswerButNoStrayOne(t *testing.T) {
	s := newSite(t, Options{})
	for n, step := range []string{"investigated", "convicted", "disputed", "investigated"} {
		s.add(report(strings.Repeat(fmt.Sprint("word", n, " "), 20), "2020-01", "", "Eva Lind/P INVOLVED_IN:"+step+" case"))
	}
	s.want("the lead", ask[shownStories](s, "GET /stories?limit=1", "").Links[0].Words.Statement, "Eva Lind was investigated and denied wrongdoing")
}

func TestBackgroundThatOnlySourcesAssertIsARealDispute(t *testing.T) {
	s := newSite(t, Options{})
	s.add(report("speech", "", "", "Eva Lind/P FOUNDED Red Dawn/O alleged by Nils Dahl/P"), report("reply", "", "", "Eva Lind/P FOUNDED Red Dawn/O denied"))
	s.want("real", each(ask[citing[analysis.Dispute]](s, "GET /disputes", "").Items, func(d analysis.Dispute) bool { return d.Real }), "[true true]")
}

func TestAStoryFilterKeepsItsArticlesThroughDecisionsUntilTheStoriesAreListedAgain(t *testing.T) {
	onBothStores(t, func(t *testing.T, s *site) {
		articles := "GET /documents?story=" + ask[shownStories](s.withNews(), "GET /stories", "").Items[2].ID
		for _, link := range ask[graph.Subgraph](s, "GET /links?text=eastland", "").Links {
			ask[graph.Decision](s, "POST /decisions", fmt.Sprintf(`{"kind": "reject", "link": %q}`, link.ID))
		}
		s.want("after the rejections", ask[list[any]](s, articles, "").Total, "2")
		ask[shownStories](s, "GET /stories", "")
		s.want("after a new list", ask[list[any]](s, articles, "").Total, "1")
	})
}

func TestABriefListHasTheBestClaimsAndTheFiguresOfAll(t *testing.T) {
	s := newSite(t, Options{}).withNews()
	stances := func(link shownLink) []graph.Stance {
		return each(link.Claims, func(claim shownClaim) graph.Stance { return claim.Stance })
	}
	const route = "GET /disputes?predicate=FUNDS&since=2015"
	whole, brief := ask[citing[analysis.Dispute]](s, route, ""), ask[citing[analysis.Dispute]](s, route+"&brief=true", "")
	s.want("a whole dispute", stances(whole.Links[0]), "[denied alleged alleged]")
	s.want("a brief one", stances(brief.Links[0]), "[denied alleged]")
	s.want("its figures", []any{brief.Items, brief.Links[0].Stances}, fmt.Sprint([]any{whole.Items, whole.Links[0].Stances}))

	found := ask[citing[cases.Case]](s, "GET /cases?brief=true", "")
	var cited []string
	for _, link := range found.Links {
		cited = append(cited, each(link.Claims, func(claim shownClaim) string { return claim.ID })...)
	}
	named := each(found.Items[0].Steps, func(step cases.Step) string { return strings.Join(step.Claims, " and ") })
	slices.Sort(cited)
	slices.Sort(named)
	s.want("the claims of a charge and an acquittal", []any{len(named), named}, fmt.Sprint([]any{2, cited}))

	sums := ask[citing[money.Sum]](s, "GET /money?brief=true&minAmount=400000", "")
	s.want("a contested sum", []any{sums.Items[0].Status, sums.Items[0].Claims}, fmt.Sprint([]any{"contested", []string{sums.Links[0].Claims[0].ID}}))
}

func TestABriefEntityLeavesOutWhyItsNamesAreOne(t *testing.T) {
	s := newSite(t, Options{})
	s.add(report("deal", "", "", "Norvik Shipping=Norvik/O FUNDS Green League/O"))
	id := ask[graph.Subgraph](s, "GET /links", "").Links[0].Subject
	type page struct {
		Entity graph.Entity
		Merges []struct{ Name string }
	}
	s.want("in full", ask[page](s, "GET /entities/"+id, "").Merges, "[{Norvik Shipping}]")
	brief := ask[page](s, "GET /entities/"+id+"?brief=true", "")
	s.want("in brief", []any{brief.Entity.Name, brief.Merges}, "[Norvik []]")
}
