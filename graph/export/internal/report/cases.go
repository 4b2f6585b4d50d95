package report

import (
	"cmp"
	"slices"

	"hearsay/graph"
	"hearsay/graph/analysis/cases"
	"hearsay/graph/export/internal/plain"
	"hearsay/graph/internal/english"
	"hearsay/graph/wording"
)

const mostOfAParty = 3

var stepColumns = []Column{{"Date", 0.15}, {"Quote", 0.55}, {"Read as", 0.3}}

// caseSection gives each case whole, a row for each quote, so that a charge stands with its answer and outcome.
func (w *writing) caseSection() {
	all := slices.Clone(w.cases)
	weigh := func(c cases.Case) (weight float64) {
		for _, id := range c.Links {
			weight = max(weight, w.byID[id].weight)
		}
		return weight
	}
	slices.SortStableFunc(all, func(a, b cases.Case) int { return cmp.Compare(weigh(b), weigh(a)) })
	told, ofParty := 0, map[string]int{}
	for _, c := range all {
		if ofParty[c.Party]++; (!w.room(casesEnd) || ofParty[c.Party] > w.most(mostOfAParty)) && !slices.ContainsFunc(c.Links, func(id string) bool { return w.drawn[id] }) {
			continue
		}
		if told++; told == 1 {
			w.heading("Cases", "A charge is not a conviction. A case may have gone on since the last of these articles.")
		}
		w.putCase(c)
		w.tabled.Add(c.Links...)
	}
	w.cut(len(all)-told, "case")
}

func (w *writing) putCase(c cases.Case) {
	title := english.Capital(wording.Name(w.index.Entity(c.Party)))
	if len(w.casesOf[c.Party]) > 1 && len(c.Matters) > 0 {
		title += ": the matter of “" + clipped(plain.Inline(c.Matters[0]), shortTitle) + "”"
	}
	w.put(Block{Kind: Subheading, Spans: text(Plain, title)}, Block{Kind: Table, Columns: stepColumns})
	w.spent += 2
	var claims []graph.Evidence
	dates := map[passage]string{}
	for _, step := range c.Steps {
		best := w.bestOf(step.Claims)
		if claims = append(claims, best[0]); dates[passageOf(best[0])] == "" {
			dates[passageOf(best[0])] = dateOf(best[0].Date, best[0].Published)
		}
		// The same quote may say who took the step, and another may deny it.
		for _, wanted := range []func(graph.Evidence) bool{
			func(claim graph.Evidence) bool {
				return passageOf(claim) == passageOf(best[0]) && claim.Link != best[0].Link
			},
			func(claim graph.Evidence) bool { return denial(claim) != denial(best[0]) },
		} {
			if i := slices.IndexFunc(best, wanted); i > 0 {
				claims = append(claims, best[i])
			}
		}
	}
	for _, group := range byPassage(claims) {
		style := Plain
		if slices.ContainsFunc(group, func(claim graph.Evidence) bool { return denial(claim) || claim.Answers() }) {
			style = Dispute
		}
		date := cmp.Or(dates[passageOf(group[0])], dateOf(group[0].Date, group[0].Published))
		w.addRow(text(Plain, cmp.Or(date, "Undated")), append(quoted(group[0]), w.cite(group...)...), stopped(w.reading(group, style)))
	}
	if w.answered([]cases.Case{c}) {
		return
	}
	answers, outcomes := w.sequel(w.casesOf[c.Party], nil)
	spans := text(Quiet, "The program found no answer or outcome.")
	if elsewhere := w.steps(c.Party, append(answers, outcomes...), Plain, w.cite); elsewhere != nil {
		spans = sentences(text(Quiet, "Perhaps on another matter:"), elsewhere)
	}
	w.put(Block{Kind: Paragraph, Spans: spans})
}

// dateOf is a quote's own date or else, marked so, its article's.
func dateOf(own, published string) string {
	if own == "" && published != "" {
		return "Reported " + english.Date(published)
	}
	return english.Date(own)
}
