package identity

import (
	"hash/maphash"
	"sync"

	"hearsay/graph/names"
)

// strangers remembers the names that a person's was found to be unrelated to. In a large archive
// thousands of people make one block, which is clustered again whenever it gains a name.
type strangers struct {
	mutex sync.Mutex
	pairs map[uint64]struct{}
}

var pairSeed = maphash.MakeSeed()

// comparison is names.ComparePeople, but says no more of two unrelated names than that they are.
func (s *strangers) comparison(full, short *naming) names.Comparison {
	pair := maphash.Comparable(pairSeed, [2]string{full.text, short.text})
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if _, known := s.pairs[pair]; !known {
		if c := names.ComparePeople(full.person, short.person); c.Related() {
			return c
		}
		if s.pairs == nil {
			s.pairs = map[uint64]struct{}{}
		}
		s.pairs[pair] = struct{}{}
	}
	return names.Comparison{By: names.Unrelated}
}
