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

// dayOf is the extent of one date, which may be empty.
func dayOf(date string) extent {
	day, err := time.Parse(time.DateOnly, date+"2006-07-01"[min(len(date), len(time.DateOnly)):])
	if err != nil || date == "" {
		return extent{}
	}
	days := float64(day.Unix() / (24 * 60 * 60))
	return extent{first: days, last: days, dated: true}
}

func newGroup(a *article, day extent) *group {
	g := &group{articles: []*article{a}, traits: a.traits, extent: day}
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
	var day extent
	for i, a := range articles {
		if i == 0 || a.date != articles[i-1].date {
			day = dayOf(a.date)
		}
		groups[i] = newGroup(a, day)
	}
	r := &round{having: make([]stretch, entities)}
	for range rounds {
		r.begin(groups)
		for _, g := range groups {
			r.add(g, r.likest(g))
		}
		groups = r.finish()
	}
	return groups
}

// round is one pass over the groups.
type round struct {
	groups []*group
	// postings lists the groups that have each entity, as they came to, in that entity's stretch of having.
	postings []posting
	having   []stretch
	// places has the place in postings of each trait of a group that has absorbed another.
	places []map[int32]int32
	// rivals are by group.
	rivals     []rival
	candidates []int32
}

type stretch struct{ start, end int32 }

// rival is what rules most groups out.
type rival struct {
	// shared is the product of its traits with those of the group at hand.
	shared, length float64
}

type posting struct {
	group  int32
	weight float64
}

// begin leaves each entity room for all the groups that have it.
func (r *round) begin(groups []*group) {
	clear(r.having)
	for _, g := range groups {
		for _, f := range g.traits {
			r.having[f.entity].end++
		}
	}
	total := int32(0)
	for entity, counted := range r.having {
		r.having[entity], total = stretch{total, total}, total+counted.end
	}
	r.postings = slices.Grow(r.postings[:0], int(total))[:total]
	r.groups, r.places, r.rivals = make([]*group, 0, len(groups)), r.places[:0], r.rivals[:0]
}

// post notes that a group has an entity, and gives the place of the note.
func (r *round) post(entity int32, p posting) int32 {
	at := r.having[entity].end
	r.postings[at], r.having[entity].end = p, at+1
	return at
}

// share adds a trait's part to the products with the groups that have its entity. It lists the new candidates after the count so far.
func share(weight float64, postings []posting, rivals []rival, candidates []int32, count int) int {
	for _, p := range postings {
		shared := &rivals[p.group].shared
		// Written so, it needs no branch, which the processor would often guess wrong.
		if candidates[count] = p.group; math.Float64bits(*shared) == 0 {
			count++
		}
		*shared += weight * p.weight
	}
	return count
}

// likest gives the place of the group that one is most like, or the next free place.
func (r *round) likest(g *group) int32 {
	count := 0
	for _, f := range g.traits {
		if having := r.having[f.entity]; having.end > having.start {
			r.candidates = slices.Grow(r.candidates[:count], mostCandidates)[:count+mostCandidates]
			count = share(f.weight, r.postings[max(having.start, having.end-mostCandidates):having.end], r.rivals, r.candidates, count)
		}
	}
	best, most := int32(len(r.groups)), alike
	for _, i := range r.candidates[:count] {
		product := r.rivals[i].shared
		if r.rivals[i].shared = 0; product*nearest*1.001 < most*g.length*r.rivals[i].length {
			continue
		}
		other := &r.groups[i].extent
		if likeness := product / (g.length * other.length) * g.nearness(other); likeness > most || likeness == most && i < best {
			best, most = i, likeness
		}
	}
	return best
}

// add puts a group in a place, or into the group that is there.
func (r *round) add(g *group, place int32) {
	if int(place) == len(r.groups) {
		r.groups, r.rivals, r.places = append(r.groups, g), append(r.rivals, rival{length: g.length}), append(r.places, nil)
		for i, f := range g.traits {
			g.traits[i].posting = r.post(f.entity, posting{place, f.weight})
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
			at = r.post(f.entity, posting{group: place})
			r.places[place][f.entity] = at
			host.traits = append(host.traits, feature{entity: f.entity, posting: at})
		}
		p := &r.postings[at]
		host.squares += f.weight * (2*p.weight + f.weight)
		p.weight += f.weight
	}
	host.absorb(g)
	host.measure()
	r.rivals[place].length = host.length
}

// finish gives the groups their weights back.
func (r *round) finish() []*group {
	for place, g := range r.groups {
		if r.places[place] == nil {
			continue
		}
		for i, f := range g.traits {
			g.traits[i].weight = r.postings[f.posting].weight
		}
		slices.SortFunc(g.traits, byEntity)
	}
	return r.groups
}
