package layout

import (
	"math"
	"math/rand/v2"
)

// What each fault costs. A line through a mark reads as a link that is not there.
const (
	overlapCost      = 40
	throughMarkCost  = 6
	throughLabelCost = 0.9
	crossingCost     = 0.35
	narrowAngleCost  = 1.5
	crowdedLabelCost = 2.5
	shortCost        = 9
	longCost         = 0.22
	outsideCost      = 4
	// hubEdges is how many edges it takes to surround a label.
	hubEdges = 5
	// effort is how many tests of a line against a line or a node one layout may spend.
	effort     = 4e7
	mostRounds = 400
)

type tidying struct {
	nodes []*Node
	rooms []Box
	edges []Edge
	at    [][]Edge
	// bounds is where the nodes should stay.
	bounds Box
}

// tidy tries small moves, and keeps those that clear lines from marks, labels and each other.
func tidy(nodes []*Node, edges []Edge, aspect float64, random *rand.Rand) {
	t := tidying{nodes: nodes, edges: edges, rooms: make([]Box, len(nodes)), at: make([][]Edge, len(nodes)), bounds: Nowhere()}
	for i, n := range nodes {
		if t.rooms[i] = n.Room(); n.Fixed {
			t.bounds = t.bounds.Union(Around(n.Point, spacing, spacing))
		}
	}
	if side := math.Sqrt(float64(len(nodes)+len(edges)/4+8)*cell) / 2; t.bounds == Nowhere() {
		t.bounds = Around(Point{}, side*math.Sqrt(aspect), side/math.Sqrt(aspect))
	}
	for _, edge := range edges {
		t.at[edge.From] = append(t.at[edge.From], edge)
		t.at[edge.To] = append(t.at[edge.To], Edge{edge.To, edge.From, edge.Length})
	}
	rounds := min(mostRounds, int(effort/float64((len(nodes)+len(edges))*(len(nodes)+2*len(edges)))))
	for round := range rounds {
		heat := math.Pow(1-float64(round)/float64(rounds), 2)
		for i, n := range nodes {
			if n.Fixed {
				continue
			}
			limit := t.faults(i, math.Inf(1)) + 0.5*heat*random.ExpFloat64()
			for range 2 {
				from, reach := n.Point, spacing*(0.08+0.6*heat)
				if random.IntN(6) == 0 {
					reach = 2 * spacing
				}
				if t.move(i, from.Plus(Point{random.NormFloat64(), random.NormFloat64()}, reach)); t.faults(i, limit) <= limit {
					break
				}
				t.move(i, from)
			}
		}
	}
}

func (t *tidying) move(i int, to Point) {
	t.nodes[i].Point = to
	t.rooms[i] = t.nodes[i].Room()
}

// faults is the cost of a node's place. It stops counting once past limit.
func (t *tidying) faults(i int, limit float64) float64 {
	n := t.nodes[i]
	beyond := max(0, t.bounds.Left-n.X, n.X-t.bounds.Right) + max(0, t.bounds.Top-n.Y, n.Y-t.bounds.Bottom)
	total := outsideCost * beyond / spacing
	for j, other := range t.nodes {
		if j == i {
			continue
		}
		if t.rooms[i].Overlaps(t.rooms[j]) {
			total += overlapCost
		}
		dx, dy := n.X-other.X, n.Y-other.Y
		total += 0.25 * spacing * spacing / (0.7*dx*dx + dy*dy + 400)
	}
	for _, edge := range t.edges {
		if edge.From != i && edge.To != i {
			total += t.obstruction(edge, i)
		}
	}
	for _, edge := range t.at[i] {
		if total > limit {
			break
		}
		total += t.edgeFaults(edge)
	}
	return total
}

func (t *tidying) edgeFaults(edge Edge) (total float64) {
	a, b := t.nodes[edge.From].Point, t.nodes[edge.To].Point
	if excess := (a.Distance(b) - edge.Length) / spacing; excess < 0 {
		total = shortCost * excess * excess
	} else {
		total = longCost * excess * excess
	}
	for j := range t.nodes {
		if j != edge.From && j != edge.To {
			total += t.obstruction(edge, j)
		}
	}
	for _, other := range t.edges {
		if cross(a, b, t.nodes[other.From].Point, t.nodes[other.To].Point) {
			total += crossingCost
		}
	}
	total += t.crowding(edge.From, b) + t.crowding(edge.To, a)
	// Lines that leave a node side by side have no room for their captions.
	back := b.Towards(a)
	for _, sibling := range t.at[edge.To] {
		if way := b.Towards(t.nodes[sibling.To].Point); sibling.To != edge.From {
			total += narrowAngleCost * max(0, way.X*back.X+way.Y*back.Y-0.98) / 0.02
		}
	}
	return total
}

// crowding opens a gap among the lines of a hub, on its right, where its label hides none of their arrowheads.
func (t *tidying) crowding(i int, end Point) float64 {
	n := t.nodes[i]
	left := n.X + n.Radius*1.2 + padding
	if len(t.at[i]) >= hubEdges && (Box{left, n.Y - n.LabelHeight/2, left + n.LabelWidth, n.Y + n.LabelHeight/2}).cutBy(n.Point, end) {
		return crowdedLabelCost
	}
	return 0
}

func (t *tidying) obstruction(edge Edge, i int) float64 {
	a, b, n := t.nodes[edge.From].Point, t.nodes[edge.To].Point, t.nodes[i]
	switch {
	case !t.rooms[i].cutBy(a, b):
		return 0
	case n.FromSegment(a, b) < n.Radius+8:
		return throughMarkCost
	}
	return throughLabelCost
}
