package totals

import "hearsay/graph"

// strength is what a link adds to the rank of its ends. Where things are counts for less than what they do.
func strength(link graph.Link) int {
	return link.Predicate.Definition().Weight * (min(link.Origins+link.DenialOrigins, 5) + 1)
}

// rank is 0 for an entity that lists leave out: a hidden one, or an unnamed one that nothing cites.
func (t *entityCounts) rank() int {
	e := t.entity
	score := 12 * (t.Strength + 2*e.Documents + e.Said)
	switch {
	case e.Hidden, !e.Type.Named() && e.Links == 0 && e.Said == 0:
		return 0
	case e.ListOnly:
		return 1
	case e.Hub():
		return 1 + score/6
	case e.Type == graph.Place, e.Type == graph.Group:
		return 1 + score/3
	case e.Type == graph.Event:
		return 1 + score/2
	}
	return 1 + score
}
