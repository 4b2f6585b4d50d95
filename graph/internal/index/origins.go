package index

import (
	"cmp"
	"math"
	"slices"

	"hearsay/graph/internal/sets"
)

// Numbering gives documents places from 0 up, as they are first seen. It is emptied at no cost.
type Numbering struct {
	places []int32
	seen   []int32
}

// Place gives a document its place.
func (n *Numbering) Place(document int32) int {
	n.Add(document)
	return int(n.places[document])
}

// Add reports whether a document is new.
func (n *Numbering) Add(document int32) bool {
	if n.Has(document) {
		return false
	}
	n.places[document], n.seen = int32(len(n.seen)), append(n.seen, document)
	return true
}

// Has reports whether a document has been seen.
func (n *Numbering) Has(document int32) bool {
	place := int(n.places[document])
	return place < len(n.seen) && n.seen[place] == document
}

// NewNumbering gives an empty one.
func (t *Table) NewNumbering() Numbering { return Numbering{places: make([]int32, len(t.Documents))} }

// Clear empties it.
func (n *Numbering) Clear() { n.seen = n.seen[:0] }

// Len counts the documents.
func (n *Numbering) Len() int { return len(n.seen) }

// Scratch returns an empty Numbering, which lasts until the next call of one of the selection's methods.
func (s *Selection) Scratch() *Numbering {
	if s.scratch.places == nil {
		s.scratch = s.NewNumbering()
	}
	s.scratch.Clear()
	return &s.scratch
}

// Origins is provenance.Trace's count, for claims that all assert, or all deny, one link.
func (s *Selection) Origins(side []Claim) int {
	if len(side) == 0 || len(side) == 1 && side[0].Document != Analyst {
		return len(side)
	}
	s.groups = s.group(side, s.groups[:0])
	count, seen := 0, s.Scratch()
	for i, group := range s.groups {
		if seen.Add(group) && side[i].Document != Analyst {
			count++
		}
	}
	return count
}

// Trace gives the number of each claim's origin, which is a document, as provenance.Trace does for each side.
// The list lasts until the next call.
func (s *Selection) Trace(claims []Claim) []int32 {
	assertions, denials := Sides(claims)
	s.origins = s.label(assertions, s.label(denials, s.origins[:0]))
	return s.origins
}

// earlier orders documents by date, with the undated last.
func (t *Table) earlier(a, b int32) bool {
	x, y := &t.Documents[a], &t.Documents[b]
	if x.day != y.day {
		return cmp.Or(x.day, math.MaxInt32) < cmp.Or(y.day, math.MaxInt32)
	}
	return t.DocumentID(a) < t.DocumentID(b)
}

// group appends for each claim a document that stands for its origin.
func (s *Selection) group(side []Claim, groups []int32) []int32 {
	start, credits := len(groups), false
	for i := range side {
		groups, credits = append(groups, s.Documents[side[i].Document].report), credits || side[i].credit != 0
	}
	if credits && len(side) > 1 {
		s.joinCredited(side, groups[start:])
	}
	return groups
}

// joinCredited puts the reports that credit an outlet with each other, and with that outlet's first article.
func (s *Selection) joinCredited(side []Claim, reports []int32) {
	crediting := map[int32]*Claim{} // by report. Of several outlets, the first by its key counts.
	for i := range side {
		c := &side[i]
		if c.credit == 0 {
			continue
		}
		if known := crediting[reports[i]]; known == nil || known.credit != c.credit && s.creditKey(c) < s.creditKey(known) {
			crediting[reports[i]] = c
		}
	}
	var pairs [][2]int32
	creditor, original := map[int32]int32{}, map[int32]int32{} // by outlet
	for i := range side {
		if side[i].credit != 0 && crediting[reports[i]] == &side[i] {
			creditor[side[i].credit] = cmp.Or(creditor[side[i].credit], reports[i])
			pairs = append(pairs, [2]int32{creditor[side[i].credit], reports[i]})
		}
	}
	for i := range side {
		document := side[i].Document
		if outlet := s.Documents[document].outlet; outlet != 0 && document != Analyst && creditor[outlet] != 0 && (original[outlet] == 0 || s.earlier(document, original[outlet])) {
			original[outlet] = document
		}
	}
	for outlet, document := range original {
		pairs = append(pairs, [2]int32{creditor[outlet], s.Documents[document].report})
	}
	joining, joined := s.Scratch(), sets.NewDisjoint(2*len(pairs))
	for _, pair := range pairs {
		joined.Union(joining.Place(pair[0]), joining.Place(pair[1]))
	}
	for i, report := range reports {
		if joining.Has(report) {
			reports[i] = joining.seen[joined.Find(joining.Place(report))]
		}
	}
}

// label appends for each claim the first document of its origin. One that credits nobody comes before any that does.
func (s *Selection) label(side []Claim, origins []int32) []int32 {
	if len(side) <= 1 {
		for i := range side {
			origins = append(origins, side[i].Document)
		}
		return origins
	}
	start := len(origins)
	origins = s.group(side, origins)
	crediting := s.Scratch()
	for i := range side {
		if side[i].credit != 0 {
			crediting.Add(side[i].Document)
		}
	}
	s.credits = s.credits[:0]
	for i := range side {
		s.credits = append(s.credits, crediting.Has(side[i].Document))
	}
	// first has the best claim so far of each group.
	groups, places, first := origins[start:], s.Scratch(), slices.Grow(s.groups[:0], len(side))
	for i, group := range groups {
		place := places.Place(group)
		if place == len(first) {
			first = append(first, int32(i))
		} else if best := first[place]; s.credits[best] && !s.credits[i] || s.credits[best] == s.credits[i] && s.earlier(side[i].Document, side[best].Document) {
			first[place] = int32(i)
		}
	}
	for i, group := range groups {
		groups[i] = side[first[places.Place(group)]].Document
	}
	s.groups = first
	return origins
}
