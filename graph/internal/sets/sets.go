// Package sets has a plain set, and disjoint sets of indexes.
package sets

import (
	"maps"
	"slices"
)

// Set is a set of strings.
type Set map[string]bool

// Of makes a set.
func Of(members ...string) Set {
	set := make(Set, len(members))
	set.Add(members...)
	return set
}

// Add adds members.
func (s Set) Add(members ...string) {
	for _, member := range members {
		s[member] = true
	}
}

// Sorted returns a map's keys in order. It is never nil, which a query would take for "all".
func Sorted[V any](m map[string]V) []string {
	keys := slices.AppendSeq(make([]string, 0, len(m)), maps.Keys(m))
	slices.Sort(keys)
	return keys
}

// Disjoint partitions the indexes from 0 up.
type Disjoint struct {
	root    []int
	members [][]int
}

// NewDisjoint puts each of n indexes in a set of its own.
func NewDisjoint(n int) *Disjoint {
	d := &Disjoint{root: make([]int, n), members: make([][]int, n)}
	for i := range n {
		d.root[i], d.members[i] = i, []int{i}
	}
	return d
}

// Find returns the index that stands for the set of i.
func (d *Disjoint) Find(i int) int { return d.root[i] }

// Members lists the set of i.
func (d *Disjoint) Members(i int) []int { return d.members[d.root[i]] }

// Union joins the sets of a and b.
func (d *Disjoint) Union(a, b int) {
	large, small := d.root[a], d.root[b]
	if large == small {
		return
	}
	if len(d.members[large]) < len(d.members[small]) {
		large, small = small, large
	}
	for _, member := range d.members[small] {
		d.root[member] = large
	}
	d.members[large], d.members[small] = append(d.members[large], d.members[small]...), nil
}

// All lists the sets, each in ascending order, by their smallest members.
func (d *Disjoint) All() [][]int {
	var all [][]int
	position := map[int]int{}
	for i, root := range d.root {
		if _, seen := position[root]; !seen {
			position[root] = len(all)
			all = append(all, nil)
		}
		all[position[root]] = append(all[position[root]], i)
	}
	return all
}
