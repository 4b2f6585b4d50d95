package server

import (
	"slices"

	"hearsay/graph"
)

// briefing takes off a link the claims that a list does not show. The strongest links of a large archive have thousands.
type briefing = func(graph.Link) graph.Link

// bestOfEach cuts some lists of claims' ids down to their first, and gives the briefing that keeps those claims.
func bestOfEach(lists []*[]string) briefing {
	best := map[string]bool{}
	for _, ids := range lists {
		*ids, best[(*ids)[0]] = (*ids)[:1], true
	}
	return func(link graph.Link) graph.Link {
		link.Claims = slices.DeleteFunc(link.Claims, func(claim graph.Evidence) bool { return !best[claim.ID] })
		return link
	}
}

// bestOfEachSide keeps one denial and one assertion: the surest, with a bonus for a source and for an original.
func bestOfEachSide(link graph.Link) graph.Link {
	var best []graph.Evidence
	most := 0.0
	for i := range link.Claims { // the denials come first
		claim := &link.Claims[i]
		worth := claim.Confidence
		if claim.Source != nil {
			worth += 0.2
		}
		if claim.Repeats != "" {
			worth -= 0.1
		}
		if last := len(best) - 1; last < 0 || (best[last].Stance == graph.Denied) != (claim.Stance == graph.Denied) {
			best, most = append(best, *claim), worth
		} else if worth > most {
			best[last], most = *claim, worth
		}
	}
	link.Claims = best
	return link
}
