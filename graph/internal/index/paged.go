package index

import "slices"

const pageSize = 256

// paged is a long list of which a copy shares every page that neither changes. Its items start as zero values.
type paged[T any] struct {
	pages []*[pageSize]T
	// own marks the pages that no other copy has.
	own []bool
}

// at gives an item, which must not be changed.
func (p *paged[T]) at(place int32) *T {
	return &p.pages[uint32(place)/pageSize][uint32(place)%pageSize]
}

// reach is at, but lengthens the list if need be.
func (p *paged[T]) reach(place int32) *T {
	for len(p.pages) <= int(place/pageSize) {
		p.pages, p.own = append(p.pages, new([pageSize]T)), append(p.own, true)
	}
	return p.at(place)
}

// change gives an item to change.
func (p *paged[T]) change(place int32) *T {
	if page := place / pageSize; !p.own[page] {
		p.pages[page], p.own[page] = new(*p.pages[page]), true
	}
	return p.at(place)
}

// next gives a copy. The original must not change again.
func (p *paged[T]) next() paged[T] {
	return paged[T]{slices.Clone(p.pages), make([]bool, len(p.pages))}
}
