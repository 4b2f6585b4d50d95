package index

import (
	"slices"
	"sort"
)

// mostRuns is the number past which a table's runs are copied into one.
const mostRuns = 8192

// run is some links that lie side by side.
type run struct {
	links []Link
	// ends and predicates repeat the links' own, for a faster scan.
	ends       [][2]int32
	predicates []Predicate
}

func runOf(links []Link) run {
	r := run{links, make([][2]int32, len(links)), make([]Predicate, len(links))}
	for i := range links {
		r.ends[i], r.predicates[i] = [2]int32{links[i].Subject, links[i].Object}, links[i].Predicate
	}
	return r
}

func (r run) part(from, to int) run {
	return run{r.links[from:to], r.ends[from:to], r.predicates[from:to]}
}

// runs is a list of links in parts, none of them empty. A table shares with the one before it the parts that did not change.
type runs []run

func (all runs) with(r run) runs {
	if len(r.links) == 0 {
		return all
	}
	return append(all, r)
}

// from leaves out the links before the first that is past some point.
func (all runs) from(past func(*Link) bool) runs {
	all = all[sort.Search(len(all), func(i int) bool { return past(&all[i].links[len(all[i].links)-1]) }):]
	if len(all) == 0 {
		return nil
	}
	_, first := all[0].cut(past)
	return slices.Concat(runs{first}, all[1:])
}

// cut parts a run before the first link that is past some point.
func (r run) cut(past func(*Link) bool) (before, rest run) {
	at := sort.Search(len(r.links), func(i int) bool { return past(&r.links[i]) })
	return r.part(0, at), r.part(at, len(r.links))
}

// interleaved sorts some links among the others by weight.
func (all runs) interleaved(more run) (both runs) {
	for _, r := range all {
		for len(r.links) > 0 && len(more.links) > 0 {
			var ahead, next run
			ahead, more = more.cut(func(link *Link) bool { return byWeight(link, &r.links[0]) > 0 })
			next, r = r.cut(func(link *Link) bool { return len(more.links) == 0 || byWeight(link, &more.links[0]) > 0 })
			both = both.with(ahead).with(next)
		}
		both = both.with(r)
	}
	return both.with(more)
}

func (all runs) length() (count int) {
	for i := range all {
		count += len(all[i].links)
	}
	return count
}

// joined copies the links into one list.
func (all runs) joined() []Link {
	links := make([]Link, 0, all.length())
	for i := range all {
		links = append(links, all[i].links...)
	}
	return links
}
