package blocking

import (
	"maps"
	"slices"
	"strings"

	"hearsay/graph"
	"hearsay/graph/identity"
	"hearsay/graph/internal/decisions"
	"hearsay/graph/internal/lists"
	"hearsay/graph/internal/sets"
)

// Position finds a name among some that are in order of id.
func Position(profiles []*Profile, id string) (int, bool) {
	return slices.BinarySearchFunc(profiles, id, func(p *Profile, id string) int { return strings.Compare(p.ID, id) })
}

// Split splits the pool into blocks, each in order of id.
func (p *Pool) Split(log *decisions.Log) [][]*Profile {
	all := slices.SortedFunc(maps.Values(p.Profiles), func(a, b *Profile) int { return strings.Compare(a.ID, b.ID) })
	joined := sets.NewDisjoint(len(all))
	byRow, oldBlocks := map[*AliasRow]int{}, map[string]int{}
	var loose []int
	for i, profile := range all {
		for _, row := range p.Rows[profile.ID] {
			if j, seen := byRow[row]; seen {
				joined.Union(i, j)
			}
			byRow[row] = i
		}
		if p.loose[profile.ID] {
			loose = append(loose, i)
		} else if block := p.Before[profile.ID].Block; block != "" {
			if j, seen := oldBlocks[block]; seen {
				joined.Union(i, j)
			} else {
				oldBlocks[block] = i
			}
		}
	}
	for _, i := range loose {
		join := func(id string) {
			if j, known := Position(all, id); known {
				joined.Union(i, j)
			}
		}
		join(all[i].Party)
		for _, constraint := range log.ByName[all[i].ID] {
			if constraint.Together != nil {
				join(constraint.Together[0])
			} else if constraint.Kind == graph.Split { // overrides pass from one side to the other
				join(constraint.Apart[1][0])
			}
		}
	}
	if len(loose) > len(all)/2 {
		p.rejoin(all, joined)
	}
	joinRelatives(all, loose, joined)
	return lists.Map(joined.All(), func(members []int) []*Profile {
		return lists.Map(members, func(i int) *Profile { return all[i] })
	})
}

// rejoin tries the pairs that the old blocks show to be likely relatives. Once they are joined, few others need be compared.
func (p *Pool) rejoin(all []*Profile, joined *sets.Disjoint) {
	try := func(a, b string) {
		i, first := Position(all, a)
		j, second := Position(all, b)
		if first && second && joined.Find(i) != joined.Find(j) && lists.Overlap(all[i].Keys, all[j].Keys) && related(all[i], all[j]) {
			joined.Union(i, j)
		}
	}
	for _, block := range p.Blocks {
		for i, name := range block.Names {
			try(name, block.Entities[i])
		}
		if block.Workings != nil {
			block.Workings.Resemblances.Each(func(a, b int, _ identity.Likeness) { try(block.Names[a], block.Names[b]) })
		}
	}
}

// joinRelatives joins each loose name to those that it is related to.
func joinRelatives(all []*Profile, loose []int, joined *sets.Disjoint) {
	// A bare surname, which has a scope, joins all its bearers and so spares comparing them with each other.
	slices.SortStableFunc(loose, func(i, j int) int { return len(all[j].Name.Scope) - len(all[i].Name.Scope) })
	sought, byKey := lists.Map(loose, func(i int) []string { return all[i].sought() }), map[string][]int{}
	for _, key := range slices.Concat(sought...) {
		byKey[key] = nil
	}
	for i, profile := range all {
		for _, key := range profile.Keys {
			if holders, wanted := byKey[key]; wanted {
				byKey[key] = append(holders, i)
			}
		}
	}
	done, lastMet := make([]bool, len(all)), make([]*Profile, len(all))
	for n, i := range loose {
		for _, key := range sought[n] {
			for _, j := range byKey[key] {
				if done[j] || lastMet[j] == all[i] || joined.Find(i) == joined.Find(j) {
					continue
				}
				if lastMet[j] = all[i]; related(all[i], all[j]) {
					joined.Union(i, j)
				}
			}
		}
		done[i] = true
	}
}
