package figure

import (
	"math"

	"hearsay/graph"
	"hearsay/graph/export/internal/drawing"
	"hearsay/graph/export/internal/layout"
	"hearsay/graph/export/internal/typeset"
)

// These are the explorer's light theme. The accent is kept for dispute.
const (
	ink    drawing.Colour = 0x1c1b19
	quiet  drawing.Colour = 0x625e57
	stroke drawing.Colour = 0x99958c
	rule   drawing.Colour = 0xdedad1
	accent drawing.Colour = 0xb5311c
)

var (
	titleStyle   = drawing.Style{Face: typeset.Serif, Size: 28, Colour: ink}
	majorStyle   = drawing.Style{Face: typeset.Bold, Size: 15, Colour: ink}
	minorStyle   = drawing.Style{Size: 13, Colour: ink}
	captionStyle = drawing.Style{Size: 11, Colour: quiet}
	legendStyle  = drawing.Style{Size: 12, Colour: quiet}
)

// typeColours has each type's colour, and the tint for its countries and outlets, which stand back.
var typeColours = map[graph.EntityType][2]drawing.Colour{
	graph.Person: {0x1f6aa5, 0xbcd2e4}, graph.Organization: {0xd9921a, 0xf4deba}, graph.Place: {0x2a9577, 0xbfdfd6},
	graph.Event: {0xa8578c, 0xe5cddd}, graph.Group: {0x77736b, 0xd6d5d3},
}

// Colour is that of an entity's mark.
func Colour(kind graph.EntityType) drawing.Colour { return typeColours[kind][0] }

// LineColour is that of a link's line.
func LineColour(status graph.Status) drawing.Colour {
	if disputed(status) {
		return accent
	}
	return stroke
}

func disputed(status graph.Status) bool {
	return status == graph.StatusContested || status == graph.StatusDenied
}

// Radius is that of an entity's mark, beside the highest-ranking one's.
func Radius(rank, topRank int) float64 {
	return 4.5 + 11*math.Pow(min(1, float64(max(0, rank))/float64(max(1, topRank))), 0.6)
}

// LineWidth counts independent origins, and never copies.
func LineWidth(link graph.Link) float64 {
	origins := link.Origins
	if link.Status == graph.StatusDenied {
		origins = link.DenialOrigins
	}
	return min(5, 1.1+1.15*math.Log2(float64(max(1, origins))))
}

// Stance is what a link's line is drawn as: for a contested one, its strongest assertion.
func Stance(link graph.Link) graph.Stance {
	for _, stance := range graph.Stances() {
		if link.Stances[stance] > 0 {
			return stance
		}
	}
	return graph.Alleged
}

func polygon(centre layout.Point, corners int, radius, turn float64) (points []layout.Point) {
	for i := range corners {
		sin, cos := math.Sincos(2 * math.Pi * (float64(i) + turn) / float64(corners))
		points = append(points, centre.Plus(layout.Point{X: sin, Y: -cos}, radius))
	}
	return points
}

// mark draws an entity's shape. Shapes of one radius look equally large.
func mark(entity graph.Entity, at layout.Point, radius float64) drawing.Item {
	shape := drawing.Shape{Points: []layout.Point{at}, Fill: Colour(entity.Type)}
	switch entity.Type {
	case graph.Organization:
		shape.Points = polygon(at, 4, radius*1.2, 0.5)
	case graph.Place:
		shape.Points = polygon(at, 4, radius*1.15, 0)
	case graph.Event:
		shape.Points = polygon(at.Plus(layout.Point{Y: 0.2}, radius), 3, radius*1.25, 0)
	case graph.Group:
		return drawing.Shape{Points: shape.Points, Radius: radius * 0.75, Fill: drawing.Paper, Stroke: shape.Fill, Width: radius / 2}
	default:
		shape.Radius = radius
	}
	if entity.Hub() {
		shape.Fill, shape.Stroke, shape.Width = typeColours[entity.Type][1], shape.Fill, 1.25
	}
	return shape
}

// shaft draws a line so that its stance shows without colour.
func shaft(path curve, stance graph.Stance, colour drawing.Colour, width float64) []drawing.Item {
	line := drawing.Line{Points: path.points(), Colour: colour, Width: width}
	switch stance {
	case graph.Reported:
		line.Dash, line.Gap = 9-width/2, 4+width
	case graph.Alleged:
		line.Width, line.Dash, line.Gap = width+0.6, 0.1, width+3.4
	}
	items := []drawing.Item{line}
	// Slashes run all along a denied line, so that no stretch of it reads as a fact.
	for i, count := 0.0, max(2, math.Round(path.length()/18)); stance == graph.Denied && i < count; i++ {
		at, along := path.at((i + 0.5) / count)
		slash := along.Plus(along.Normal(), -1.6)
		items = append(items, drawing.Line{Points: []layout.Point{at.Plus(slash, -2.5), at.Plus(slash, 2.5)}, Colour: colour, Width: 1.1})
	}
	return items
}

func arrowhead(tip, towardsTip layout.Point, size float64, colour drawing.Colour) drawing.Item {
	base := tip.Plus(towardsTip, -size)
	return drawing.Shape{Points: []layout.Point{tip, base.Plus(towardsTip.Normal(), size*0.38), base.Plus(towardsTip.Normal(), -size*0.38)}, Fill: colour}
}

const contestedRadius = 6.5

func contestedMark(at layout.Point) []drawing.Item {
	down := layout.Point{Y: 1}
	return []drawing.Item{
		drawing.Shape{Points: []layout.Point{at}, Radius: contestedRadius, Fill: accent, Stroke: drawing.Paper, Width: 1},
		drawing.Line{Points: []layout.Point{at.Plus(down, -3), at.Plus(down, 0.4)}, Colour: drawing.Paper, Width: 1.6},
		drawing.Shape{Points: []layout.Point{at.Plus(down, 3)}, Radius: 0.9, Fill: drawing.Paper},
	}
}
