package report

import (
	"slices"

	"hearsay/graph"
	"hearsay/graph/analysis/cases"
	"hearsay/graph/export/internal/selection"
	"hearsay/graph/internal/english"
	"hearsay/graph/internal/sets"
	"hearsay/graph/wording"
)

// reading words the claims of one quote, without a full stop. Only what the analyst confirmed is put in anyone's mouth.
func (r *Report) reading(claims []graph.Evidence, style Style) (spans []Span) {
	var unchecked []graph.Evidence
	for _, claim := range claims {
		if claim.Review == "" {
			unchecked = append(unchecked, claim)
			continue
		}
		link := wording.Alone(claim)
		link.Claims = []graph.Evidence{claim}
		account := wording.Tell(link, r.index.Entity)
		spans = sentences(stopped(spans), worded(style, slices.Concat(account.Asserted, account.Denied)))
	}
	if unchecked == nil {
		return spans
	}
	return sentences(stopped(spans), worded(style, wording.ReadAs(unchecked, r.index.Entity)))
}

// denials groups some links' denials by their quote. Each link has its best one among the first, and the others follow.
func denials(entries ...*entry) (first, others [][]graph.Evidence) {
	var all []graph.Evidence
	for _, e := range entries {
		if e.Status != graph.StatusDenied {
			all = append(all, slices.DeleteFunc(slices.Clone(e.Claims), func(claim graph.Evidence) bool { return !denial(claim) })...)
		}
	}
	covered := sets.Set{}
	for _, group := range byPassage(all) {
		before := len(covered)
		for _, claim := range group {
			covered.Add(claim.Link + string(claim.Act))
		}
		if len(covered) > before {
			first = append(first, group)
		} else {
			others = append(others, group)
		}
	}
	return first, others
}

func (r *Report) entriesOf(claims []graph.Evidence) (entries []*entry) {
	for _, claim := range claims {
		if e := r.byID[claim.Link]; !slices.Contains(entries, e) {
			entries = append(entries, e)
		}
	}
	return entries
}

// parties lists those whom some claims tell of a charge against, or of wrongdoing by.
func parties(claims []graph.Evidence) (ids []string) {
	for _, claim := range claims {
		if party := selection.Charged(wording.Alone(claim)); party != "" && !slices.Contains(ids, party) {
			ids = append(ids, party)
		}
	}
	return ids
}

// sequel gives the best claim for each answer and outcome in a party's cases, but for the steps that some claims tell already.
func (r *Report) sequel(party string, told []graph.Evidence) (answers, outcomes []graph.Evidence) {
	for _, c := range r.casesOf[party] {
		for _, step := range c.Steps {
			if step.Status == graph.StatusDenied || slices.ContainsFunc(told, func(claim graph.Evidence) bool { return slices.Contains(step.Claims, claim.ID) }) {
				continue
			}
			defined, _ := graph.InvolvedIn.Act(step.Act)
			switch best := r.bestOf(step.Claims)[0]; {
			case defined.Answer:
				answers = append(answers, best)
			case defined.Outcome:
				outcomes = append(outcomes, best)
			}
		}
	}
	return answers, outcomes
}

// bestOf looks up some claims, and sorts them.
func (r *Report) bestOf(ids []string) (claims []graph.Evidence) {
	for _, id := range ids {
		claims = append(claims, r.claims[id])
	}
	return r.bestFirst(claims)
}

// against is, in brief, what must stand beside some claims wherever they are told: their denials, and the answers and
// outcomes of their charges. cite gives each its number.
func (r *Report) against(claims []graph.Evidence, cite func(...graph.Evidence) []Span) (spans []Span) {
	first, _ := denials(r.entriesOf(claims)...)
	for _, group := range first {
		spans = sentences(spans, stopped(append(text(Dispute, wording.Credit(group[0], r.index.Entity)), cite(group...)...)))
	}
	for _, party := range parties(claims) {
		answers, outcomes := r.sequel(party, claims)
		spans = sentences(spans, r.steps(party, answers, Dispute, cite), r.steps(party, outcomes, Quiet, cite))
	}
	return spans
}

// steps lists some steps of a party's cases: "Ana Ruiz, as read: pleaded guilty [3]; was sentenced [4]."
func (r *Report) steps(party string, claims []graph.Evidence, style Style, cite func(...graph.Evidence) []Span) (spans []Span) {
	separator := english.Capital(wording.Name(r.index.Entity(party))) + ": "
	if slices.ContainsFunc(claims, func(claim graph.Evidence) bool { return claim.Review == "" }) {
		separator = english.Capital(wording.Name(r.index.Entity(party))) + ", as read: "
	}
	for _, claim := range claims {
		spans, separator = slices.Concat(spans, text(style, separator+stepPhrase(claim)), cite(claim)), "; "
	}
	return stopped(spans)
}

// stepPhrase follows the party's name, and hedges a step that is only alleged.
func stepPhrase(claim graph.Evidence) string {
	step := graph.Link{Predicate: graph.InvolvedIn, Status: graph.StatusStated, Acts: []graph.LinkAct{{Act: claim.Act, Status: graph.Status(claim.Stance)}}}
	return wording.OfLink(step, func(string) graph.Entity { return graph.Entity{} }).Phrase
}

// inCase reports whether the section on cases tells a link.
func inCase(e *entry) bool { return cases.Party(e.Link) != "" }

func uncited(...graph.Evidence) []Span { return nil }
