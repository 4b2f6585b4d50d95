// Package flat gives a link's acts and amounts as lists of scalars, which is all that a Neo4j property can hold.
// The store and the Cypher export share it, so that one query reads both.
package flat

import "hearsay/graph"

// Details are a link's acts and amounts. Acts, Statuses and Dates run side by side, and so do Amounts and Currencies.
type Details struct {
	Acts, Statuses, Dates []string
	// DeniedActs stand apart: as with DENIED, a step that is only denied must not be found among those that happened.
	DeniedActs []string
	Amounts    []float64
	Currencies []string
}

// Of flattens a link's acts and amounts.
func Of(l graph.Link) (d Details) {
	for _, act := range l.Acts {
		if act.Status == graph.StatusDenied {
			d.DeniedActs = append(d.DeniedActs, string(act.Act))
		} else {
			d.Acts, d.Statuses, d.Dates = append(d.Acts, string(act.Act)), append(d.Statuses, string(act.Status)), append(d.Dates, act.Date)
		}
	}
	for _, amount := range l.Amounts {
		d.Amounts, d.Currencies = append(d.Amounts, amount.Value), append(d.Currencies, amount.Currency)
	}
	return d
}
