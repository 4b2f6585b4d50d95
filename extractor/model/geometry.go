package model

import "math/bits"

const (
	sides           = 13
	firstSideAfter  = 7
	gaps            = 70
	sentenceOffsets = 7
	pairContext     = 16 // pieces that a pair sees beyond its ends
	singleContext   = 64 // and a mention by itself, whose verb may follow a long list
	listGap         = 3  // from one name of a list to the next, over ", and"
	farthestPair    = 10 // in mentions
)

// span is a mention in a window's positions, where [CLS] is 0. Both ends are inside it.
type span struct {
	first, last                           int
	kind                                  MentionType
	sentence, sentenceFirst, sentenceLast int
}

func (s span) overlaps(other span) bool { return s.first <= other.last && other.first <= s.last }

// bucket gives 0, 1, 2-3, 4-7 and so on, up to 6.
func bucket(distance int) int { return min(bits.Len(uint(max(distance, 0))), 6) }

// side is 0 inside a stretch, 1 to 6 before it, and 7 to 12 after it.
func side(at, first, last int) int {
	if at > last {
		return 6 + bucket(at-last)
	}
	return bucket(first - at)
}

func (s span) side(at int) int { return side(at, s.first, s.last) }

func gap(spans []span, s, o int) int {
	pieces := max(spans[s].first, spans[o].first) - min(spans[s].last, spans[o].last)
	id := (bucket(pieces)*5 + min(max(s-o, o-s), 4)) * 2
	if s > o {
		id++
	}
	return id
}

func sentenceOffset(origin, other int) int {
	return min(max(other-origin, -4), 2) + 4
}

// ranks numbers the mentions in order. The names of a list share a number, so that no list is too long to pair across.
func ranks(spans []span) []int {
	ranks := make([]int, len(spans))
	for i := 1; i < len(spans); i++ {
		s, before := spans[i], spans[i-1]
		if ranks[i] = ranks[i-1]; s.kind != before.kind || s.kind > Place || s.first-before.last > listGap {
			ranks[i]++
		}
	}
	return ranks
}
