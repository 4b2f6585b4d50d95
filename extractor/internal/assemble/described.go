package assemble

import "hearsay/graph"

// wrongSideCertainty is left to a reference that makes the dead the accused, or the accused the dead.
const wrongSideCertainty = 0.3

// doubtDescribedPeople weighs each "the suspect" or "a woman" against what the article says of that person by name.
// Where the accused is never named, a reader is tempted by whoever is: the victim, the judge, the police chief.
func (d *Draft) doubtDescribedPeople() {
	accusedByName, deadByName, surest := map[string]bool{}, map[string]bool{}, map[string]float64{}
	d.eachAccusation(func(c *Claim, party string, described bool) {
		surest[party] = max(surest[party], c.Confidence)
		accusedByName[party] = accusedByName[party] || !described && c.Confidence >= graph.DefaultConfidence
	})
	for _, c := range d.Claims {
		if c.kills() && !c.ObjectDescribed && c.Confidence >= graph.DefaultConfidence {
			deadByName[c.Object] = true
		}
	}
	d.eachAccusation(func(c *Claim, party string, described bool) {
		switch {
		case !described || accusedByName[party] || d.byID[party].Type != graph.Person:
		case deadByName[party]:
			c.Confidence *= wrongSideCertainty
		default:
			c.Confidence *= surest[party] * surest[party] // leaves the default confidence at 0.8
		}
	})
	for i, c := range d.Claims {
		if c.kills() && c.ObjectDescribed && accusedByName[c.Object] && !deadByName[c.Object] {
			d.Claims[i].Confidence *= wrongSideCertainty
		}
	}
}

// eachAccusation visits the steps, prosecutions and killings that are not denied, with whom each is held against.
func (d *Draft) eachAccusation(visit func(c *Claim, party string, described bool)) {
	for i := range d.Steps {
		if c := &d.Steps[i]; c.Stance != graph.Denied && c.Act != graph.ActDisputed {
			visit(c, c.Subject, c.SubjectDescribed)
		}
	}
	for i := range d.Claims {
		switch c := &d.Claims[i]; {
		case c.Predicate == graph.Prosecutes && c.Stance != graph.Denied:
			visit(c, c.Object, c.ObjectDescribed)
		case c.kills() && c.Subject != "":
			visit(c, c.Subject, c.SubjectDescribed)
		}
	}
}
