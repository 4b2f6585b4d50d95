package cases

import (
	"slices"

	"hearsay/graph/internal/index"
)

// choice is the links that tell of a step against a party, of those that a selection chooses within a scope.
type choice struct {
	*index.Selection
	// shows is by the key of a link, and parties by the number of an entity.
	shows   []share
	parties []bool
}

// share is how many of a link's claims are shown.
type share uint8

const (
	none share = iota
	some
	every
)

func choose(chosen *index.Selection, scope index.Scope) choice {
	_, claims := chosen.Size()
	c := choice{chosen, make([]share, claims), make([]bool, len(chosen.Entities))}
	for link, shown := range chosen.Links(scope) {
		if party := chosen.Party(link, shown); party != 0 {
			if c.shows[link.Key()], c.parties[party] = some, true; len(shown) == link.Len() {
				c.shows[link.Key()] = every
			}
		}
	}
	return c
}

// passes reports whether a case has a claim that is chosen. The selection that it was outlined in must show whatever the choice does.
func (c choice) passes(o *outline, whole *index.Selection) bool {
	return o.own != nil && c.shows[o.ownKey] != none || slices.ContainsFunc(o.parts, func(p part) bool {
		if c.shows[p.key] != some {
			return c.shows[p.key] == every
		}
		passed, places := c.Show(p.link), p.places
		for i, claim := range whole.Show(p.link) { // they are in the same order
			joins := len(places) > 0 && places[0] == i
			if joins {
				places = places[1:]
			}
			if len(passed) > 0 && passed[0].Is(&claim) {
				if passed = passed[1:]; joins {
					return true
				}
			}
		}
		return false
	})
}
