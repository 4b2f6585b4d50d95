package analysis

import (
	"context"
	"maps"
	"slices"
	"sort"

	"hearsay/graph"
	"hearsay/graph/derive"
)

// linksAStep is about the most links that one step of a search loads.
const linksAStep = 4000

// search explores outwards from both ends of a path.
type search struct {
	graph    *derive.Graph
	query    PathQuery
	entities map[string]graph.Entity
	// steps holds the best link between each two entities, under both.
	steps  map[string]map[string]graph.Link
	loaded map[string]bool
	sides  [2]side
	// cut is set once some links were left unexplored.
	cut bool
}

type side struct {
	seen     map[string]bool
	frontier []string
}

func newSearch(ctx context.Context, g *derive.Graph, query PathQuery) (*search, error) {
	s := &search{graph: g, entities: map[string]graph.Entity{}, steps: map[string]map[string]graph.Link{}, loaded: map[string]bool{}}
	for _, id := range []*string{&query.From, &query.To} {
		entity, err := g.Entity(ctx, *id)
		if err != nil {
			return nil, err
		}
		*id, s.entities[entity.ID] = entity.ID, entity
	}
	if query.From == query.To {
		return nil, graph.Invalidf("both ends are %s; choose two entities", s.entities[query.From].Name)
	}
	s.query = query
	for i, id := range []string{query.From, query.To} {
		s.sides[i] = side{seen: map[string]bool{query.From: true, query.To: true}, frontier: []string{id}}
	}
	// Two busy entities' own link may be among the strongest of neither.
	direct, err := g.Among(ctx, []string{query.From, query.To}, query.Filter)
	s.learn(direct)
	return s, err
}

// widen takes one step from the cheaper side. It reports whether that side has nothing left to find.
func (s *search) widen(ctx context.Context) (exhausted bool, err error) {
	near := &s.sides[0]
	if s.load(s.sides[1].frontier, linksAStep) < s.load(near.frontier, linksAStep) {
		near = &s.sides[1]
	}
	if fresh := slices.DeleteFunc(slices.Clone(near.frontier), func(id string) bool { return s.loaded[id] }); len(fresh) > 0 {
		each := max(2, sort.Search(linksAStep, func(each int) bool { return s.load(fresh, each+1) > linksAStep }))
		found, err := s.graph.Adjacent(ctx, fresh, s.filter(), each)
		if err != nil {
			return false, err
		}
		s.learn(found)
		for _, id := range fresh {
			s.loaded[id] = true
			s.cut = s.cut || s.entities[id].Links > each
		}
	}
	next := map[string]bool{}
	for _, id := range near.frontier {
		for other := range s.steps[id] {
			if !near.seen[other] {
				near.seen[other], next[other] = true, true
			}
		}
	}
	near.frontier = slices.Sorted(maps.Keys(next))
	return len(next) == 0, nil
}

// load counts the links still to be loaded for some entities, taking at most so many of each.
func (s *search) load(ids []string, each int) int {
	total := 0
	for _, id := range ids {
		if !s.loaded[id] {
			total += min(s.entities[id].Links, each)
		}
	}
	return total
}

// learn keeps the links that a path may cross.
func (s *search) learn(found graph.Subgraph) {
	for _, entity := range found.Entities {
		s.entities[entity.ID] = entity
	}
	for _, link := range found.Links {
		if !s.passable(link.Subject) || !s.passable(link.Object) || link.Subject == link.Object || denied(link) && !s.query.Denied {
			continue
		}
		if known, ok := s.steps[link.Subject][link.Object]; ok && !better(link, known) {
			continue
		}
		for _, end := range []string{link.Subject, link.Object} {
			if s.steps[end] == nil {
				s.steps[end] = map[string]graph.Link{}
			}
			s.steps[end][link.Other(end)] = link
		}
	}
}

// filter leaves types to passable, since the ends of a path are exempt from them wherever they turn up.
func (s *search) filter() graph.Filter {
	filter := s.query.Filter
	filter.Types = nil
	return filter
}

func (s *search) passable(id string) bool {
	if id == s.query.From || id == s.query.To {
		return true
	}
	entity, types := s.entities[id], s.query.Filter.Types
	return (s.query.Hubs || !entity.Hub()) && (len(types) == 0 || slices.Contains(types, entity.Type))
}

func denied(link graph.Link) bool { return link.Status == graph.StatusDenied }

func better(a, b graph.Link) bool {
	if denied(a) != denied(b) {
		return denied(b)
	}
	return a.Weight > b.Weight || a.Weight == b.Weight && a.ID < b.ID
}

// distances counts the steps from an entity to each that it is known to reach.
func (s *search) distances(start string) map[string]int {
	distance := map[string]int{start: 0}
	for queue := []string{start}; len(queue) > 0; queue = queue[1:] {
		for other := range s.steps[queue[0]] {
			if _, reached := distance[other]; !reached {
				distance[other] = distance[queue[0]] + 1
				queue = append(queue, other)
			}
		}
	}
	return distance
}
