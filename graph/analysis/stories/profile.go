package stories

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"hearsay/graph"
	"hearsay/graph/analysis/weight"
	"hearsay/graph/internal/sets"
	"hearsay/graph/wording"
)

// article is a document as its claims show it.
type article struct {
	graph.Document
	// links have this article's claims alone.
	links []graph.Link
	// cast weighs who it is about, and traits weighs them again by how few other articles have them.
	cast, traits []feature
}

type feature struct {
	entity string
	weight float64
}

func byDate(a, b *article) int {
	return cmp.Or(strings.Compare(cmp.Or(a.Date, "~"), cmp.Or(b.Date, "~")), strings.Compare(a.ID, b.ID))
}

// profiles describes each document that has a claim, in order of date.
func profiles(sub graph.Subgraph, names wording.Names) []*article {
	byID := map[string]*article{}
	for _, document := range sub.Documents {
		byID[document.ID] = &article{Document: document}
	}
	links := slices.SortedFunc(slices.Values(sub.Links), func(a, b graph.Link) int { return strings.Compare(a.ID, b.ID) })
	for _, link := range links {
		for _, claim := range link.Claims {
			a := byID[claim.Document]
			if a == nil {
				continue
			}
			if n := len(a.links); n == 0 || a.links[n-1].ID != link.ID {
				a.links = append(a.links, link)
				a.links[n].Claims = nil
			}
			last := &a.links[len(a.links)-1]
			last.Claims = append(last.Claims, claim)
		}
	}

	officials, spread := officialdom(links), map[string]int{}
	var articles []*article
	for _, a := range byID {
		if len(a.links) > 0 {
			a.cast = castOf(a.links, names, officials)
			articles = append(articles, a)
			for _, f := range a.cast {
				spread[f.entity]++
			}
		}
	}
	for _, a := range articles {
		for _, f := range a.cast {
			rarity := math.Log(1+float64(len(articles))/float64(spread[f.entity])) / math.Log(1+float64(len(articles)))
			a.traits = append(a.traits, feature{f.entity, f.weight * rarity})
		}
	}
	slices.SortFunc(articles, byDate)
	return articles
}

// castOf weighs the entities of one article by their deeds in it. Its weights have a length of at most 1.
func castOf(links []graph.Link, names wording.Names, officials sets.Set) []feature {
	parts := map[string]float64{}
	for _, link := range links {
		for _, end := range []string{link.Subject, link.Object} {
			parts[end] += weight.Of(link)
		}
	}
	var cast []feature
	// An article that says little of anyone is like no other, however much of that little they share.
	length := 0.1
	for _, id := range sets.Sorted(parts) {
		part := math.Log1p(parts[id])
		switch entity := names(id); {
		case entity.Type == graph.Group:
			continue
		case officials[id], entity.Kind == graph.OutletKind:
			part *= 0.1
		case entity.Type == graph.Place:
			part *= 0.4
		}
		cast, length = append(cast, feature{id, part}), length+part*part
	}
	for i := range cast {
		cast[i].weight /= math.Sqrt(length)
	}
	return cast
}

// officialdom finds those who turn up in unrelated stories by virtue of their office: whoever
// mostly takes legal steps against others, and the parts and staff of those who do nothing else.
func officialdom(links []graph.Link) sets.Set {
	enforced, acted := map[string]int{}, map[string]int{}
	for _, link := range links {
		switch {
		case link.Predicate.Definition().Family == graph.Legal:
			enforced[link.Subject]++
			acted[link.Object]++
		case weight.Deed(link) && !weight.Remark(link) && link.Role != graph.Victim && link.Predicate.Definition().Family != graph.Backing:
			acted[link.Subject]++
		}
	}
	officials := sets.Set{}
	for id, count := range enforced {
		officials[id] = count > 2*acted[id]
	}
	for range 2 { // an office, its divisions, and their staff
		for _, link := range links {
			if (link.Predicate.Definition().Post || link.Predicate == graph.PartOf) && officials[link.Object] && acted[link.Subject] == 0 {
				officials.Add(link.Subject)
			}
		}
	}
	return officials
}
