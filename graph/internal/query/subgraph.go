package query

import (
	"cmp"
	"maps"

	"hearsay/graph"
	"hearsay/graph/internal/lists"
	"hearsay/graph/internal/maybe"
	"hearsay/graph/internal/records"
	"hearsay/graph/internal/sets"
)

// need loads the entities that are not known yet.
func (s *selector) need(ids []string) error {
	missing := sets.Set{}
	for _, id := range ids {
		if _, known := s.known[id]; known {
			continue
		}
		if s.selection != nil {
			if entity := s.selection.Entity(id); entity.ID != "" {
				s.known[id] = entity
				continue
			}
		}
		missing.Add(id)
	}
	entities, err := s.EntitiesByID(sets.Sorted(missing))
	maps.Copy(s.known, entities)
	return err
}

func ends(links []graph.Link) []string {
	ids := make([]string, 0, 2*len(links))
	for _, link := range links {
		ids = append(ids, link.Subject, link.Object)
	}
	return ids
}

// subgraph puts links together with their ends, which follow first.
func (s *selector) subgraph(first []graph.Entity, links []graph.Link) (graph.Subgraph, error) {
	if err := s.need(ends(links)); err != nil {
		return graph.Subgraph{}, err
	}
	sub := graph.Subgraph{Entities: make([]graph.Entity, 0, len(first)+min(len(s.known), 2*len(links))), Links: make([]graph.Link, 0, len(links))}
	sub.Entities = append(sub.Entities, first...)
	placed := sets.Of(lists.Map(first, records.IDOfEntity)...)
	for _, link := range links {
		// In a view of a store that is changing, an end may have gone since the link was read.
		if s.known[link.Subject].ID == "" || s.known[link.Object].ID == "" {
			continue
		}
		sub.Links = append(sub.Links, link)
		for _, end := range []string{link.Subject, link.Object} {
			if !placed[end] {
				sub.Entities, placed[end] = append(sub.Entities, s.known[end]), true
			}
		}
	}
	return sub, s.cite(&sub)
}

// cite fills in the documents and sources of a subgraph's claims.
func (s *selector) cite(sub *graph.Subgraph) (err error) {
	documents, sources := sets.Set{}, sets.Set{}
	for _, link := range sub.Links {
		for _, claim := range link.Claims {
			documents.Add(claim.Document, cmp.Or(claim.Repeats, claim.Document))
			sources.Add(maybe.Value(claim.Source))
		}
	}
	sub.Documents, sub.Sources = nil, nil
	if len(documents) == 0 {
		return nil
	}
	for _, id := range append(lists.Map(sub.Entities, records.IDOfEntity), "") {
		delete(sources, id)
	}
	cited := s.Cited
	if s.selection != nil {
		cited = s.citedIndexed
	}
	if sub.Documents, err = cited(sets.Sorted(documents)); err != nil {
		return err
	}
	ids := sets.Sorted(sources)
	err = s.need(ids)
	sub.Sources = lists.Map(lists.Filter(ids, func(id string) bool { return s.known[id].ID != "" }), func(id string) graph.Entity { return s.known[id] })
	return err
}
