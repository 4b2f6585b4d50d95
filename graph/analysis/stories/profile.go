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
)

// article is a document as its claims show it.
type article struct {
	*graph.Document
	number int32
	// story is the place of its group, once it has one.
	story int32
	// cast weighs who it is about, and traits weighs them again by how few other articles have them. Both are in order of entity.
	cast, traits []feature
}

// feature is an entity, by its place in the order of ids, so that sums come out the same whatever the order of arrival.
type feature struct {
	entity int32
	// posting is a trait's place among those of its entity, while a round lasts.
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

func byDate(a, b *article) int {
	if a.Date != b.Date {
		return strings.Compare(cmp.Or(a.Date, "~"), cmp.Or(b.Date, "~"))
	}
	return strings.Compare(a.ID, b.ID)
}

// sorter finds the stories of a selection.
type sorter struct {
	*index.Selection
	scale *weight.Scale
	// byNumber has each document that is an article with a claim.
	byNumber []*article
	// entities has their numbers in order of id, and places the reverse.
	entities, places []int32
}

func (s *sorter) entity(f feature) *graph.Entity { return s.Entities[s.entities[f.entity]].Entity }

// eachShare visits each link that an article tells of, once for each part that has some of its claims, with its weight by those alone.
func (s *sorter) eachShare(partOf func(*article) int32, visit func(part int32, link *index.Link, weight float64, asserted bool)) {
	type share struct {
		part, place int32
	}
	var shares []share
	var claims []index.Claim
	var origins []int32
	for link, shown := range s.Links(index.Scope{}) {
		shares = shares[:0]
		for i := range shown {
			if a := s.byNumber[shown[i].Document]; a != nil {
				shares = append(shares, share{partOf(a), int32(i)})
			}
		}
		slices.SortFunc(shares, func(a, b share) int { return int(cmp.Or(a.part-b.part, a.place-b.place)) })
		figures := s.Figures(link, shown)
		merit, traced := s.scale.Merit(&figures, shown), s.Trace(shown)
		for i, one := range shares {
			claims, origins = append(claims, shown[one.place]), append(origins, traced[one.place])
			if i+1 == len(shares) || shares[i+1].part != one.part {
				visit(one.part, link, merit*s.scale.Attention(claims, origins), !shown[one.place].Denied())
				claims, origins = claims[:0], origins[:0]
			}
		}
	}
}

// profiles describes each article that has a claim, in order of date.
func (s *sorter) profiles() (articles []*article) {
	s.byNumber = make([]*article, len(s.Documents))
	for number, document := range s.Documents {
		if document.Article != nil {
			s.byNumber[number] = &article{Document: document.Article, number: int32(number)}
		}
	}
	s.orderEntities()
	s.eachShare(func(a *article) int32 { return a.number }, func(number int32, link *index.Link, weight float64, _ bool) {
		a := s.byNumber[number]
		a.cast = append(a.cast, feature{entity: s.places[link.Subject], weight: weight}, feature{entity: s.places[link.Object], weight: weight})
	})

	factors, spread := s.factors(), make([]int, len(s.entities))
	for _, a := range s.byNumber {
		if a != nil && len(a.cast) > 0 {
			a.cast, articles = castOf(a.cast, factors), append(articles, a)
			for _, f := range a.cast {
				spread[f.entity]++
			}
		}
	}
	all := float64(len(articles))
	for _, a := range articles {
		a.traits = slices.Clone(a.cast)
		for i, f := range a.cast {
			a.traits[i].weight *= math.Log(1+all/float64(spread[f.entity])) / math.Log(1+all)
		}
	}
	slices.SortFunc(articles, byDate)
	return articles
}

// orderEntities sorts by the starts of the ids, side by side, which is several times faster than following each.
func (s *sorter) orderEntities() {
	type entry struct {
		start  uint64
		number int32
	}
	order := make([]entry, len(s.Ranked))
	for i, number := range s.Ranked {
		var start [8]byte
		copy(start[:], s.Entities[number].ID)
		order[i] = entry{binary.BigEndian.Uint64(start[:]), number}
	}
	slices.SortFunc(order, func(a, b entry) int {
		if a.start != b.start {
			return cmp.Compare(a.start, b.start)
		}
		return strings.Compare(s.Entities[a.number].ID, s.Entities[b.number].ID)
	})
	s.entities, s.places = make([]int32, len(order)), make([]int32, len(s.Entities))
	for place, e := range order {
		s.entities[place], s.places[e.number] = e.number, int32(place)
	}
}

// summed has each entity of some features once, in order. It reuses the list.
func summed(features []feature) []feature {
	slices.SortStableFunc(features, byEntity)
	sums := features[:0]
	for _, f := range features {
		if n := len(sums); n > 0 && sums[n-1].entity == f.entity {
			sums[n-1].weight += f.weight
		} else {
			sums = append(sums, f)
		}
	}
	return sums
}

// castOf weighs the entities of one article by their deeds in it. Its weights have a length of at most 1.
func castOf(deeds []feature, factors []float64) []feature {
	cast := slices.DeleteFunc(summed(deeds), func(f feature) bool { return factors[f.entity] == 0 })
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
func (s *sorter) factors() []float64 {
	officials, factors := s.officialdom(), make([]float64, len(s.entities))
	for place, number := range s.entities {
		switch entity := s.Entities[number].Entity; {
		case entity.Type == graph.Group:
		case officials[number], entity.Kind == graph.OutletKind:
			factors[place] = 0.1
		case entity.Type == graph.Place:
			factors[place] = 0.4
		default:
			factors[place] = 1
		}
	}
	return factors
}

// officialdom marks those who turn up in unrelated stories by virtue of their office: whoever
// mostly takes legal steps against others, and the parts and staff of those who do nothing else.
func (s *sorter) officialdom() []bool {
	enforced, acted := make([]int32, len(s.Entities)), make([]int32, len(s.Entities))
	var posts []*index.Link
	definitions := map[index.Predicate]*graph.Definition{}
	for link, shown := range s.Links(index.Scope{}) {
		d := definitions[link.Predicate]
		if d == nil {
			d = new(link.Predicate.Word().Definition())
			definitions[link.Predicate] = d
		}
		switch nature := s.scale.Nature(s.Figures(link, shown).Kind); {
		case d.Family == graph.Legal:
			enforced[link.Subject]++
			acted[link.Object]++
		case nature.Deed && !nature.Remark && nature.Role != graph.Victim && d.Family != graph.Backing:
			acted[link.Subject]++
		}
		if d.Post || d.Predicate == graph.PartOf {
			posts = append(posts, link)
		}
	}
	officials := make([]bool, len(s.Entities))
	for number, count := range enforced {
		officials[number] = count > 2*acted[number]
	}
	slices.SortFunc(posts, func(a, b *index.Link) int { return a.ID.Compare(&b.ID) })
	for range 2 { // an office, its divisions, and their staff
		for _, link := range posts {
			officials[link.Subject] = officials[link.Subject] || officials[link.Object] && acted[link.Subject] == 0
		}
	}
	return officials
}
