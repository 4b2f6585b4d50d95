package index

import (
	"cmp"
	"iter"
	"slices"
)

// batchSize is how many links are looked at together.
const batchSize = 256

// Candidates yields the links that have a predicate of the filter and an end that is marked by its number, or for nil any, without a look at their claims.
func (s *Selection) Candidates(touching []bool) iter.Seq[*Link] {
	return s.candidates(Scope{}, touching, func([]*Link) {})
}

// candidates prepares links in batches before it yields them. Its caller may close entities that are open.
func (s *Selection) candidates(scope Scope, open []bool, prepare func([]*Link)) iter.Seq[*Link] {
	return func(yield func(*Link) bool) {
		links, touching, among := s.links, bitsOf(open), bitsOf(s.marks(scope.Among))
		if after := scope.After; after != nil {
			links = links.from(func(link *Link) bool {
				return cmp.Or(after.Score-int(link.Weight), cmp.Compare(link.ID.String(), after.ID)) > 0
			})
		}
		room := new([batchSize]*Link)
		for _, r := range links {
			for start := 0; start < len(r.links); start += batchSize {
				batch := r.part(start, min(start+batchSize, len(r.links))).sift(&s.predicates, touching, among, room)
				prepare(batch)
				for _, link := range batch {
					if (scope.Each == 0 || open[link.Subject] || open[link.Object]) && !yield(link) {
						return
					}
				}
			}
		}
	}
}

// sift keeps those of a batch of links that have one of some predicates, an end in one set and both
// ends in another. Either set may be nil. It does without branches, which the processor would often guess wrong.
func (r run) sift(predicates *[256]bool, touching, among bitSet, room *[batchSize]*Link) []*Link {
	var places [batchSize]uint8
	count := 0
	for i, predicate := range r.predicates {
		places[uint8(count)] = uint8(i)
		count += bit(predicates[predicate])
	}
	if touching != nil {
		count = r.siftEnds(places[:count], touching, 1)
	}
	if among != nil {
		count = r.siftEnds(places[:count], among, 2)
	}
	for i, place := range places[:count] {
		room[i] = &r.links[place]
	}
	return room[:count]
}

// siftEnds moves to the front the places of the links that have at least so many marked ends, and counts them.
func (r run) siftEnds(places []uint8, marked bitSet, least int) (count int) {
	for _, place := range places {
		ends := r.ends[place]
		places[count] = place
		count += bit(marked.at(ends[0])+marked.at(ends[1]) >= least)
	}
	return count
}

// bitSet is small enough to stay in the processor's cache during a scan.
type bitSet []uint8

// bitsOf gives nil for nil.
func bitsOf(marks []bool) (set bitSet) {
	for eight := range slices.Chunk(marks, 8) {
		var packed int
		for i, marked := range eight {
			packed |= bit(marked) << i
		}
		set = append(set, uint8(packed))
	}
	return set
}

func (s bitSet) at(number int32) int { return int(s[number>>3] >> (number & 7) & 1) }

func bit(set bool) int {
	if set {
		return 1
	}
	return 0
}

// Warm brings some links and the ends of their claims into the processor's cache. It waits for them all at once, where a scan would wait for each in turn.
func (s *Selection) Warm(links []*Link) {
	var sum code
	for _, link := range links {
		sum += code(s.claims[link.first].Document) + s.claims[link.first+link.count-1].review
	}
	s.warmed = sum
}
