// Package layout places the nodes of a graph so that no label covers another.
// Its random numbers are seeded, so a layout repeats.
package layout

import (
	"math"
	"math/rand/v2"
	"slices"
)

// Node is a mark with room for a label beneath it.
type Node struct {
	Point
	Radius, LabelWidth, LabelHeight float64
	// Fixed is set on a node that has its place already.
	Fixed bool
}

// Edge joins two nodes, by index, and would like to be Length long.
type Edge struct {
	From, To int
	Length   float64
}

const (
	// spacing is the usual length of an edge, and cell the area that a node needs with its share of captions.
	spacing = 150
	cell    = 150 * 100
	padding = 5
	golden  = 2.399963229728653
)

// Room is the box that a node's mark and label take up.
func (n Node) Room() Box {
	half := max(n.Radius*1.2, n.LabelWidth/2) + padding
	return Box{n.X - half, n.Y - n.Radius*1.2 - padding, n.X + half, n.Y + n.Radius*1.2 + n.LabelHeight + 2*padding}
}

// Spiral is the place of the nth of any number of nodes, the first in the middle.
func Spiral(n int) Point { return spiral(n, spacing/2) }

func spiral(n int, step float64) Point {
	sin, cos := math.Sincos(golden * float64(n))
	return Point{}.Plus(Point{cos, sin}, step*math.Sqrt(float64(n)))
}

// Arrange places the nodes that are not fixed, in a frame of about this ratio
// of width to height. Those without an edge go in rows beneath the rest.
func Arrange(nodes []Node, edges []Edge, aspect float64) {
	linked := make([]bool, len(nodes))
	for _, edge := range edges {
		linked[edge.From], linked[edge.To] = true, true
	}
	var main, loose []*Node
	index := make([]int, len(nodes))
	for i := range nodes {
		if linked[i] || nodes[i].Fixed {
			index[i], main = len(main), append(main, &nodes[i])
		} else {
			loose = append(loose, &nodes[i])
		}
	}
	edges = slices.Clone(edges)
	for i, edge := range edges {
		edges[i] = Edge{index[edge.From], index[edge.To], max(edge.Length, spacing*0.8)}
	}
	if slices.ContainsFunc(main, func(n *Node) bool { return !n.Fixed }) {
		random := rand.New(rand.NewPCG(1, 2))
		relax(main, edges, random)
		if !slices.ContainsFunc(main, func(n *Node) bool { return n.Fixed }) {
			frame(main, aspect)
		}
		tidy(main, edges, aspect, random)
		separate(main, func(n *Node) bool { return n.Fixed })
	}
	shelve(loose, main, aspect)
}

// Fit scales the fixed nodes, whatever their units, to make room for their labels. It moves only those that still collide.
func Fit(nodes []Node) {
	var fixed []*Node
	span := Nowhere()
	for i := range nodes {
		if nodes[i].Fixed {
			fixed, span = append(fixed, &nodes[i]), span.Union(Around(nodes[i].Point, 0, 0))
		}
	}
	count, long := float64(len(fixed)), max(span.Width(), span.Height())
	if long > 1e-6 {
		scale(fixed, span.Centre(), min(math.Sqrt(count*cell/max(span.Width()*span.Height(), 1e-12)), count*spacing/long))
	}
	for range 3 {
		if collide(fixed) {
			scale(fixed, Point{}, 1.06)
		}
	}
	separate(fixed, func(*Node) bool { return false })
}

func scale(nodes []*Node, centre Point, factor float64) {
	for _, n := range nodes {
		n.Point = Point{}.Plus(n.Plus(centre, -1), factor)
	}
}

func collide(nodes []*Node) bool {
	for i, n := range nodes {
		if room := n.Room(); slices.ContainsFunc(nodes[:i], func(other *Node) bool { return other.Room().Overlaps(room) }) {
			return true
		}
	}
	return false
}

// separate moves each node to the nearest place where it covers no earlier one.
func separate(nodes []*Node, stays func(*Node) bool) {
	var taken []Box
	for _, n := range nodes {
		if stays(n) {
			taken = append(taken, n.Room())
		}
	}
	for _, n := range nodes {
		if stays(n) {
			continue
		}
		for start, try := n.Point, 1; slices.ContainsFunc(taken, n.Room().Overlaps); try++ {
			n.Point = start.Plus(spiral(try, 4+float64(try)/50), 1)
		}
		taken = append(taken, n.Room())
	}
}

// shelve sets nodes in rows beneath the others.
func shelve(nodes, above []*Node, aspect float64) {
	span := Box{}
	for i, n := range above {
		if i == 0 {
			span = n.Room()
		}
		span = span.Union(n.Room())
	}
	width := max(span.Width(), 4*spacing, math.Sqrt(float64(len(nodes))*cell*aspect/3))
	x, top, bottom := span.Left, span.Bottom+20, span.Bottom
	for _, n := range nodes {
		n.Point = Point{}
		room := n.Room()
		if x+room.Width() > span.Left+width {
			x, top = span.Left, bottom
		}
		n.Point = Point{x - room.Left, top - room.Top}
		x, bottom = x+room.Width()+padding, max(bottom, top+room.Height()+padding)
	}
}
