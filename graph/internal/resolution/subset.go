package resolution

import (
	"slices"

	"hearsay/graph/identity"
	"hearsay/graph/internal/blocking"
	"hearsay/graph/internal/lists"
)

// subset shows identity only the profiles that are its business.
type subset struct {
	whole   *clustering
	outward []int
	// inward is -1 for a name that is not among them.
	inward []int
}

func newSubset(whole *clustering, members []int) subset {
	s := subset{whole, members, slices.Repeat([]int{-1}, len(whole.profiles))}
	for inner, outer := range members {
		s.inward[outer] = inner
	}
	return s
}

// recall puts what an earlier block found in terms of the subset.
func (s subset) recall(earlier blocking.Earlier) identity.Earlier {
	if earlier.Block == nil || earlier.Block.Workings == nil {
		return identity.Earlier{}
	}
	known := identity.Earlier{Had: make([]bool, len(s.outward)), Lost: earlier.Lost}
	today := slices.Repeat([]int{-1}, len(earlier.Block.Names))
	for then, id := range earlier.Block.Names {
		if outer, here := s.whole.position[id]; here && s.inward[outer] >= 0 {
			today[then], known.Had[s.inward[outer]] = s.inward[outer], true
		}
	}
	earlier.Block.Workings.Resemblances.Each(func(full, short int, how identity.Likeness) {
		if today[full] >= 0 && today[short] >= 0 {
			known.Resemblances = append(known.Resemblances, identity.Resemblance{Full: today[full], Short: today[short], How: how})
		}
	})
	return known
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
