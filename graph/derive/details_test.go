package derive_test

import (
	"slices"
	"testing"

	"hearsay/graph"
	"hearsay/graph/derive"
)

func dollars(value float64, text string) graph.Amount {
	return graph.Amount{Value: value, Currency: "USD", Text: text}
}

// acts writes each link that passes a filter as its subject and its acts, in order.
func (w world) acts(filter graph.Filter) (all []string) {
	for _, link := range w.links(filter).Links {
		line := must(w.Entity(w.t.Context(), link.Subject)).Name + ":"
		for _, act := range link.Acts {
			if line += " " + string(act.Act); act.Status != graph.StatusStated {
				line += "(" + string(act.Status) + ")"
			}
		}
		all = append(all, line)
	}
	return slices.Sorted(slices.Values(all))
}

func TestALinkListsItsActsAndDistinctAmountsAndAddsNothingUp(t *testing.T) {
	onBothStores(t, func(t *testing.T, w world) {
		noCurrency := article("c", "Norvik/O FUNDS:paid Ana Ruiz/P $5000 on 2011")
		noCurrency.Claims[0].Amount.Currency = ""
		for _, reading := range []graph.Reading{
			noCurrency,
			article("a", "Norvik/O FUNDS:paid Ana Ruiz/P $5000 on 2011-03", "Norvik/O OWNS Kestrel Docks/O 19.5%"),
			article("b", `Norvik/O FUNDS:bribed Ana Ruiz/P $90000 over "a licence" alleged on 2012`, "Norvik/O OWNS:bought Kestrel Docks/O 51%"),
			article("d", "Norvik/O FUNDS:lent Ana Ruiz/P $7 denied"),
		} {
			w.add(reading)
		}
		link := w.link(graph.Funds)
		equal(t, link.Acts, []graph.LinkAct{
			{Act: graph.ActPaid, Status: graph.StatusStated, Date: "2011-03"},
			{Act: graph.ActBribed, Status: graph.StatusAlleged, Date: "2012"},
			{Act: graph.ActLent, Status: graph.StatusDenied},
		})
		equal(t, link.Amounts, []graph.Amount{dollars(90000, "$90000"), dollars(5000, "$5000")})
		equal(t, link.Dates, []string{"2011-03", "2012"})
		equal(t, link.Matters, []string{"a licence"})
		equal(t, w.link(graph.Owns).Shares, []float64{51, 19.5})
		w.add(article("e", "Norvik/O FUNDS Ana Ruiz/P denied"))
		equal(t, w.acts(graph.Filter{Predicates: []graph.Predicate{graph.Funds}}), []string{"Norvik: paid(contested) bribed(contested) lent(denied)"})
	})
}

func court() []graph.Reading {
	return []graph.Reading{
		published(article("a", `Ana Ruiz/P INVOLVED_IN:charged case over "conspiracy to commit wire fraud"`, "Ana Ruiz/P INVOLVED_IN:disputed case",
			`Bo Lind/P INVOLVED_IN:investigated case over "wire fraud"`, "Bo Lind/P INVOLVED_IN:charged case denied"), "Quay Post", "2012-02-01"),
		published(article("b", `Ana Ruiz/P INVOLVED_IN:cleared case over "defrauding investors"`, "Norvik/O FUNDS:bribed Bo Lind/P $5000"), "Coast Courier", "2013-05-01"),
		published(article("c", "Ana Ruiz/P INVOLVED_IN:arrested case on 2012-01-30", "Lumen Bank/O FUNDS:lent Norvik/O $2000000"), "Coast Courier", "2014-01-01"),
	}
}

var steps = graph.Filter{Predicates: []graph.Predicate{graph.InvolvedIn}}

