// Package analysis asks questions of the graph's shape: paths, importance,
// brokers, communities and shared neighbours. A link that is only denied joins
// nothing, unless a query says so.
package analysis

import (
	"cmp"
	"context"
	"maps"
	"math"
	"slices"

	"gonum.org/v1/gonum/graph/path"
	"gonum.org/v1/gonum/graph/simple"

	"hearsay/graph"
	"hearsay/graph/derive"
)

// PathQuery asks how two entities, given by id, are connected.
type PathQuery struct {
	From, To string
	Filter   graph.Filter
	// Depth is the most steps, 4 by default. Limit is the most paths, 5 by default.
	Depth, Limit int
	// Hubs lets a path run through countries and outlets. Either end may always be one.
	Hubs bool
	// Denied lets a path cross a link that is only denied.
	Denied bool
}

// Path is a chain in which Links[i] joins Entities[i] and Entities[i+1], in either direction.
type Path struct {
	Entities []graph.Entity `json:"entities"`
	Links    []graph.Link   `json:"links"`
}

// Paths returns the best paths: the shortest first and, among those, the ones
// with the firmest links and the least busy go-betweens. complete is false when
// the search met so many links that it followed only the strongest.
func Paths(ctx context.Context, g *derive.Graph, query PathQuery) (paths []Path, complete bool, err error) {
	found, err := FindPaths(ctx, g, query)
	return found.Paths, found.Complete, err
}

// FoundPaths is the outcome of a search.
type FoundPaths struct {
	Paths    []Path
	Complete bool
	// Deeper is set when the search ended at its depth with room for more paths and links left to follow.
	Deeper bool
}

// FindPaths is Paths, and also says whether a greater depth could find more.
func FindPaths(ctx context.Context, g *derive.Graph, query PathQuery) (found FoundPaths, err error) {
	query.Depth, query.Limit = cmp.Or(query.Depth, 4), cmp.Or(query.Limit, 5)
	s, err := newSearch(ctx, g, query)
	if err != nil {
		return found, err
	}
	// After each step the search holds every path of that many steps.
	for steps := 1; steps <= query.Depth && len(found.Paths) < query.Limit; steps++ {
		exhausted, err := s.widen(ctx)
		if err != nil {
			return found, err
		}
		if found.Deeper = true; exhausted {
			steps = query.Depth
			// All that one end reaches is known, so a path of any length would show.
			_, found.Deeper = s.distances(s.query.From)[s.query.To]
		}
		found.Paths = s.best(ctx, steps)
		found.Deeper = found.Deeper && len(found.Paths) < query.Limit && (!exhausted || len(found.Paths) == 0)
	}
	found.Complete = !s.cut
	return found, ctx.Err()
}

// best ranks the known paths of at most so many steps.
func (s *search) best(ctx context.Context, steps int) []Path {
	from, to := s.distances(s.query.From), s.distances(s.query.To)
	var ids []string
	for id, near := range from {
		if far, reached := to[id]; reached && near+far <= steps {
			ids = append(ids, id)
		}
	}
	paths := []Path{}
	if len(ids) == 0 {
		return paths
	}
	slices.Sort(ids)
	n := newNetwork(ctx, ids)
	for _, id := range ids {
		for _, other := range slices.Sorted(maps.Keys(s.steps[id])) {
			if id < other && min(from[id]+to[other], from[other]+to[id]) < steps {
				n.join(id, other, s.cost(s.steps[id][other]))
			}
		}
	}
	start, end := simple.Node(n.index[s.query.From]), simple.Node(n.index[s.query.To])
	for _, nodes := range path.YenKShortestPaths(n, s.query.Limit, math.Inf(1), start, end) {
		if len(nodes)-1 > steps {
			break
		}
		var p Path
		for i, node := range nodes {
			p.Entities = append(p.Entities, s.entities[ids[node.ID()]])
			if i > 0 {
				p.Links = append(p.Links, s.steps[p.Entities[i-1].ID][p.Entities[i].ID])
			}
		}
		paths = append(paths, p)
	}
	return paths
}

var doubt = map[graph.Status]float64{
	graph.StatusReported: 0.2, graph.StatusAlleged: 0.5, graph.StatusContested: 0.5, graph.StatusDenied: 2,
}

// cost is 1 for the step and a little for its weakness, never enough to add up to another step.
func (s *search) cost(link graph.Link) float64 {
	busy := math.Log1p(float64(s.entities[link.Subject].Links)) + math.Log1p(float64(s.entities[link.Object].Links))
	weakness := doubt[link.Status] + (1 - link.Confidence) + 1/float64(1+link.Origins) + busy/10
	return 1 + weakness/(1+weakness)/float64(s.query.Depth)
}
