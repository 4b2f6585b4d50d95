package layout

import (
	"math"
	"math/rand/v2"
	"slices"
)

const relaxations = 25

// relax gives the free nodes their rough places: pair by pair, it brings their
// distance on the page towards their distance in the graph.
func relax(nodes []*Node, edges []Edge, random *rand.Rand) {
	type pair struct {
		a, b  *Node
		steps float64
	}
	var pairs []pair
	for i, row := range steps(len(nodes), edges) {
		if !nodes[i].Fixed {
			nodes[i].Point = Spiral(i)
		}
		for j := range i {
			if !nodes[i].Fixed || !nodes[j].Fixed {
				pairs = append(pairs, pair{nodes[i], nodes[j], float64(row[j])})
			}
		}
	}
	for round := range relaxations {
		rate := 40 * math.Pow(0.1/40, float64(round)/(relaxations-1))
		random.Shuffle(len(pairs), func(i, j int) { pairs[i], pairs[j] = pairs[j], pairs[i] })
		for _, p := range pairs {
			pull := min(1, rate/(p.steps*p.steps)) * (p.a.Distance(p.b.Point) - spacing*p.steps) / 2
			direction := p.a.Towards(p.b.Point)
			if !p.a.Fixed {
				p.a.Point = p.a.Plus(direction, pull)
			}
			if !p.b.Fixed {
				p.b.Point = p.b.Plus(direction, -pull)
			}
		}
	}
}

// steps counts the edges between each two nodes. Those with no way between them count as a little apart.
func steps(count int, edges []Edge) [][]int {
	neighbours := make([][]int, count)
	for _, edge := range edges {
		neighbours[edge.From] = append(neighbours[edge.From], edge.To)
		neighbours[edge.To] = append(neighbours[edge.To], edge.From)
	}
	rows, farthest := make([][]int, count), 0
	for start := range rows {
		row := slices.Repeat([]int{-1}, count)
		row[start] = 0
		for queue := []int{start}; len(queue) > 0; queue = queue[1:] {
			for _, next := range neighbours[queue[0]] {
				if row[next] < 0 {
					row[next], queue = row[queue[0]]+1, append(queue, next)
				}
			}
		}
		rows[start], farthest = row, max(farthest, slices.Max(row))
	}
	for _, row := range rows {
		for i := range row {
			if row[i] < 0 {
				row[i] = max(2, farthest*2/3)
			}
		}
	}
	return rows
}

// frame centres the nodes, lays their long axis level, and stretches them towards a shape and an area that suit their number.
func frame(nodes []*Node, aspect float64) {
	count := float64(len(nodes))
	var centre Point
	for _, n := range nodes {
		centre = centre.Plus(n.Point, 1/count)
	}
	scale(nodes, centre, 1)
	var xx, xy, yy float64
	for _, n := range nodes {
		xx, xy, yy = xx+n.X*n.X/count, xy+n.X*n.Y/count, yy+n.Y*n.Y/count
	}
	mean, gap := (xx+yy)/2, math.Hypot((xx-yy)/2, xy)
	long, short := math.Sqrt(mean+gap), math.Sqrt(max(mean-gap, 1))
	stretch := math.Sqrt(max(0.7, min(1.6, aspect*short/long)))
	grow := max(0.8, min(2.5, math.Sqrt(count*cell/(4*math.Pi*long*max(short, long/2)))))
	sin, cos := math.Sincos(math.Atan2(2*xy, xx-yy) / 2)
	for _, n := range nodes {
		n.Point = Point{(n.X*cos + n.Y*sin) * grow * stretch, (n.Y*cos - n.X*sin) * grow / stretch}
	}
	// A path reads from the left.
	if nodes[0].X > 0 {
		scale(nodes, Point{}, -1)
	}
}
