package analysis

import (
	"slices"

	"hearsay/graph"
	"hearsay/graph/internal/sets"
)

// Join has each entity, link, document and source of some subgraphs once, as the first of them gives it.
func Join(subs ...graph.Subgraph) (all graph.Subgraph) {
	entities, links, documents := sets.Set{}, sets.Set{}, sets.Set{}
	var entityCount, linkCount int
	for _, sub := range subs {
		entityCount, linkCount = entityCount+len(sub.Entities), linkCount+len(sub.Links)
	}
	all.Entities, all.Links = slices.Grow(all.Entities, entityCount), slices.Grow(all.Links, linkCount)
	for _, sub := range subs {
		all.Entities = appendNew(all.Entities, sub.Entities, entities, entityID)
		all.Links = appendNew(all.Links, sub.Links, links, func(link graph.Link) string { return link.ID })
		all.Documents = appendNew(all.Documents, sub.Documents, documents, func(document graph.Document) string { return document.ID })
	}
	for _, sub := range subs {
		all.Sources = appendNew(all.Sources, sub.Sources, entities, entityID)
	}
	return all
}

func entityID(entity graph.Entity) string { return entity.ID }

func appendNew[T any](list, more []T, known sets.Set, id func(T) string) []T {
	for i := range more {
		if key := id(more[i]); !known[key] {
			list, known[key] = append(list, more[i]), true
		}
	}
	return list
}

// Trim returns a subgraph with other links, and only the entities, documents and sources that those need, and the entities in keep.
func Trim(sub graph.Subgraph, links []graph.Link, keep ...string) graph.Subgraph {
	ends, cited := sets.Of(keep...), sets.Set{}
	for _, link := range links {
		ends.Add(link.Subject, link.Object)
		for _, claim := range link.Claims {
			if cited.Add(claim.Document, claim.Repeats); claim.Source != nil {
				cited.Add(*claim.Source)
			}
		}
	}
	trimmed := graph.Subgraph{Links: links}
	for _, entity := range slices.Concat(sub.Entities, sub.Sources) {
		if ends[entity.ID] {
			trimmed.Entities = append(trimmed.Entities, entity)
		} else if cited[entity.ID] {
			trimmed.Sources = append(trimmed.Sources, entity)
		}
	}
	trimmed.Documents = slices.DeleteFunc(slices.Clone(sub.Documents), func(document graph.Document) bool { return !cited[document.ID] })
	return trimmed
}

// HasAmount reports whether one amount, which may be none, meets a filter's bounds and currency.
func HasAmount(filter graph.Filter, amount graph.Amount) bool {
	return amount.Value >= filter.LeastAmount && (filter.MostAmount == 0 || !amount.IsZero() && amount.Value <= filter.MostAmount) &&
		(filter.Currency == "" || amount.Currency == filter.Currency)
}
