package assemble

import (
	"slices"

	"hearsay/graph"
)

const (
	// mostParties is how many an article can have before "the case" may be any of several.
	mostParties      = 3
	pursuitCertainty = 0.9
	// longestQuote is in code points.
	longestQuote = 900
)

// addPursuits ties "The FBI investigated the case" to the parties whose proceedings the article has told of by then.
func (d *Draft) addPursuits() {
	slices.SortStableFunc(d.Steps, byStart)
	slices.SortStableFunc(d.Pursuits, byStart)
	steps, latest := d.Steps, map[string]Claim{}
	var parties []string
	for _, pursuit := range d.Pursuits {
		for ; len(steps) > 0 && steps[0].Start <= pursuit.Start; steps = steps[1:] {
			if step := steps[0]; step.inProceedings() && d.named(step.Subject) {
				if _, known := latest[step.Subject]; !known {
					parties = append(parties, step.Subject)
				}
				latest[step.Subject] = step
			}
		}
		if len(parties) > mostParties {
			return
		}
		if !d.named(pursuit.Subject) || slices.Contains(parties, pursuit.Subject) {
			continue
		}
		for _, party := range parties {
			c := pursuit
			c.Predicate, c.Object, c.Happening = graph.Prosecutes, party, false
			c.Confidence *= pursuitCertainty
			if step := latest[party]; c.End-step.Start <= longestQuote {
				c.Start = step.Start // so that the quote names the party
			}
			d.Claims = append(d.Claims, c)
		}
	}
}

func (c Claim) inProceedings() bool {
	return c.Confidence >= graph.DefaultConfidence && c.Stance != graph.Denied && c.Act != graph.ActAccused && c.Act != graph.ActDisputed
}
