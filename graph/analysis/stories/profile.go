package stories

import (
	"cmp"
	"encoding/binary"
	"math"
	"slices"
	"strings"

	"hearsay/graph"
	"hearsay/graph/analysis/weight"
	"hearsay/graph/internal/index"
	"hearsay/graph/internal/lists"
)

// article is a document as its claims show it.
type article struct {
	id, date, outlet string
	number           int32
	// place is in the order of dates.
	place int
	// cast weighs who it is about, and traits weighs them again by how few other articles have them. Both are in order of entity.
	cast, traits []feature
}

// feature is an entity, by its place in the order of ids, so that sums come out the same whatever the order of arrival.
type feature struct {
	entity int32
	// posting is a trait's place among the postings, while a round lasts.
	posting int32
	weight  float64
}

func byEntity(a, b feature) int { return int(a.entity - b.entity) }

// weightOf gives an entity's among features that are in order, or 0.
func weightOf(features []feature, entity int32) float64 {
	if i, found := slices.BinarySearchFunc(features, entity, func(f feature, entity int32) int { return int(f.entity - entity) }); found {
		return features[i].weight
	}
	return 0
}

// inOrderOfDate puts the undated last. It sorts by a number for the date and the start of the id, which saves following each.
func inOrderOfDate(articles []article) []*article {
	type entry struct {
		start uint64
		*article
	}
	order := make([]entry, len(articles))
	for i := range articles {
		a, start := &articles[i], [8]byte{}
		binary.BigEndian.PutUint32(start[:], uint32(cmp.Or(index.DayOf(a.date), math.MaxInt32)))
		copy(start[4:], a.id)
		order[i] = entry{binary.BigEndian.Uint64(start[:]), a}
	}
	slices.SortFunc(order, func(a, b entry) int {
		if a.start != b.start {
			return cmp.Compare(a.start, b.start)
		}
		return strings.Compare(a.id, b.id)
	})
	return lists.Map(order, func(e entry) *article { return e.article })
}

// sorter finds the stories of a selection.
type sorter struct {
	*index.Selection
	scale *weight.Scale
	// places has each entity's in the order of ids.
	places []int32
	// tellings and told are what one pass over the links found, so that later ones need not work it out again.
	tellings []telling
	told     []told
	// sums is all zero between calls of summed.
	sums []float64
	seen []int32
	room []feature
	// named is in order of id.
	named []bool
}

// telling is a link that an article tells of.
type telling struct {
	link  *index.Link
	merit float64
	// subject and object are places in the order of ids, and end is where its claims end in told.
	subject, object, end int32
}

// told is a claim in an article.
type told struct {
	document, origin, start int32
	denied                  bool
}

// survey goes through the links once, for their tellings and for who is an official.
func (s *sorter) survey() (officials []bool) {
	office := newOfficialdom(s.Selection)
	links, claims := s.Size()
	s.tellings, s.told = make([]telling, 0, links), make([]told, 0, claims)
	for link, shown := range s.Links(index.Scope{}) {
		figures, start := s.Figures(link, shown), len(s.told)
		office.note(link, s.scale.Nature(figures.Kind))
		for i, origin := range s.Trace(shown) {
			if c := &shown[i]; s.Documents[c.Document].IsArticle {
				s.told = append(s.told, told{c.Document, origin, c.Start, c.Denied()})
			}
		}
		if len(s.told) > start {
			s.tellings = append(s.tellings, telling{link, s.scale.Merit(&figures, shown), s.places[link.Subject], s.places[link.Object], int32(len(s.told))})
		}
	}
	return office.officials()
}

// eachShare visits each telling once for each part that has some of its claims, with its weight by those alone. partOf is by document.
func (s *sorter) eachShare(partOf []int32, visit func(part int32, t *telling, weight float64, asserted bool)) {
	var shares []int64 // a part and a place in told
	var claims []index.Claim
	var origins []int32
	start := int32(0)
	for i := range s.tellings {
		t := &s.tellings[i]
		if start+1 == t.end { // as most are
			one := &s.told[start]
			visit(partOf[one.document], t, t.merit*s.scale.Attention([]index.Claim{{Start: one.start}}, nil), !one.denied)
			start++
			continue
		}
		for shares = shares[:0]; start < t.end; start++ {
			shares = append(shares, int64(partOf[s.told[start].document])<<32|int64(start))
		}
		slices.Sort(shares)
		for i, share := range shares {
			one := &s.told[share&math.MaxInt32]
			claims, origins = append(claims, index.Claim{Start: one.start}), append(origins, one.origin)
			if i+1 == len(shares) || shares[i+1]>>32 != share>>32 {
				visit(int32(share>>32), t, t.merit*s.scale.Attention(claims, origins), !one.denied)
				claims, origins = claims[:0], origins[:0]
			}
		}
	}
}

