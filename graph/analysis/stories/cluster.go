package stories

import (
	"math"
	"slices"
	"time"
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
	// traits is the sum of its articles' traits. While a round lasts, the weights are in its postings.
	traits []feature
	// squares sums those of the traits.
	squares float64
	extent
}

// extent is what the likeness of two groups needs, beside their traits.
type extent struct {
	// length is that of the traits. It has a floor, so that sharing what everyone shares is not enough.
	length float64
	// first and last span its dates, in days, if it has any.
	first, last float64
	dated       bool
}

func newGroup(a *article) *group {
	g := &group{articles: []*article{a}, traits: a.traits}
	if day, err := time.Parse(time.DateOnly, a.Date+"2006-07-01"[min(len(a.Date), len(time.DateOnly)):]); err == nil && a.Date != "" {
		g.first, g.dated = float64(day.Unix()/(24*60*60)), true
	}
	g.last = g.first
	for _, f := range g.traits {
		g.squares += f.weight * f.weight
	}
	g.measure()
	return g
}

func (g *group) measure() {
	g.length = math.Sqrt(0.05*float64(len(g.articles)*len(g.articles)) + g.squares)
}

// absorb takes in another group's articles and dates.
func (g *group) absorb(other *group) {
	g.articles = append(g.articles, other.articles...)
	if !g.dated {
		g.extent = other.extent
	} else if other.dated {
		g.first, g.last = min(g.first, other.first), max(g.last, other.last)
	}
}

// nearest is the nearness of groups of the same days.
const nearest = 1.2

// nearness falls from nearest to 0.6 as the years between two groups grow. It is 1 without dates.
func (e *extent) nearness(other *extent) float64 {
	if !e.dated || !other.dated {
		return 1
	}
	return 0.6 + 0.6/(1+max(0, e.first-other.last, other.first-e.last)/365)
}

// cluster goes through articles in order of date, and adds each to the group that it is most like, if any. Then it does the same with the groups.
func cluster(articles []*article, entities int) []*group {
	groups := make([]*group, len(articles))
	for i, a := range articles {
		groups[i] = newGroup(a)
	}
	for range rounds {
		r := &round{having: make([][]posting, entities), shared: make([]float64, len(groups))}
		for _, g := range groups {
			r.add(g, r.likest(g))
		}
		groups = r.finish()
	}
	return groups
}

// round is one pass over the groups.
type round struct {
	groups  []*group
	extents []extent
	// having lists the groups that have each entity, as they came to.
	having [][]posting
	// places has the place in having of each trait of a group that has absorbed another.
	places []map[int32]int32
	// shared is the product of each candidate's traits with those of the group at hand.
	shared     []float64
	candidates []int32
}

type posting struct {
	group  int32
	weight float64
}

// likest gives the place of the group that one is most like, or the next free place.
func (r *round) likest(g *group) int32 {
	r.candidates = r.candidates[:0]
	for _, f := range g.traits {
		having := r.having[f.entity]
		for _, p := range having[max(0, len(having)-mostCandidates):] {
			if r.shared[p.group] == 0 {
				r.candidates = append(r.candidates, p.group)
			}
			r.shared[p.group] += f.weight * p.weight
		}
	}
	best, most := int32(len(r.groups)), alike
	for _, i := range r.candidates {
		product, other := r.shared[i], &r.extents[i]
		if r.shared[i] = 0; product*nearest*1.001 < most*g.length*other.length {
			continue
		}
		if likeness := product / (g.length * other.length) * g.nearness(other); likeness > most || likeness == most && i < best {
			best, most = i, likeness
		}
	}
	return best
}

// add puts a group in a place, or into the group that is there.
func (r *round) add(g *group, place int32) {
	if int(place) == len(r.groups) {
		r.groups, r.extents, r.places = append(r.groups, g), append(r.extents, g.extent), append(r.places, nil)
		for i, f := range g.traits {
			g.traits[i].posting, r.having[f.entity] = int32(len(r.having[f.entity])), append(r.having[f.entity], posting{place, f.weight})
		}
		return
	}
	host := r.groups[place]
	if r.places[place] == nil {
		r.places[place] = make(map[int32]int32, len(host.traits)+len(g.traits))
		for _, f := range host.traits {
			r.places[place][f.entity] = f.posting
		}
	}
	for _, f := range g.traits {
		at, has := r.places[place][f.entity]
		if !has {
			at = int32(len(r.having[f.entity]))
			r.places[place][f.entity], r.having[f.entity] = at, append(r.having[f.entity], posting{group: place})
			host.traits = append(host.traits, feature{entity: f.entity, posting: at})
		}
		p := &r.having[f.entity][at]
		host.squares += f.weight * (2*p.weight + f.weight)
		p.weight += f.weight
	}
	host.absorb(g)
	host.measure()
	r.extents[place] = host.extent
}

// finish gives the groups their weights back.
func (r *round) finish() []*group {
	for place, g := range r.groups {
		if r.places[place] == nil {
			continue
		}
		for i, f := range g.traits {
			g.traits[i].weight = r.having[f.entity][f.posting].weight
		}
		slices.SortFunc(g.traits, byEntity)
	}
	return r.groups
}
