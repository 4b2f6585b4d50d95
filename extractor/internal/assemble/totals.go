package assemble

import "hearsay/graph"

// dropTotals takes from each payment a sum that its sentence gives to several payees, or takes from several victims. It is their total, and none's own.
func (d *Draft) dropTotals() {
	type sum struct {
		subject   string
		predicate graph.Predicate
		amount    graph.Amount
		sentence  int
	}
	first, shared := map[sum]string{}, map[sum]bool{}
	for _, c := range d.Claims {
		if c.Predicate.Definition().Family != graph.Money || c.Amount.IsZero() || !d.named(c.Object) || c.Confidence < graph.DefaultConfidence {
			continue
		}
		key := sum{c.Subject, c.Predicate, c.Amount, c.Start}
		if other, seen := first[key]; !seen {
			first[key] = c.Object
		} else if other != c.Object {
			shared[key] = true
		}
	}
	for i, c := range d.Claims {
		if shared[sum{c.Subject, c.Predicate, c.Amount, c.Start}] {
			d.Claims[i].Amount = graph.Amount{}
		}
	}
}
