package assemble

import (
	"slices"
	"sort"

	"hearsay/graph"
)

// Rebuttal is a denial that only points back: "That is false", "She denies the allegations". Its span is its sentence.
type Rebuttal struct {
	Speaker    string
	Start, End int
	Confidence float64
}

// How far back, in code points, the denied sentence may end. A party answers what
// was said of it anywhere near; an onlooker's "that" is what was just said.
const (
	partyReach    = 900
	onlookerReach = 120
)

// addDenials gives each rebuttal the claims that it denies: those of the nearest sentence that has any.
// The assertion stays, with its own source, and the denial's quote runs from it to the rebuttal.
func (d *Draft) addDenials() {
	told := slices.Clone(d.Claims)
	slices.SortStableFunc(told, byStart)
	deniedAt, disputing := map[statement]int{}, map[int][]string{}
	for i, c := range d.Claims {
		if c.Stance == graph.Denied {
			deniedAt[c.statement()] = i
		}
	}
	for _, step := range d.Steps {
		if step.Act == graph.ActDisputed && step.Stance != graph.Denied {
			disputing[step.Start] = append(disputing[step.Start], step.Subject)
		}
	}
	for _, r := range d.Rebuttals {
		if slices.Contains(disputing[r.Start], r.Speaker) {
			r.Confidence = favoured(r.Confidence) // a party that disputes its wrongdoing most likely answers what was just told of it
		}
		upTo := sort.Search(len(told), func(i int) bool { return told[i].Start > r.Start })
		for _, c := range r.answers(told[:upTo], disputing[r.Start]) {
			c.Stance, c.Source, c.End = graph.Denied, &r.Speaker, max(c.End, r.End)
			c.Confidence *= r.Confidence
			if i, known := deniedAt[c.statement()]; !known {
				deniedAt[c.statement()], d.Claims = len(d.Claims), append(d.Claims, c)
			} else if c.Confidence > d.Claims[i].Confidence {
				d.Claims[i] = c
			}
		}
	}
}

// answers picks what a rebuttal denies from the claims before it. Parties are those whose wrongdoing its sentence disputes.
func (r Rebuttal) answers(before []Claim, parties []string) []Claim {
	var answered []Claim
	sentence, forSelf := -1, !slices.ContainsFunc(parties, func(id string) bool { return id != r.Speaker })
	for _, c := range slices.Backward(before) {
		if c.End < r.Start-partyReach || c.Start < sentence {
			break
		}
		if !c.deniable() || c.source() == r.Speaker || slices.Contains(parties, c.source()) {
			continue
		}
		concerned := c.concerns(r.Speaker) || slices.ContainsFunc(parties, c.concerns)
		if concerned || forSelf && c.End >= r.Start-onlookerReach && c.Object != r.Speaker {
			answered = append(answered, c)
			if c.Confidence >= graph.DefaultConfidence {
				sentence = c.Start
			}
		}
	}
	return answered
}

// deniable holds for hearsay, and for wrongdoing in the article's own voice. Its other statements are background.
func (c Claim) deniable() bool {
	definition := c.Predicate.Definition()
	act, _ := c.Predicate.Act(c.Act)
	wrongdoing := definition.Wrongdoing != "" || act.Wrongdoing != ""
	return definition.Deniable && c.Subject != "" && c.Stance != graph.Denied && (c.Stance != graph.Stated || wrongdoing)
}

// concerns reports whether a claim is about someone's own conduct, which its victim's is not.
func (c Claim) concerns(id string) bool {
	return c.Subject == id || c.Object == id && !c.Predicate.Definition().Victim
}
