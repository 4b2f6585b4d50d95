package derive

import (
	"cmp"
	"fmt"
	"slices"

	"hearsay/graph"
	"hearsay/graph/identity"
	"hearsay/graph/internal/sets"
	"hearsay/graph/provenance"
)

// clustering turns one block into entities: identity's joins and the events'
// first, then the analyst's. Of two decisions that clash, the later wins.
type clustering struct {
	*sets.Disjoint
	profiles []*profile
	position map[string]int
	// rules bear on the block, the latest first, and barriers are those that keep names apart.
	rules, barriers []*nameRule
	joins, doubts   []identity.Join
}

func cluster(block []*profile, rules *rules) *clustering {
	c := &clustering{Disjoint: sets.NewDisjoint(len(block)), profiles: block, position: map[string]int{}}
	seen := map[*nameRule]bool{}
	var things, events []int
	for i, p := range block {
		c.position[p.id] = i
		for _, rule := range rules.byName[p.id] {
			if !seen[rule] {
				c.rules, seen[rule] = append(c.rules, rule), true
			}
		}
		if p.thing != nil {
			things = append(things, i)
		} else if p.event != nil {
			events = append(events, i)
		}
	}
	slices.SortStableFunc(c.rules, func(a, b *nameRule) int { return b.ID - a.ID })
	c.barriers = slices.DeleteFunc(slices.Clone(c.rules), func(rule *nameRule) bool { return rule.together != nil })
	if len(things) > 1 {
		identity.Cluster(mapped(things, func(i int) *identity.Profile { return block[i].thing }), newSubset(c, things))
	}
	c.joinEvents(events)
	for _, rule := range c.rules {
		for _, id := range rule.together {
			reason := fmt.Sprintf("the analyst's decision %d", rule.ID)
			c.join(identity.Join{A: c.position[rule.together[0]], B: c.position[id], Score: 1, Reason: reason}, rule.ID)
		}
	}
	return c
}

// join makes a join unless a decision from since on forbids it.
func (c *clustering) join(join identity.Join, since int) bool {
	switch {
	case c.Find(join.A) == c.Find(join.B):
		return true
	case join.Doubtful:
		c.doubts = append(c.doubts, join)
		return false
	case c.barred(join.A, join.B, since):
		return false
	}
	c.Union(join.A, join.B)
	c.joins = append(c.joins, join)
	return true
}

func (c *clustering) barred(a, b, since int) bool {
	return slices.ContainsFunc(c.barriers, func(rule *nameRule) bool {
		return rule.ID >= since &&
			(c.holds(a, rule.apart[0]) && c.holds(b, rule.apart[1]) || c.holds(b, rule.apart[0]) && c.holds(a, rule.apart[1]))
	})
}

// holds reports whether the cluster of i has one of these names.
func (c *clustering) holds(i int, ids []string) bool {
	return slices.ContainsFunc(ids, func(id string) bool {
		j, here := c.position[id]
		return here && c.Find(j) == c.Find(i)
	})
}

func (c *clustering) joinEvents(events []int) {
	event := func(i int) *provenance.Event { return c.profiles[i].event }
	// An undated account must not bridge two that differ in date.
	clash := func(a, b int) bool {
		return slices.ContainsFunc(c.Members(a), func(i int) bool {
			return slices.ContainsFunc(c.Members(b), func(j int) bool { return !provenance.DatesAgree(event(i), event(j)) })
		})
	}
	for n, a := range events {
		for _, b := range events[:n] {
			if c.Find(a) != c.Find(b) && shareAny(c.profiles[a].keys, c.profiles[b].keys) && provenance.SameEvent(event(a), event(b)) && !clash(a, b) {
				c.join(identity.Join{A: b, B: a, Score: 1, Reason: "the same kind of event and the same parties, on dates that agree"}, 0)
			}
		}
	}
}

func shareAny(a, b []string) bool {
	return slices.ContainsFunc(a, func(item string) bool { return slices.Contains(b, item) })
}

// entities returns each name's entity: the survivor of its latest merge, or else its plainest name.
func (c *clustering) entities() []string {
	chosen := map[int]string{}
	for _, rule := range c.rules {
		if rule.Kind == graph.Merge {
			root := c.Find(c.position[rule.together[0]])
			chosen[root] = cmp.Or(chosen[root], rule.together[0])
		}
	}
	entities := make([]string, len(c.profiles))
	for i := range entities {
		if root := c.Find(i); chosen[root] == "" {
			chosen[root] = slices.MinFunc(mapped(c.Members(i), func(j int) *profile { return c.profiles[j] }), plainer).id
		}
		entities[i] = chosen[c.Find(i)]
	}
	return entities
}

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
	return mapped(members, func(outer int) int { return s.inward[outer] })
}

func (s subset) Join(join identity.Join) bool {
	join.A, join.B = s.outward[join.A], s.outward[join.B]
	return s.whole.join(join, 0)
}
