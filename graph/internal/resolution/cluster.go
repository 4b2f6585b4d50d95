// Package resolution turns blocks of names into entities, under the analyst's decisions, and stores where each name stands.
package resolution

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"hearsay/graph"
	"hearsay/graph/identity"
	"hearsay/graph/internal/blocking"
	"hearsay/graph/internal/decisions"
	"hearsay/graph/internal/lists"
	"hearsay/graph/internal/records"
	"hearsay/graph/internal/sets"
)

// clustering turns one block into entities: identity's joins and the events'
// first, then the analyst's. Of two decisions that clash, the later wins.
type clustering struct {
	*sets.Disjoint
	profiles []*blocking.Profile
	position map[string]int
	// constraints bear on the block, the latest first, and barriers are those that keep names apart.
	constraints, barriers []*decisions.Constraint
	joins, doubts         []identity.Join
	resemblances          records.Pairs[identity.Likeness]
}

// cluster is spared some comparisons by an earlier block that had many of the same names, if one is given.
func cluster(block []*blocking.Profile, log *decisions.Log, rows blocking.AliasRows, earlier blocking.Earlier) *clustering {
	c := &clustering{Disjoint: sets.NewDisjoint(len(block)), profiles: block, position: make(map[string]int, len(block))}
	seen := map[*decisions.Constraint]bool{}
	var things, events []int
	for i, p := range block {
		c.position[p.ID] = i
		for _, constraint := range log.ByName[p.ID] {
			if !seen[constraint] {
				c.constraints, seen[constraint] = append(c.constraints, constraint), true
			}
		}
		if p.Thing != nil {
			things = append(things, i)
		} else if p.Event != nil {
			events = append(events, i)
		}
	}
	slices.SortStableFunc(c.constraints, func(a, b *decisions.Constraint) int { return b.ID - a.ID })
	c.barriers = slices.DeleteFunc(slices.Clone(c.constraints), func(constraint *decisions.Constraint) bool { return constraint.Together != nil })
	profiles, partition := lists.Map(things, func(i int) *identity.Profile { return block[i].Thing }), newSubset(c, things)
	if len(things) > 1 {
		for _, r := range identity.Recluster(profiles, partition, partition.recall(earlier)) {
			c.resemblances.Add(things[r.Full], things[r.Short], r.How)
		}
	}
	c.applyRows(rows.Of(block), things, profiles, partition)
	c.joinEvents(events)
	c.joinRecords()
	for _, constraint := range c.constraints {
		for _, id := range constraint.Together {
			reason := fmt.Sprintf("the analyst's decision %d", constraint.ID)
			c.join(identity.Join{A: c.position[constraint.Together[0]], B: c.position[id], Score: 1, Reason: reason}, constraint.ID)
		}
	}
	c.joinCases()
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
	return slices.ContainsFunc(c.barriers, func(constraint *decisions.Constraint) bool {
		return constraint.ID >= since &&
			(c.holds(a, constraint.Apart[0]) && c.holds(b, constraint.Apart[1]) || c.holds(b, constraint.Apart[0]) && c.holds(a, constraint.Apart[1]))
	})
}

// holds reports whether the cluster of i has one of these names.
func (c *clustering) holds(i int, ids []string) bool {
	return slices.ContainsFunc(ids, func(id string) bool {
		j, here := c.position[id]
		return here && c.Find(j) == c.Find(i)
	})
}

// entities returns each name's entity: the survivor of its latest merge, or else its plainest name.
func (c *clustering) entities() []string {
	chosen := map[int]string{}
	for _, constraint := range c.constraints {
		if constraint.Kind == graph.Merge {
			root := c.Find(c.position[constraint.Together[0]])
			chosen[root] = cmp.Or(chosen[root], constraint.Together[0])
		}
	}
	entities := make([]string, len(c.profiles))
	for i := range entities {
		if root := c.Find(i); chosen[root] == "" {
			chosen[root] = slices.MinFunc(lists.Map(c.Members(i), func(j int) *blocking.Profile { return c.profiles[j] }), plainer).ID
		}
		entities[i] = chosen[c.Find(i)]
	}
	return entities
}

// plainer orders names by how well they serve as an entity's id. The plainest
// is the likeliest to come early, so a much-mentioned entity seldom changes its id.
func plainer(a, b *blocking.Profile) int {
	clutter := func(n graph.Name) int { return 100*min(1, len(n.Scope)) + len(n.Aliases) + len(n.Context) }
	if difference := clutter(a.Name) - clutter(b.Name); difference != 0 {
		return difference
	}
	return strings.Compare(a.ID, b.ID)
}
