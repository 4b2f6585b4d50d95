package assemble

import (
	"regexp"
	"slices"

	"hearsay/graph"
)

// authority ends a description of those who act for a state: "Kenyan prosecutors".
var authority = regexp.MustCompile(`\b(?:authorities|prosecutors|regulators|investigators|government)$`)

// creditStates gives a state the case, penalty or payment of its unnamed authorities, where the reader wavered
// between the two. The claim about the authorities then goes, so that one deed is not two links.
func (d *Draft) creditStates() {
	states := d.statesOfAuthorities()
	at := map[statement]int{}
	for i, c := range d.Claims {
		at[c.statement()] = i
	}
	for i, c := range d.Claims {
		family, twin := c.Predicate.Definition().Family, c.statement()
		switch {
		case family == graph.Legal && states[c.Subject] != "":
			twin.subject = states[c.Subject]
		case c.Predicate == graph.Funds && c.Act != graph.ActBribed && states[c.Object] != "":
			twin.object = states[c.Object]
		case c.Predicate == graph.Funds && c.Act != graph.ActBribed && states[c.Subject] != "":
			twin.subject = states[c.Subject]
		default:
			continue
		}
		if j, found := at[twin]; found && d.Claims[j].Stance == c.Stance {
			d.Claims[j].Confidence, d.Claims[i].Confidence = max(d.Claims[j].Confidence, c.Confidence), 0
		}
	}
	d.Claims = slices.DeleteFunc(d.Claims, func(c Claim) bool { return c.Confidence == 0 })
}

// statesOfAuthorities gives, for each such description, the place that is named within it.
func (d *Draft) statesOfAuthorities() map[string]string {
	states := map[string]string{}
	for i, m := range d.Mentions {
		if m.Type != graph.Group || !authority.MatchString(d.byID[m.Entity].Name) {
			continue
		}
		for _, inner := range d.Mentions[max(i-1, 0):min(i+2, len(d.Mentions))] {
			if inner.Type == graph.Place && inner.Start >= m.Start && inner.End < m.End {
				states[m.Entity] = inner.Entity
			}
		}
	}
	return states
}
