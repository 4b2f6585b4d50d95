package assemble

import "hearsay/graph"

// leastVictimAsDoer is how sure a reader must be that someone who is killed or wounded also did such a deed, as in a shoot-out.
const leastVictimAsDoer = 0.9

// clearVictims takes the doer from a killing or attack where the same sentence has that person as a victim,
// and from a killing where any has them killed. The victim's event stays.
func (d *Draft) clearVictims() {
	type role struct {
		person   string
		sentence int
	}
	harms := func(c Claim) bool { return c.Violent() && c.Stance != graph.Denied }
	victims, dead := map[role]bool{}, map[string]bool{}
	for _, c := range d.Claims {
		if harms(c) && c.Confidence >= graph.DefaultConfidence && d.byID[c.Object].Type == graph.Person {
			victims[role{c.Object, c.Start}] = true
			dead[c.Object] = dead[c.Object] || c.kills()
		}
	}
	for i, c := range d.Claims {
		if harms(c) && (victims[role{c.Subject, c.Start}] || dead[c.Subject] && c.kills()) && c.Confidence < leastVictimAsDoer {
			d.Claims[i].Subject, d.Claims[i].Happening = "", true
		}
	}
}
