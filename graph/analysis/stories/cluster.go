package stories

import (
	"math"
	"slices"
	"time"

	"hearsay/graph/internal/sets"
)

const (
	// alike is the least likeness at which two groups of articles are one story.
	alike = 0.25
	// Of the groups that have one entity, only the latest so many are candidates.
	mostCandidates = 200
	// Later rounds join the groups that an earlier one started apart.
	rounds = 3
)

// group is a story in the making.
type group struct {
	articles []*article
	// traits is the sum of its articles' traits, and length that of the sum.
	traits map[string]float64
	length float64
	// first and last span its dates, and are zero if it has none.
	first, last time.Time
}

func newGroup(a *article) *group {
	g := &group{articles: []*article{a}, traits: map[string]float64{}}
	for _, f := range a.traits {
		g.traits[f.entity] = f.weight
	}
	g.first, _ = time.Parse(time.DateOnly, a.Date+"2006-07-01"[min(len(a.Date), len(time.DateOnly)):])
	if a.Date == "" {
		g.first = time.Time{}
	}
	g.last = g.first
	g.measure()
	return g
}

// measure finds the length of the traits. It has a floor, so that sharing what everyone shares is not enough.
func (g *group) measure() {
	squares := 0.05 * float64(len(g.articles)*len(g.articles))
	for _, id := range sets.Sorted(g.traits) {
		squares += g.traits[id] * g.traits[id]
	}
	g.length = math.Sqrt(squares)
}

func (g *group) absorb(other *group) {
	g.articles = append(g.articles, other.articles...)
	for id, weight := range other.traits {
		g.traits[id] += weight
	}
	if g.first.IsZero() || !other.first.IsZero() && other.first.Before(g.first) {
		g.first = other.first
	}
	if other.last.After(g.last) {
		g.last = other.last
	}
	g.measure()
}

// nearness is above 1 for groups of the same days, and falls to 0.6 as the years between them grow. It is 1 without dates.
func (g *group) nearness(other *group) float64 {
	if g.first.IsZero() || other.first.IsZero() {
		return 1
	}
	days := max(0, g.first.Sub(other.last).Hours(), other.first.Sub(g.last).Hours()) / 24
	return 0.6 + 0.6/(1+days/365)
}

// cluster goes through articles in order of date, and adds each to the group that it is most like, if any. Then it does the same with the groups.
func cluster(articles []*article) []*group {
	groups := make([]*group, len(articles))
	for i, a := range articles {
		groups[i] = newGroup(a)
	}
	for range rounds {
		groups = gather(groups)
	}
	return groups
}

func gather(arriving []*group) (groups []*group) {
	having := map[string][]int{}
	for _, g := range arriving {
		traits, shared := sets.Sorted(g.traits), map[int]float64{}
		for _, id := range traits {
			for _, i := range having[id][max(0, len(having[id])-mostCandidates):] {
				shared[i] += g.traits[id] * groups[i].traits[id]
			}
		}
		best, most := len(groups), alike
		for i, product := range shared {
			if likeness := product / (g.length * groups[i].length) * g.nearness(groups[i]); likeness > most || likeness == most && i < best {
				best, most = i, likeness
			}
		}
		if best == len(groups) {
			groups = append(groups, g)
		} else {
			traits = slices.DeleteFunc(traits, func(id string) bool { return groups[best].traits[id] > 0 })
			groups[best].absorb(g)
		}
		for _, id := range traits {
			having[id] = append(having[id], best)
		}
	}
	return groups
}
