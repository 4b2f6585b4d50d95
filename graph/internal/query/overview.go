package query

import (
	"slices"

	"hearsay/graph"
	"hearsay/graph/internal/lists"
	"hearsay/graph/internal/records"
	"hearsay/graph/internal/sets"
)

const (
	overviewEntities = 40
	// linksAnEntity bounds an overview's links, as the best-known entities of a large store are all linked in many ways.
	linksAnEntity = 15
)

// Overview returns the first screen: up to limit entities that matter most, and
// the strongest links among them. Countries and outlets get a fifth of the places at most,
// unless there is room to spare.
func (r *Reader) Overview(filter graph.Filter, limit int) (graph.Subgraph, error) {
	if limit <= 0 {
		limit = overviewEntities
	}
	limit = min(limit, 1<<20)
	return r.filtered(nil, filter, func(s *selector, _ []graph.Entity) (sub graph.Subgraph, err error) {
		stats, err := s.Stats()
		if err != nil {
			return sub, err
		}
		candidates, links, err := s.leaders(limit)
		if err != nil {
			return sub, err
		}
		chosen := choose(candidates, links, limit)
		if len(links) == 0 && !s.selective() {
			chosen = candidates[:min(limit, len(candidates))]
		}
		shown := sets.Of(lists.Map(chosen, records.IDOfEntity)...)
		sub, err = s.subgraph(chosen, slices.DeleteFunc(links, func(link graph.Link) bool { return !shown[link.Subject] || !shown[link.Object] }))
		sub.Total = max(stats.Entities, len(chosen))
		return sub, err
	})
}

// selective reports whether the filter may leave the best-known entities without links.
func (s *selector) selective() bool {
	return s.narrows() || s.asksAmount() || len(s.Predicates)+len(s.Stances)+len(s.Statuses)+len(s.Acts)+len(s.Steps)+s.Origins+s.ListSteps() > 0
}

// leaders returns candidates for an overview, by rank, and the links among them.
func (s *selector) leaders(limit int) (candidates []graph.Entity, links []graph.Link, err error) {
	ranked, err := s.FindEntities(graph.EntityQuery{Types: orAll(s.Types), Limit: 3 * limit})
	if err != nil {
		return nil, nil, err
	}
	hubs := 0
	for _, entity := range ranked {
		if entity.Hub() {
			hubs++
		}
		if entity.Rank > 0 && !entity.ListOnly && len(candidates) < limit*3/2+1 && (!entity.Hub() || hubs <= limit/2+1) {
			candidates, s.known[entity.ID] = append(candidates, entity), entity
		}
	}
	if links, _, err = s.take(scope{among: lists.Map(candidates, records.IDOfEntity)}, nil, linksAnEntity*limit); err != nil || len(choose(candidates, links, limit)) >= limit*9/10 {
		return candidates, links, err
	}
	// Too few of them are linked, so the strongest links bring in others.
	strongest, _, err := s.take(scope{}, nil, 3*limit)
	if err != nil || len(strongest) == 0 {
		return candidates, links, err
	}
	wider, err := s.subgraph(candidates, strongest)
	if err != nil {
		return nil, nil, err
	}
	wider.Entities = slices.DeleteFunc(wider.Entities, func(e graph.Entity) bool { return e.ListOnly })
	slices.SortFunc(wider.Entities, byRank)
	links, _, err = s.take(scope{among: lists.Map(wider.Entities, records.IDOfEntity)}, nil, linksAnEntity*limit)
	return wider.Entities, links, err
}

// choose takes candidates in order, each with a partner if it would otherwise stand alone.
func choose(candidates []graph.Entity, links []graph.Link, limit int) []graph.Entity {
	partners, byID := map[string][]string{}, lists.ByKey(candidates, records.IDOfEntity)
	for _, link := range links {
		partners[link.Subject], partners[link.Object] = append(partners[link.Subject], link.Object), append(partners[link.Object], link.Subject)
	}
	chosen, hubs := sets.Set{}, 0
	for _, hubLimit := range []int{max(1, limit/5), limit} {
		fits := func(id string) bool { return !byID[id].Hub() || hubs < hubLimit }
		for _, entity := range candidates {
			group := []string{entity.ID}
			if !slices.ContainsFunc(partners[entity.ID], func(id string) bool { return chosen[id] }) {
				partner := slices.IndexFunc(partners[entity.ID], fits)
				if partner < 0 {
					continue
				}
				group = append(group, partners[entity.ID][partner])
			}
			if chosen[entity.ID] || !fits(entity.ID) || len(chosen)+len(group) > max(limit, 2) {
				continue
			}
			for _, id := range group {
				chosen.Add(id)
				if byID[id].Hub() {
					hubs++
				}
			}
		}
	}
	kept := slices.DeleteFunc(slices.Clone(candidates), func(e graph.Entity) bool { return !chosen[e.ID] })
	return kept[:min(limit, len(kept))]
}
