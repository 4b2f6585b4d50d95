package totals

import (
	"cmp"

	"hearsay/graph"
)

// ending is what a link's latest assertions say of whether it has ended.
type ending struct {
	Latest  string `json:"latest,omitempty"`
	Former  int    `json:"former,omitempty"`
	Current int    `json:"current,omitempty"`
}

func (e *ending) add(claim *graph.Evidence) {
	// "Was governor in 2005" speaks of 2005, and "the former governor" of the day that it is printed.
	when := cmp.Or(claim.Date, claim.Published)
	if claim.Former {
		when = cmp.Or(claim.Published, claim.Date)
	}
	if claim.Document == graph.AnalystDocument {
		when = "~"
	}
	if when > e.Latest {
		*e = ending{Latest: when}
	}
	switch {
	case when < e.Latest:
	case claim.Former:
		e.Former++
	default:
		e.Current++
	}
}

// ended lets "former" win a tie, as an article says it once and then goes on without it.
func (e ending) ended() bool { return e.Former > 0 && e.Former >= e.Current }
