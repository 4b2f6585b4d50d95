package layout

import (
	"math"
	"math/rand/v2"
	"testing"
)

func TestNoLabelCoversAnother(t *testing.T) {
	random := rand.New(rand.NewPCG(7, 7))
	for round := range 24 {
		nodes := make([]Node, 1+random.IntN(20))
		var edges []Edge
		for i := range nodes {
			nodes[i] = Node{Radius: 4 + 12*random.Float64(), LabelWidth: 150 * random.Float64(), LabelHeight: 45}
			// Given positions may be in any units, on one line or on one spot.
			if unit := []float64{0, 1e-3, 1, 1e6}[round%4]; round%3 > 0 && random.IntN(4) > 0 {
				nodes[i].Fixed, nodes[i].Point = true, Point{unit * random.Float64(), unit * random.Float64() * float64(round%3-1)}
			}
			if i > 0 && random.IntN(5) > 0 {
				edges = append(edges, Edge{From: i, To: random.IntN(i)})
			}
		}
		Fit(nodes)
		Arrange(nodes, edges, 1.5)
		for i, n := range nodes {
			if !(math.Abs(n.X)+math.Abs(n.Y) < 1e4) {
				t.Fatalf("round %d: node %d is at %v", round, i, n.Point)
			}
			for j, other := range nodes[:i] {
				if n.Room().Overlaps(other.Room()) {
					t.Fatalf("round %d: node %d covers node %d", round, i, j)
				}
			}
		}
	}
}

func TestGivenPositionsKeepTheirShape(t *testing.T) {
	nodes := []Node{{Point: Point{0, 0}, Fixed: true}, {Point: Point{4, 0}, Fixed: true}, {Point: Point{0, 3}, Fixed: true}, {}}
	Fit(nodes)
	Arrange(nodes, []Edge{{From: 0, To: 3}}, 1.5)
	a, b, c := nodes[0], nodes[1], nodes[2]
	if a.Y != b.Y || a.X != c.X || b.X < a.X || math.Abs((b.X-a.X)/(c.Y-a.Y)-4.0/3) > 1e-9 {
		t.Errorf("got %v", nodes)
	}
}
