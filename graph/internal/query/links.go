package query

import (
	"slices"

	"hearsay/graph"
	"hearsay/graph/internal/index"
	"hearsay/graph/internal/lists"
	"hearsay/graph/internal/records"
	"hearsay/graph/internal/sets"
)

// Neighbours returns an entity, first, and a page of its links, strongest first, with their other ends.
func (r *Reader) Neighbours(id string, filter graph.Filter, page records.Page) (graph.Subgraph, error) {
	return r.filtered([]string{id}, filter, func(s *selector, entities []graph.Entity) (graph.Subgraph, error) {
		if len(entities) == 0 {
			return graph.Subgraph{}, NoEntity(id)
		}
		sub, err := s.page(scope{touching: entities[0].ID}, entities, page)
		sub.Total = entities[0].Links
		return sub, err
	})
}

// Links returns a page of all the links, strongest first. A page may end short, or empty, and still have a Next.
func (r *Reader) Links(filter graph.Filter, page records.Page) (graph.Subgraph, error) {
	return r.filtered(nil, filter, func(s *selector, _ []graph.Entity) (graph.Subgraph, error) {
		stats, err := s.Stats()
		if err != nil {
			return graph.Subgraph{}, err
		}
		sub, err := s.page(scope{}, nil, page)
		sub.Total = stats.Links
		return sub, err
	})
}

// Among returns some entities, less the unknown and the hidden, and the links among them.
func (r *Reader) Among(ids []string, filter graph.Filter) (graph.Subgraph, error) {
	return r.filtered(ids, filter, (*selector).induce)
}

// induce returns some entities and the links among them.
func (s *selector) induce(entities []graph.Entity) (graph.Subgraph, error) {
	entities = slices.DeleteFunc(slices.Clone(entities), func(e graph.Entity) bool { return e.Hidden })
	links, _, err := s.take(scope{among: lists.Map(entities, records.IDOfEntity)}, nil, 0)
	if err != nil {
		return graph.Subgraph{}, err
	}
	sub, err := s.subgraph(entities, links)
	sub.Total = len(entities)
	return sub, err
}

// Adjacent is one level of a search: some entities and the strongest links of each, or all for 0, with their ends.
func (r *Reader) Adjacent(ids []string, filter graph.Filter, each int) (graph.Subgraph, error) {
	return r.filtered(ids, filter, func(s *selector, entities []graph.Entity) (graph.Subgraph, error) {
		links, err := s.adjacent(lists.Map(entities, records.IDOfEntity), max(0, each))
		if err != nil {
			return graph.Subgraph{}, err
		}
		return s.subgraph(entities, links)
	})
}

func (s *selector) adjacent(ids []string, each int) ([]graph.Link, error) {
	if len(ids) == 0 {
		return nil, nil
	}
	var links []graph.Link
	switch {
	case s.selection != nil && s.hasIndex():
		links, _ = s.takeIndexed(index.Scope{Touching: ids}, 0)
		return links, nil
	case s.selection != nil:
		links, _ = s.takeIndexed(index.Scope{Touching: ids, Each: each}, 0)
		if s.narrows() {
			slices.SortFunc(links, byWeight)
		}
		return links, nil
	case s.hasIndex():
		all, _, err := s.take(scope{}, nil, 0)
		wanted := sets.Of(ids...)
		return slices.DeleteFunc(all, func(link graph.Link) bool { return !wanted[link.Subject] && !wanted[link.Object] }), err
	}
	// One question serves all the entities, but for those whose answer the filter thinned.
	thinned := ids
	if !s.lowered() {
		query := graph.LinkQuery{Touching: ids, Predicates: s.predicates(), Limit: each}
		if !s.narrows() {
			query.Statuses = orAll(s.Statuses)
		}
		offered, err := s.FindLinks(query)
		if err != nil {
			return nil, err
		}
		if links, err = s.keep(offered); err != nil {
			return nil, err
		}
		before, after := degrees(offered), degrees(links)
		thinned = slices.DeleteFunc(slices.Clone(ids), func(id string) bool { return each == 0 || before[id] < each || after[id] >= each })
	}
	for _, id := range thinned {
		more, _, err := s.take(scope{touching: id}, nil, each)
		if err != nil {
			return nil, err
		}
		links = append(links, more...)
	}
	slices.SortFunc(links, byWeight)
	return slices.CompactFunc(links, func(a, b graph.Link) bool { return a.ID == b.ID }), nil
}

func degrees(links []graph.Link) map[string]int {
	counts := map[string]int{}
	for _, id := range ends(links) {
		counts[id]++
	}
	return counts
}

// Around returns the entities within depth links of some, and all the links among them.
func (r *Reader) Around(ids []string, depth int, filter graph.Filter) (graph.Subgraph, error) {
	return r.filtered(ids, filter, func(s *selector, entities []graph.Entity) (graph.Subgraph, error) {
		for frontier := lists.Map(entities, records.IDOfEntity); depth > 0 && len(frontier) > 0; depth-- {
			links, err := s.adjacent(frontier, 0)
			if err != nil {
				return graph.Subgraph{}, err
			}
			wider, err := s.subgraph(entities, links)
			if err != nil {
				return graph.Subgraph{}, err
			}
			frontier, entities = lists.Map(wider.Entities[len(entities):], records.IDOfEntity), wider.Entities
		}
		return s.induce(entities)
	})
}
