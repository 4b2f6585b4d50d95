package resolution

import (
	"hearsay/graph/identity"
	"hearsay/graph/internal/lists"
)

// subset shows identity only the profiles that are its business.
type subset struct {
	whole   *clustering
	outward []int
	inward  map[int]int
}

func newSubset(whole *clustering, members []int) identity.Partition {
	s := subset{whole, members, make(map[int]int, len(members))}
	for inner, outer := range members {
		s.inward[outer] = inner
	}
	return s
}

func (s subset) Find(i int) int { return s.inward[s.whole.Find(s.outward[i])] }

func (s subset) Members(i int) []int {
	members := s.whole.Members(s.outward[i])
	if len(s.outward) == len(s.whole.profiles) {
		return members
	}
	return lists.Map(members, func(outer int) int { return s.inward[outer] })
}

func (s subset) Join(join identity.Join) bool {
	join.A, join.B = s.outward[join.A], s.outward[join.B]
	return s.whole.join(join, 0)
}
