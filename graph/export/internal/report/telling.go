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
		if !wording.Checked(claim) {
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

// bearing gives the cases of a party that bear on some claims: those that their articles tell of, if one has an
// answer or an outcome. Failing that it gives them all, and own is false.
func (r *Report) bearing(party string, claims []graph.Evidence) (found []cases.Case, own bool) {
	documents := sets.Set{}
	for _, claim := range claims {
		documents.Add(claim.Document)
	}
	for _, c := range r.casesOf[party] {
		if slices.ContainsFunc(c.Steps, func(step cases.Step) bool {
			return slices.ContainsFunc(step.Claims, func(id string) bool { return documents[r.claims[id].Document] })
		}) {
			found = append(found, c)
		}
	}
	if r.answered(found) {
		return found, true
	}
	return r.casesOf[party], false
}

// answered reports whether some cases have an answer or an outcome.
func (r *Report) answered(some []cases.Case) bool {
	answers, outcomes := r.sequel(some, nil)
	return len(answers)+len(outcomes) > 0
}

// mostDisputed is how many of a party's denials of wrongdoing stand beside one charge. Every acquittal does.
const mostDisputed = 2

// sequel gives the best claim for the answers and for the last outcome of each of some cases, but for the steps that some claims tell already.
func (r *Report) sequel(some []cases.Case, told []graph.Evidence) (answers, outcomes []graph.Evidence) {
	disputed := 0
	for _, c := range some {
		var last []graph.Evidence
		for _, step := range c.Steps {
			defined, _ := graph.InvolvedIn.Act(step.Act)
			if step.Status == graph.StatusDenied || !defined.Answer && !defined.Outcome {
				continue
			}
			if disputed += count(!defined.Outcome); disputed > mostDisputed && !defined.Outcome {
				continue
			}
			var best []graph.Evidence
			if !slices.ContainsFunc(told, func(claim graph.Evidence) bool { return slices.Contains(step.Claims, claim.ID) }) {
				best = r.bestOf(step.Claims)[:1]
			}
			if defined.Answer {
				answers, best = append(answers, best...), nil
			}
			if defined.Outcome {
				last = best
			}
		}
		outcomes = append(outcomes, last...)
	}
	return answers, outcomes
}

// bestOf looks up some claims, and sorts them.
func (r *Report) bestOf(ids []string) (claims []graph.Evidence) {
	for _, id := range ids {
		claims = append(claims, *r.claims[id])
	}
	return r.bestFirst(claims)
}

// against is, in brief, what must stand beside some claims wherever they are told: their denials, and the answers and
// outcomes of their charges. An outcome that is among those nearby is not repeated.
func (r *Report) against(claims, nearby []graph.Evidence, cite citer) (spans []Span) {
	first, _ := denials(r.entriesOf(claims)...)
	for _, group := range first {
		spans = sentences(spans, stopped(append(text(Dispute, wording.Credit(group[0], r.index.Entity)), cite(group...)...)))
	}
	charges := slices.DeleteFunc(slices.Clone(claims), graph.Evidence.Answers)
	for _, party := range parties(charges) {
		theirs, _ := r.bearing(party, claims)
		answers, _ := r.sequel(theirs, claims)
		_, outcomes := r.sequel(theirs, slices.Concat(claims, nearby))
		spans = sentences(spans, r.steps(party, answers, Dispute, cite), r.steps(party, outcomes, Quiet, cite))
	}
	return spans
}

// steps lists some steps of a party's cases: "Ana Ruiz, as read: pleaded guilty [3]; was sentenced [4]."
func (r *Report) steps(party string, claims []graph.Evidence, style Style, cite citer) (spans []Span) {
	separator := english.Capital(wording.Name(r.index.Entity(party))) + ": "
	if slices.ContainsFunc(claims, func(claim graph.Evidence) bool { return !wording.Checked(claim) }) {
		separator = english.Capital(wording.Name(r.index.Entity(party))) + ", as read: "
	}
	for _, claim := range claims {
		spans, separator = slices.Concat(spans, text(style, separator+stepPhrase(claim)), cite(claim)), "; "
	}
	return stopped(spans)
}

// stepPhrase follows the party's name, and hedges a step that is only alleged. Its matter tells it from the party's other cases.
func stepPhrase(claim graph.Evidence) string {
	step := graph.Link{Predicate: graph.InvolvedIn, Status: graph.StatusStated, Acts: []graph.LinkAct{{Act: claim.Act, Status: graph.Status(claim.Stance)}}}
	words := wording.OfLink(step, func(string) graph.Entity { return graph.Entity{} }).Phrase
	if claim.Matter != "" {
		words += " (" + claim.Matter + ")"
	}
	return words
}

// inCase reports whether the section on cases tells a link.
func inCase(e *entry) bool { return cases.Party(e.Link) != "" }

func uncited(...graph.Evidence) []Span { return nil }
