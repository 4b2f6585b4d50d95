package figure

import (
	"math"
	"slices"
	"strings"

	"hearsay/graph"
	"hearsay/graph/export/internal/drawing"
	"hearsay/graph/export/internal/layout"
)

// edge is the one line of a pair of entities. It takes the stance of its first link, and runs from that link's subject.
type edge struct {
	from, to int
	links    []Link
	path     curve
	captions []drawing.Item
}

func (s *scene) addEdges(links []Link) {
	index := map[string]int{}
	for i, n := range s.nodes {
		index[n.ID] = i
	}
	// A dispute leads, and a bare denial only if it is alone.
	precedence := map[graph.Status]int{graph.StatusContested: -1, graph.StatusDenied: 1}
	links = slices.Clone(links)
	slices.SortStableFunc(links, func(a, b Link) int { return precedence[a.Status] - precedence[b.Status] })
	pairs := map[[2]int]*edge{}
	for _, link := range links {
		from, to := index[link.Subject], index[link.Object]
		pair := [2]int{min(from, to), max(from, to)}
		if from == to {
			continue
		}
		if pairs[pair] == nil {
			pairs[pair] = &edge{from: from, to: to}
			s.edges = append(s.edges, pairs[pair])
		}
		pairs[pair].links = append(pairs[pair].links, link)
	}
}

// curve is a quadratic Bézier curve.
type curve struct{ start, control, end layout.Point }

func straight(a, b layout.Point) curve { return curve{a, a.Plus(b.Plus(a, -1), 0.5), b} }

// at returns the point a share of the way along, and the direction there.
func (c curve) at(share float64) (point, along layout.Point) {
	a, b := c.start.Plus(c.control.Plus(c.start, -1), share), c.control.Plus(c.end.Plus(c.control, -1), share)
	return a.Plus(b.Plus(a, -1), share), a.Towards(b)
}

func (c curve) length() float64 {
	return (c.start.Distance(c.control) + c.control.Distance(c.end) + 2*c.start.Distance(c.end)) / 3
}

func (c curve) points() (points []layout.Point) {
	steps := 16
	if c.control.FromSegment(c.start, c.end) < 0.5 {
		steps = 1
	}
	for i := range steps + 1 {
		point, _ := c.at(float64(i) / float64(steps))
		points = append(points, point)
	}
	return points
}

// shortened cuts about so much off each end.
func (c curve) shortened(start, end float64) curve {
	start, end = min(start, c.length()*0.45), min(end, c.length()*0.45)
	return curve{c.start.Plus(c.start.Towards(c.control), start), c.control, c.end.Plus(c.end.Towards(c.control), end)}
}

// bends are how far a line may bow, the least first.
var bends = []float64{0, 14, -14, 26, -26, 42, -42, 60, -60}

// route bows a line around the marks in its way: through one, it would read as two links that are not there.
func (s *scene) route(e *edge) {
	from, to := s.bodies[e.from], s.bodies[e.to]
	var near []layout.Node
	for i, body := range s.bodies {
		if i != e.from && i != e.to && body.FromSegment(from.Point, to.Point) < 90 {
			near = append(near, body)
		}
	}
	least := math.Inf(1)
	for _, bend := range bends {
		path := straight(from.Point, to.Point)
		path.control = path.control.Plus(from.Towards(to.Point).Normal(), 2*bend)
		points, intrusion := path.points(), 0.0
		for _, body := range near {
			deepest := 0.0
			for i, point := range points[1:] {
				deepest = max(deepest, body.Radius*1.2+5-body.FromSegment(points[i], point))
			}
			intrusion += deepest
		}
		if intrusion < least {
			least, e.path = intrusion, path.shortened(from.Radius*1.15+3, to.Radius*1.15+3)
		}
		if least == 0 {
			return
		}
	}
}

// heads reports which ends have an arrow. A denial beside other links gives none.
func (e *edge) heads() (atStart, atEnd bool) {
	for _, link := range e.links {
		if !link.Predicate.Symmetric() && (link.Status != graph.StatusDenied || e.links[0].Status == graph.StatusDenied) {
			forward := link.Subject == e.links[0].Subject
			atStart, atEnd = atStart || !forward, atEnd || forward
		}
	}
	return atStart, atEnd
}

func (e *edge) draw() drawing.Item {
	lead := e.links[0]
	colour, width := LineColour(lead.Link), LineWidth(lead.Link)
	size, path := 6+1.5*width, e.path
	var items []drawing.Item
	atStart, atEnd := e.heads()
	if atStart {
		items, path = append(items, arrowhead(e.path.start, e.path.control.Towards(e.path.start), size, colour)), path.shortened(size, 0)
	}
	if atEnd {
		items, path = append(items, arrowhead(e.path.end, e.path.control.Towards(e.path.end), size, colour)), path.shortened(0, size)
	}
	items = append(items, shaft(path, Stance(lead.Link), colour, width)...)
	var ids, sentences []string
	for _, link := range e.links {
		ids, sentences = append(ids, link.ID), append(sentences, link.Sentence)
	}
	return drawing.Group{Data: "links", Value: strings.Join(ids, " "), Title: strings.Join(sentences, "\n"), Items: items}
}
