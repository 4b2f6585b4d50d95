package totals

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"hearsay/graph"
)

// acts is what a link's claims say of each of its acts.
type acts struct {
	Each map[graph.Act]*act `json:"each,omitempty"`
	// AllDenied is set by a denial that names no act, and so denies them all.
	AllDenied bool `json:"allDenied,omitempty"`
}

type act struct {
	Stances   map[graph.Stance]int `json:"stances"`
	Date      string               `json:"date,omitempty"`
	Published string               `json:"published,omitempty"`
}

func (a *acts) add(claim *graph.Evidence) {
	if claim.Act == "" {
		a.AllDenied = a.AllDenied || claim.Stance == graph.Denied && claim.Predicate.Definition().Acts != nil
		return
	}
	if a.Each == nil {
		a.Each = map[graph.Act]*act{}
	}
	if a.Each[claim.Act] == nil {
		a.Each[claim.Act] = &act{Stances: map[graph.Stance]int{}}
	}
	one := a.Each[claim.Act]
	one.Stances[claim.Stance]++
	if claim.Stance != graph.Denied {
		one.Date, one.Published = firstDate(one.Date, claim.Date), firstDate(one.Published, claim.Published)
	}
}

// firstDate is the earlier of two dates, or the finer if one falls in the other.
func firstDate(a, b string) string {
	if b == "" || a != "" && (strings.HasPrefix(a, b) || a < b && !strings.HasPrefix(b, a)) {
		return a
	}
	return b
}

// inOrder lists the acts by date. One with no date of its own came before the article that tells
// of it, and is taken to have come before the acts that follow it in the vocabulary.
func (a *acts) inOrder(predicate graph.Predicate) (all []graph.LinkAct) {
	if len(a.Each) == 0 {
		return nil
	}
	when, next := map[graph.Act]string{}, ""
	for _, name := range slices.Backward(predicate.Acts()) {
		one := a.Each[name]
		if one == nil {
			continue
		}
		stances := maps.Clone(one.Stances)
		if a.AllDenied {
			stances[graph.Denied]++
		}
		all = append(all, graph.LinkAct{Act: name, Status: status(stances), Date: one.Date, Published: one.Published})
		when[name] = cmp.Or(one.Date, firstDate(one.Published, next))
		next = firstDate(next, when[name])
	}
	slices.Reverse(all)
	slices.SortStableFunc(all, func(x, y graph.LinkAct) int {
		first, second := cmp.Or(when[x.Act], "~"), cmp.Or(when[y.Act], "~")
		shared := min(len(first), len(second))
		return strings.Compare(first[:shared], second[:shared])
	})
	return all
}
