package query

import (
	"cmp"

	"hearsay/graph"
	"hearsay/graph/internal/index"
	"hearsay/graph/internal/maybe"
	"hearsay/graph/internal/records"
	"hearsay/graph/internal/totals"
)

// SingleSourced returns a page of the links whose every assertion is the word of one unnamed source, with their claims.
func (r *Reader) SingleSourced(filter graph.Filter, page records.Page) (graph.Subgraph, error) {
	return r.filtered(nil, filter, func(s *selector, _ []graph.Entity) (graph.Subgraph, error) {
		var failure error
		if s.withClaims = true; s.selection != nil {
			KeepSingleSourced(s.selection, filter)
		}
		s.first = hasOneVoice
		s.also = func(link graph.Link) bool {
			assertions, _ := totals.BySide(link.Claims)
			return allByOneGroup(assertions, func(e *graph.Evidence) string { return maybe.Value(e.Source) }, func(id string) graph.EntityType {
				failure = cmp.Or(failure, s.need([]string{id}))
				return s.known[id].Type
			})
		}
		sub, err := s.page(scope{}, nil, page)
		return sub, cmp.Or(err, failure)
	})
}

// KeepSingleSourced narrows a selection under a filter to the links of SingleSourced.
func KeepSingleSourced(selection *index.Selection, filter graph.Filter) {
	stored, lowered := selection.Select(graph.Filter{}), filter.Confidence > 0 && filter.Confidence < graph.DefaultConfidence
	sourceOf := func(c *index.Claim) int32 { return c.Source }
	typeOf := func(number int32) graph.EntityType { return selection.Entities[number].Type.Word() }
	oneVoice := func(link *index.Link) bool {
		claims := stored.Show(link)
		if assertions, _ := index.Sides(claims); allByOneGroup(assertions, sourceOf, typeOf) { // as nearly all are, and then they need not be made whole
			figures := stored.Figures(link, claims)
			return !figures.Stated()
		}
		return hasOneVoice(stored.Whole(link, claims))
	}
	selection.Also = func(link *index.Link, shown []index.Claim) bool {
		assertions, _ := index.Sides(shown)
		return allByOneGroup(assertions, sourceOf, typeOf) && (lowered || oneVoice(link))
	}
}

// allByOneGroup is asked of the assertions that a filter shows.
func allByOneGroup[C any, S comparable](assertions []C, sourceOf func(*C) S, typeOf func(S) graph.EntityType) bool {
	var nobody S
	for i := range assertions {
		if source := sourceOf(&assertions[i]); source == nobody || source != sourceOf(&assertions[0]) {
			return false
		}
	}
	return len(assertions) > 0 && typeOf(sourceOf(&assertions[0])) == graph.Group
}

// hasOneVoice is asked of a link as it is stored, since what a filter leaves out must not bear it out either.
func hasOneVoice(link graph.Link) bool {
	return len(link.Sources) == 1 && link.Stances[graph.Stated] == 0
}