// profiles describes each article that has a claim, in order of date.
func (s *sorter) profiles() []*article {
	own := make([]int32, len(s.Documents))
	for number := range own {
		own[number] = int32(number)
	}
	s.orderEntities()
	factors := s.factors(s.survey())

	// The deeds of all the articles are in one list, where each has room for two a claim.
	starts := make([]int32, len(own)+1)
	for i := range s.told {
		starts[s.told[i].document+1] += 2
	}
	for number := range own {
		starts[number+1] += starts[number]
	}
	deeds, ends := make([]feature, 2*len(s.told)), slices.Clone(starts)
	s.eachShare(own, func(number int32, t *telling, weight float64, _ bool) {
		at := ends[number]
		deeds[at], deeds[at+1], ends[number] = feature{entity: t.subject, weight: weight}, feature{entity: t.object, weight: weight}, at+2
	})

	spread, count, all := make([]int32, len(s.ByID)), 0, make([]article, 0, len(own))
	for _, number := range own {
		if ends[number] > starts[number] {
			document, _ := s.Article(number)
			a := article{id: document.ID, date: document.Date, outlet: document.Outlet, number: number}
			a.cast = castOf(s.summed(deeds[starts[number]:ends[number]]), factors)
			all = append(all, a)
			for _, f := range a.cast {
				spread[f.entity]++
			}
			count += len(a.cast)
		}
	}
	articles := inOrderOfDate(all)
	total, rarity, traits := float64(len(articles)), make([]float64, len(articles)+1), make([]feature, 0, count)
	for n := 1; n < len(rarity); n++ {
		rarity[n] = math.Log(1+total/float64(n)) / math.Log(1+total)
	}
	for place, a := range articles {
		for _, f := range a.cast {
			traits = append(traits, feature{entity: f.entity, weight: f.weight * rarity[spread[f.entity]]})
		}
		a.place, a.traits = place, traits[len(traits)-len(a.cast):len(traits):len(traits)]
	}
	return articles
}

func (s *sorter) orderEntities() {
	s.places, s.named = make([]int32, len(s.Entities)), make([]bool, len(s.ByID))
	for place, number := range s.ByID {
		s.places[number], s.named[place] = int32(place), s.Entities[number].Type.Word().Named()
	}
}

// summed has each entity of some features once, in order. It reuses the list.
func (s *sorter) summed(features []feature) []feature {
	if s.sums == nil {
		s.sums = make([]float64, len(s.ByID))
	}
	s.seen = s.seen[:0]
	for _, f := range features {
		if s.sums[f.entity] == 0 {
			s.seen = append(s.seen, f.entity)
		}
		s.sums[f.entity] += f.weight
	}
	slices.Sort(s.seen)
	features = features[:0]
	for _, entity := range slices.Compact(s.seen) {
		features, s.sums[entity] = append(features, feature{entity: entity, weight: s.sums[entity]}), 0
	}
	return features
}

// castOf weighs the entities of one article by the sums of their deeds in it. Its weights have a length of at most 1.
func castOf(deeds []feature, factors []float64) []feature {
	cast := slices.DeleteFunc(deeds, func(f feature) bool { return factors[f.entity] == 0 })
	// An article that says little of anyone is like no other, however much of that little they share.
	length := 0.1
	for i, f := range cast {
		cast[i].weight = math.Log1p(f.weight) * factors[f.entity]
		length += cast[i].weight * cast[i].weight
	}
	for i := range cast {
		cast[i].weight /= math.Sqrt(length)
	}
	return cast
}

// factors says how much each entity's part in an article counts, in order of id.
func (s *sorter) factors(officials []bool) []float64 {
	factors := make([]float64, len(s.ByID))
	for place, number := range s.ByID {
		switch entity := s.Entities[number]; {
		case entity.Type.Word() == graph.Group:
		case officials[number], entity.Outlet:
			factors[place] = 0.1
		case entity.Type.Word() == graph.Place:
			factors[place] = 0.4
		default:
			factors[place] = 1
		}
	}
	return factors
}
