package questions

import (
	"cmp"
	"slices"
	"strings"

	"hearsay/graph"
	"hearsay/graph/internal/cases"
	"hearsay/graph/internal/lists"
	"hearsay/graph/internal/maybe"
	"hearsay/graph/internal/totals"
	"hearsay/graph/internal/wordforms"
	"hearsay/graph/internal/words"
)

// judge says whether a link's claims assert what a step asks, only deny it, or tell of something else.
func (s *search) judge(m match, step Step) match {
	assertions, denials := totals.BySide(m.link.Claims)
	if step.Denials {
		denials, assertions = append(denials, lists.Filter(assertions, func(c graph.Evidence) bool { return c.Act == graph.ActDisputed })...), nil
	}
	// Whoever is asked about as a denier is not the source of what they deny.
	asserted := step
	if s.query.Wants == Deniers {
		asserted.Source = End{}
	}
	assertions = lists.Filter(assertions, func(claim graph.Evidence) bool {
		return asserted.takes(claim, m.link) && s.credits(claim, asserted.Source)
	})
	denials = lists.Filter(denials, func(claim graph.Evidence) bool { return step.takes(claim, m.link) && s.credits(claim, step.Source) })
	switch {
	case len(assertions) > 0:
		m.kind, m.claims = Answering, assertions
	case len(denials) > 0:
		m.kind, m.claims = Denied, denials
	default:
		m.kind, m.claims = Related, m.link.Claims
	}
	return m
}

// credits reports whether a claim is the word of a speaker or an outlet, if one is named.
func (s *search) credits(claim graph.Evidence, source End) bool {
	return !source.named() || source.is(s.entity(maybe.Value(claim.Source))) || sameOutlet(claim.Outlet, source.Name) || sameOutlet(claim.Credit, source.Name)
}

// alsoMeets lists the acts that everyday speech counts as another. The empty act is a claim that gives none.
var alsoMeets = map[graph.Act][]graph.Act{
	graph.ActPaid:       {"", graph.ActBribed},
	graph.ActControls:   {"", graph.ActBought},
	graph.ActDesignated: {""},
}

func (s Step) takesAct(claim graph.Evidence) bool {
	switch {
	case s.Predicate == graph.Accuses && claim.Predicate != graph.Accuses:
		// A charge accuses too, but who "accuses" is not who prosecutes unless the question names the offence or wants the party.
		formal := claim.Act == graph.ActCharged || claim.Act == graph.ActSued
		return claim.Act == graph.ActAccused || formal && (s.Matter != "" || s.Find == "")
	case s.Predicate == graph.Prosecutes && s.Act == "":
		return claim.Act != graph.ActAccused && !claim.Answers()
	}
	bare := claim.Stance == graph.Denied && claim.Act == "" // a denial of any payment denies a bribe
	return s.Act == "" || claim.Act == s.Act || bare || slices.Contains(alsoMeets[s.Act], claim.Act)
}

func (s Step) takes(claim graph.Evidence, link graph.Link) bool {
	return s.takesFigures(&claim) && (s.Time == "" || link.Former == (s.Time == Former)) && s.takesMatter(claim, link)
}

// takesFigures asks about a claim's act, date and amount.
func (s Step) takesFigures(claim *graph.Evidence) bool {
	when, amount := cmp.Or(claim.Date, claim.Published), claim.Amount
	return (s.LeastAmount+s.MostAmount == 0 && s.Currency == "" || !amount.IsZero() && amount.Value >= s.LeastAmount &&
		(s.MostAmount == 0 || amount.Value <= s.MostAmount) && (s.Currency == "" || s.Currency == amount.Currency)) &&
		(s.From+s.To == "" || when != "" && when+"~" >= s.From && when <= s.To+"~") && s.takesAct(*claim)
}

// takesMatter goes by the claim's own matter, or else by those of its case, or else by its quote.
func (s Step) takesMatter(claim graph.Evidence, link graph.Link) bool {
	if s.Matter == "" {
		return true
	}
	told := cmp.Or(claim.Matter, strings.Join(link.Matters, "; "), claim.Quote)
	wanted, topics := cases.Topics(s.Matter), cases.Topics(told)
	if len(wanted) == 0 { // "conspiracy" is a topic of none
		return hasPhrase(told, s.Matter)
	}
	return !slices.ContainsFunc(wanted, func(topic string) bool { return !slices.Contains(topics, topic) })
}

func stems(text string) string {
	return " " + strings.Join(lists.Map(words.Split(text), wordforms.Stem), " ") + " "
}

func hasPhrase(text, phrase string) bool { return strings.Contains(stems(text), stems(phrase)) }

// preferPost keeps as answers the links that bear out a step's post. Where none does, one that
// gives no post at all still answers for a top post or for kin, and its sentence says no more than it does.
func preferPost(matches []match, step Step) []match {
	if step.Post == "" {
		return matches
	}
	bearsOut := func(claim graph.Evidence) bool { return isPost(cmp.Or(claim.Post, claim.Quote), step.Post) }
	silent := func(claim graph.Evidence) bool {
		if step.Predicate == graph.FamilyOf {
			return !slices.ContainsFunc(split(claim.Quote), func(i item) bool {
				return slices.ContainsFunc(vocabulary().roles[i.lemma], func(s sense) bool { return s.predicate == graph.FamilyOf && s.post != "" })
			})
		}
		return claim.Post == "" && step.Predicate == graph.Leads && vocabulary().posts[step.Post] != nil
	}
	keep := bearsOut
	if !slices.ContainsFunc(ofKind(matches, Answering), func(m match) bool { return slices.ContainsFunc(m.claims, bearsOut) }) {
		keep = silent
	}
	return lists.Map(matches, func(m match) match {
		if kept := lists.Filter(m.claims, keep); len(kept) > 0 {
			m.claims = kept
		} else {
			m.kind = Related
		}
		return m
	})
}

// isPost reports whether a text has a post by any of its names. A vice president is not the president.
func isPost(text, post string) bool {
	for _, lesser := range []string{"vice", "deputy"} {
		if hasPhrase(text, lesser) && !hasPhrase(post, lesser) {
			return false
		}
	}
	parts := strings.Fields(strings.ToLower(post))
	for i, part := range parts {
		if same := vocabulary().posts[strings.Join(parts[i:], " ")]; same != nil {
			return slices.ContainsFunc(same, func(name string) bool { return hasPhrase(text, name) })
		}
		if !hasPhrase(text, part) {
			return false
		}
	}
	return true
}
