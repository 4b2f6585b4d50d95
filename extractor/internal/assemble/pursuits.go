package assemble

import (
	"slices"

	"hearsay/graph"
)

const (
	// mostParties is how many "the case" can have before the article may be about several.
	mostParties      = 3
	pursuitCertainty = 0.9
	// longestQuote is in code points.
	longestQuote = 900
)

// addPursuits ties "The FBI investigated the case" to the parties of the case that the article is about.
func (d *Draft) addPursuits() {
	slices.SortStableFunc(d.Steps, byStart)
	steps := slices.DeleteFunc(slices.Clone(d.Steps), func(step Claim) bool { return !step.inProceedings() || !d.named(step.Subject) })
	for _, pursuit := range d.Pursuits[:min(len(d.Pursuits), mostPursuits)] {
		upTo, _ := slices.BinarySearchFunc(steps, pursuit.Start+1, func(step Claim, at int) int { return step.Start - at })
		told := steps[:upTo]
		if !d.named(pursuit.Subject) || slices.ContainsFunc(told, func(step Claim) bool { return step.Subject == pursuit.Subject }) {
			continue
		}
		for _, party := range partiesTo(pursuit.Act, told) {
			c := pursuit
			c.Predicate, c.Object, c.Happening = graph.Prosecutes, party, false
			c.Confidence *= pursuitCertainty
			for _, step := range told {
				if step.Subject == party && c.End-step.Start <= longestQuote {
					c.Start = step.Start // so that the quote names the party
				}
			}
			d.Claims = append(d.Claims, c)
		}
	}
}

// mostPursuits bounds the work on a very long text.
const mostPursuits = 200

// partiesTo are those whose step the article opens with, and not others from its background. A judge sentences only the sentenced.
func partiesTo(act graph.Act, steps []Claim) []string {
	if act == graph.ActSentenced || act == graph.ActConvicted || act == graph.ActArrested {
		steps = slices.DeleteFunc(slices.Clone(steps), func(step Claim) bool { return step.Act != act })
	}
	var parties []string
	for _, step := range steps {
		if step.Act == steps[0].Act && !slices.Contains(parties, step.Subject) {
			if parties = append(parties, step.Subject); len(parties) > mostParties {
				return nil
			}
		}
	}
	return parties
}

func (c Claim) inProceedings() bool {
	return c.Confidence >= graph.DefaultConfidence && c.Stance != graph.Denied && c.Act != graph.ActAccused && c.Act != graph.ActDisputed
}
