package analysis

import (
	"context"

	gonum "gonum.org/v1/gonum/graph"
	"gonum.org/v1/gonum/graph/iterator"
	"gonum.org/v1/gonum/graph/simple"
)

// network is an undirected, weighted graph for gonum's algorithms. Unlike
// gonum's own it lists nodes in a fixed order, so that answers repeat. Once
// cancelled it shows no edges, which is the only way to stop those algorithms.
type network struct {
	cancelled  func() error
	index      map[string]int64
	nodes      []gonum.Node
	neighbours [][]gonum.Node
	weights    map[[2]int64]float64
}

// newNetwork numbers the entities in the order given.
func newNetwork(ctx context.Context, ids []string) *network {
	n := &network{
		cancelled:  ctx.Err,
		index:      make(map[string]int64, len(ids)),
		neighbours: make([][]gonum.Node, len(ids)),
		weights:    map[[2]int64]float64{},
	}
	for i, id := range ids {
		n.index[id] = int64(i)
		n.nodes = append(n.nodes, simple.Node(i))
	}
	return n
}

// join adds to the weight between two entities, if both are in the network.
func (n *network) join(a, b string, weight float64) {
	x, hasA := n.index[a]
	y, hasB := n.index[b]
	if !hasA || !hasB || x == y {
		return
	}
	if !n.HasEdgeBetween(x, y) {
		n.neighbours[x] = append(n.neighbours[x], n.nodes[y])
		n.neighbours[y] = append(n.neighbours[y], n.nodes[x])
	}
	n.weights[pair(x, y)] += weight
}

func pair(x, y int64) [2]int64 { return [2]int64{min(x, y), max(x, y)} }

// listed hides the iterator's slice, which gonum would otherwise take and reorder.
func listed(nodes []gonum.Node) gonum.Nodes {
	return struct{ gonum.Nodes }{iterator.NewOrderedNodes(nodes)}
}

func (n *network) Node(id int64) gonum.Node { return n.nodes[id] }
func (n *network) Nodes() gonum.Nodes       { return listed(n.nodes) }

func (n *network) From(id int64) gonum.Nodes {
	if n.cancelled() != nil {
		return gonum.Empty
	}
	return listed(n.neighbours[id])
}

func (n *network) HasEdgeBetween(x, y int64) bool {
	_, joined := n.weights[pair(x, y)]
	return joined
}

func (n *network) Weight(x, y int64) (float64, bool) {
	weight, joined := n.weights[pair(x, y)]
	return weight, joined || x == y
}

func (n *network) WeightedEdge(x, y int64) gonum.WeightedEdge {
	weight, joined := n.weights[pair(x, y)]
	if !joined {
		return nil
	}
	return simple.WeightedEdge{F: n.nodes[x], T: n.nodes[y], W: weight}
}

func (n *network) Edge(x, y int64) gonum.Edge        { return n.WeightedEdge(x, y) }
func (n *network) EdgeBetween(x, y int64) gonum.Edge { return n.WeightedEdge(x, y) }

// bothWays shows each edge as two directed ones, as PageRank needs.
type bothWays struct{ *network }

func (b bothWays) To(id int64) gonum.Nodes       { return b.From(id) }
func (b bothWays) HasEdgeFromTo(x, y int64) bool { return b.HasEdgeBetween(x, y) }