func TestAPartysStepsInOneMatterMakeOneCase(t *testing.T) {
	onBothStores(t, func(t *testing.T, w world) {
		for _, reading := range court() {
			w.add(reading)
		}
		equal(t, w.acts(steps), []string{"Ana Ruiz: arrested charged disputed cleared", "Bo Lind: investigated charged(denied)"})

		w.add(article("d", `Ana Ruiz/P INVOLVED_IN:convicted case over "drunken driving"`))
		equal(t, w.acts(steps)[:3], []string{"Ana Ruiz: arrested", "Ana Ruiz: charged disputed cleared", "Ana Ruiz: convicted"})
		equal(t, len(must(w.Suggestions(t.Context(), derive.Page{})).Items), 2)
	})
}

func TestACaseFollowsItsPartyThroughMergesAndSplits(t *testing.T) {
	onBothStores(t, func(t *testing.T, w world) {
		w.add(append(court(), article("d", `Mirela Voss/P INVOLVED_IN:sued case over "fraud"`))...)
		w.decide(derive.Request{Kind: graph.Merge, Entities: w.ids("Ana Ruiz", "Mirela Voss")})
		equal(t, w.acts(steps)[0], "Ana Ruiz: arrested charged sued disputed cleared")
		w.undo(0)
		w.decide(derive.Request{Kind: graph.Split, Entities: w.ids("Ana Ruiz"), Documents: []string{court()[1].ID}})
		equal(t, w.acts(steps)[:2], []string{"Ana Ruiz: arrested charged disputed", "Ana Ruiz: cleared"})
	})
}

func TestEachPartyToACaseHasItsOwn(t *testing.T) {
	reading := article("a", "Ana Ruiz/P INVOLVED_IN:convicted case", "Bo Lind/P INVOLVED_IN:cleared case")
	reading.Claims[1].Object = reading.Claims[0].Object
	newWorld(t, reading).shows(all, "Ana Ruiz INVOLVED_IN Case against Ana Ruiz: stated 1", "Bo Lind INVOLVED_IN Case against Bo Lind: stated 1")
}

func TestFiltersByActStepAmountDocumentAndReview(t *testing.T) {
	onBothStores(t, func(t *testing.T, w world) {
		w.add(court()...)
		w.decide(derive.Request{Kind: graph.Confirm, Claim: w.claim(graph.InvolvedIn, "Ruiz was arrested").ID})
		const whole, bribe, loan = "Ana Ruiz: arrested charged disputed cleared", "Norvik: bribed", "Lumen Bank: lent"
		for _, c := range []struct {
			filter graph.Filter
			want   []string
		}{
			{graph.Filter{Acts: []graph.Act{graph.ActBribed}}, []string{bribe}},
			{graph.Filter{Acts: []graph.Act{graph.ActCharged}}, nil},
			{graph.Filter{Steps: []graph.Act{graph.ActCharged}}, []string{whole}},
			{graph.Filter{Steps: []graph.Act{graph.ActCleared}, Acts: []graph.Act{graph.ActLent}}, []string{whole, loan}},
			{graph.Filter{LeastAmount: 5001}, []string{loan}},
			{graph.Filter{MostAmount: 5000}, []string{bribe}},
			{graph.Filter{Currency: "EUR"}, nil},
			{graph.Filter{Documents: []string{"unknown"}}, nil},
			{graph.Filter{Documents: []string{court()[2].ID}}, []string{"Ana Ruiz: arrested disputed cleared", loan}},
			{graph.Filter{Confirmed: true}, []string{"Ana Ruiz: arrested disputed cleared"}},
		} {
			equal(t, w.acts(c.filter), c.want)
			everyone := w.ids("Ana Ruiz", "Bo Lind", "Norvik")
			equal(t, len(must(w.Overview(t.Context(), c.filter, 0)).Links), len(c.want))
			equal(t, len(must(w.Adjacent(t.Context(), everyone, c.filter, 0)).Links), len(c.want))
			equal(t, len(must(w.Around(t.Context(), everyone, 1, c.filter)).Links), len(c.want))
		}
	})
}

