package derive

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"hearsay/graph"
	"hearsay/graph/internal/sets"
)

// sifting answers a question about some entities, which the filter's types do not rule out.
func sifting(ctx context.Context, g *Graph, ids []string, filter graph.Filter,
	answer func(*sieve, []graph.Entity) (graph.Subgraph, error),
) (graph.Subgraph, error) {
	return view(ctx, g, func(r *reader) (graph.Subgraph, error) {
		entities, err := r.inOrder(ids)
		if err != nil {
			return graph.Subgraph{}, err
		}
		s, err := r.newSieve(filter, entities...)
		if err != nil {
			return graph.Subgraph{}, err
		}
		return answer(s, entities)
	})
}

// Neighbours returns an entity, first, and a page of its links, strongest first, with their other ends.
func (g *Graph) Neighbours(ctx context.Context, id string, filter graph.Filter, page Page) (graph.Subgraph, error) {
	return sifting(ctx, g, []string{id}, filter, func(s *sieve, entities []graph.Entity) (graph.Subgraph, error) {
		if len(entities) == 0 {
			return graph.Subgraph{}, noEntity(id)
		}
		sub, err := s.page(scope{touching: entities[0].ID}, entities, page)
		sub.Total = entities[0].Links
		return sub, err
	})
}

// Links returns a page of all the links, strongest first. A page may end short, or empty, and still have a Next.
func (g *Graph) Links(ctx context.Context, filter graph.Filter, page Page) (graph.Subgraph, error) {
	return sifting(ctx, g, nil, filter, func(s *sieve, _ []graph.Entity) (graph.Subgraph, error) {
		stats, err := s.stats()
		if err != nil {
			return graph.Subgraph{}, err
		}
		sub, err := s.page(scope{}, nil, page)
		sub.Total = stats.Links
		return sub, err
	})
}

// Among returns some entities, less the unknown and the hidden, and the links among them.
func (g *Graph) Among(ctx context.Context, ids []string, filter graph.Filter) (graph.Subgraph, error) {
	return sifting(ctx, g, ids, filter, (*sieve).induce)
}

// induce returns some entities and the links among them.
func (s *sieve) induce(entities []graph.Entity) (graph.Subgraph, error) {
	entities = slices.DeleteFunc(slices.Clone(entities), func(e graph.Entity) bool { return e.Hidden })
	links, _, err := s.take(scope{among: mapped(entities, entityID)}, nil, 0)
	if err != nil {
		return graph.Subgraph{}, err
	}
	sub, err := s.subgraph(entities, links)
	sub.Total = len(entities)
	return sub, err
}

// Adjacent is one level of a search: some entities and the strongest links of each, or all for 0, with their ends.
func (g *Graph) Adjacent(ctx context.Context, ids []string, filter graph.Filter, each int) (graph.Subgraph, error) {
	return sifting(ctx, g, ids, filter, func(s *sieve, entities []graph.Entity) (graph.Subgraph, error) {
		links, err := s.adjacent(mapped(entities, entityID), max(0, each))
		if err != nil {
			return graph.Subgraph{}, err
		}
		return s.subgraph(entities, links)
	})
}

func (s *sieve) adjacent(ids []string, each int) ([]graph.Link, error) {
	if len(ids) == 0 {
		return nil, nil
	}
	var links []graph.Link
	if len(s.sources) > 0 {
		all, _, err := s.take(scope{}, nil, 0)
		wanted := sets.Of(ids...)
		return slices.DeleteFunc(all, func(link graph.Link) bool { return !wanted[link.Subject] && !wanted[link.Object] }), err
	}
	// One question serves all the entities, but for those whose answer the filter thinned.
	thinned := ids
	if !s.lowered() {
		query := graph.LinkQuery{Touching: ids, Predicates: orAll(s.Predicates), Limit: each}
		if !s.narrows() {
			query.Statuses = orAll(s.Statuses)
		}
		offered, err := s.queries.Links(s.ctx, query)
		if err != nil {
			return nil, err
		}
		if links, err = s.sift(offered); err != nil {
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
func (g *Graph) Around(ctx context.Context, ids []string, depth int, filter graph.Filter) (graph.Subgraph, error) {
	return sifting(ctx, g, ids, filter, func(s *sieve, entities []graph.Entity) (graph.Subgraph, error) {
		for frontier := mapped(entities, entityID); depth > 0 && len(frontier) > 0; depth-- {
			links, err := s.adjacent(frontier, 0)
			if err != nil {
				return graph.Subgraph{}, err
			}
			wider, err := s.subgraph(entities, links)
			if err != nil {
				return graph.Subgraph{}, err
			}
			frontier, entities = mapped(wider.Entities[len(entities):], entityID), wider.Entities
		}
		return s.induce(entities)
	})
}

// SingleSourced returns a page of the links whose every assertion is the word of one unnamed source, with their claims.
func (g *Graph) SingleSourced(ctx context.Context, filter graph.Filter, page Page) (graph.Subgraph, error) {
	return sifting(ctx, g, nil, filter, func(s *sieve, _ []graph.Entity) (graph.Subgraph, error) {
		var failure error
		s.withClaims = true
		s.first = func(link graph.Link) bool { return len(link.Sources) == 1 && link.Stances[graph.Stated] == 0 }
		s.also = func(link graph.Link) bool {
			assertions, _ := bySide(link.Claims)
			if len(assertions) == 0 {
				return false
			}
			source := valueOf(assertions[0].Source)
			failure = cmp.Or(failure, s.need([]string{source}))
			return s.known[source].Type == graph.Group && !slices.ContainsFunc(assertions, func(e graph.Evidence) bool { return valueOf(e.Source) != source })
		}
		sub, err := s.page(scope{}, nil, page)
		return sub, cmp.Or(err, failure)
	})
}

// Timeline returns, in order of date, the strongest links that have a date of their own: those of
// dated claims and of dated events. With ids, it keeps to the links of those entities.
func (g *Graph) Timeline(ctx context.Context, ids []string, filter graph.Filter, limit int) (graph.Subgraph, error) {
	return sifting(ctx, g, ids, filter, func(s *sieve, entities []graph.Entity) (sub graph.Subgraph, err error) {
		limit := limitOrDefault(limit)
		s.first = func(link graph.Link) bool { return link.Date != "" || link.Predicate == graph.InvolvedIn }
		s.also = s.first
		var links []graph.Link
		if len(ids) == 0 {
			links, _, err = s.take(scope{}, nil, limit)
		} else {
			links, err = s.adjacent(mapped(entities, entityID), limit)
		}
		if err == nil {
			err = s.need(ends(links))
		}
		if err != nil {
			return sub, err
		}
		for i, link := range links {
			if link.Predicate == graph.InvolvedIn {
				links[i].Date = cmp.Or(s.known[link.Object].Date, link.Date)
			}
		}
		links = slices.DeleteFunc(links, func(link graph.Link) bool { return link.Date == "" })
		total := len(links)
		links = links[:min(limit, total)]
		slices.SortStableFunc(links, func(a, b graph.Link) int { return strings.Compare(a.Date, b.Date) })
		sub, err = s.subgraph(nil, links)
		sub.Total = total
		return sub, err
	})
}