func TestTheAnalystCorrectsActsAmountsAndSteps(t *testing.T) {
	onBothStores(t, func(t *testing.T, w world) {
		w.add(court()...)
		d := w.decide(derive.Request{Kind: graph.Correct, Claim: w.claim(graph.Funds, "bribed").ID, Details: graph.Details{Act: graph.ActPaid, Amount: graph.Amount{Value: 500}}})
		equal(t, d.Summary, "Corrected Norvik bribed Bo Lind (stated, $5000) to Norvik paid Bo Lind (stated, USD 500)")
		w.decide(derive.Request{Kind: graph.Correct, Claim: w.claim(graph.Funds, "bribed").ID, Clear: []string{"amount"}})
		equal(t, w.claim(graph.Funds, "bribed").Details, graph.Details{Act: graph.ActPaid})
		_, err := w.Decide(t.Context(), derive.Request{Kind: graph.Correct, Claim: w.claim(graph.Funds, "bribed").ID, Details: graph.Details{Act: graph.ActSued}})
		refused(t, err, graph.ErrInvalid, "those of FUNDS")

		w.decide(derive.Request{Kind: graph.Correct, Claim: w.claim(graph.InvolvedIn, "Ruiz was arrested").ID, Subject: derive.End{ID: w.find("Bo Lind").ID}})
		w.decide(derive.Request{Kind: graph.Correct, Claim: w.claim(graph.InvolvedIn, "Ruiz was charged").ID, Details: graph.Details{Act: graph.ActSued}})
		w.decide(derive.Request{Kind: graph.AddLink, Subject: derive.End{ID: w.find("Bo Lind").ID}, Predicate: graph.InvolvedIn, Details: graph.Details{Act: graph.ActSettled}})
		equal(t, w.acts(steps), []string{"Ana Ruiz: sued disputed cleared", "Bo Lind: investigated arrested charged(denied) settled"})
	})
}

func TestADecisionOnOneStepLeavesTheOthersOfItsSentence(t *testing.T) {
	reading := article("a", "Ana Ruiz/P INVOLVED_IN:arrested case")
	for _, step := range []graph.Act{graph.ActCharged, graph.ActConvicted} {
		other := reading.Claims[0]
		other.Act = step
		reading.Claims = append(reading.Claims, other)
	}
	w := newWorld(t, reading)
	for _, claim := range w.link(graph.InvolvedIn).Claims {
		if kind := map[graph.Act]graph.DecisionKind{graph.ActArrested: graph.Confirm, graph.ActConvicted: graph.Reject}[claim.Act]; kind != "" {
			w.decide(derive.Request{Kind: kind, Claim: claim.ID})
		}
	}
	equal(t, w.acts(all), []string{"Ana Ruiz: arrested charged"})
	equal(t, w.acts(graph.Filter{Confirmed: true}), []string{"Ana Ruiz: arrested"})
}

func TestATimelineHasItsTrueTotalAndEachDateOfALink(t *testing.T) {
	onBothStores(t, func(t *testing.T, w world) {
		undatedParts := article("b", "Dock Guard/O KILLED Omar Diallo/P on 2012-04-30")
		undatedParts.Claims[1].Date, undatedParts.Claims[2].Date = "", ""
		w.add(article("a", "Ana Ruiz/P MET Bo Lind/P on 1978", "Ana Ruiz/P MET Bo Lind/P on 2012-03", "Ana Ruiz/P LEADS Norvik/O"), undatedParts)
		for _, filter := range []graph.Filter{{}, {Origins: 1}} {
			page := must(w.Timeline(t.Context(), nil, filter, 1))
			equal(t, [2]int{len(page.Links), page.Total}, [2]int{1, 4})
		}
		equal(t, must(w.Timeline(t.Context(), w.ids("Omar Diallo"), all, 1)).Total, 2)
		equal(t, must(w.Timeline(t.Context(), nil, all, 0)).Links[0].Dates, []string{"1978", "2012-03"})
	})
}
