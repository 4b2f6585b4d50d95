package figure

import (
	"cmp"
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
	stroke drawing.Colour = 0xa6a299
	rule   drawing.Colour = 0xdedad1
	accent drawing.Colour = 0xb5311c
)

var (
	titleStyle   = drawing.Style{Face: typeset.Serif, Size: 28, Colour: ink}
	majorStyle   = drawing.Style{Face: typeset.Bold, Size: 15, Colour: ink}
	minorStyle   = drawing.Style{Size: 13, Colour: ink}
	underStyle   = drawing.Style{Size: 10.5, Colour: quiet}
	captionStyle = drawing.Style{Size: 11, Colour: quiet}
	legendStyle  = drawing.Style{Size: 11.5, Colour: quiet}
)

var typeColours = map[graph.EntityType]drawing.Colour{
	graph.Person: 0x35465c, graph.Organization: 0xa98a52, graph.Place: 0x5f8580, graph.Event: 0x8f6a80, graph.Group: 0x77736b,
}

// TypeColour is that of an entity's mark.
func TypeColour(kind graph.EntityType) drawing.Colour { return typeColours[kind] }

var familyColours = map[graph.Family]drawing.Colour{
	graph.Hostile: 0xc2410c, graph.Backing: 0x1f6aa5, graph.Money: 0x14764d, graph.Legal: 0x7b4fb0, graph.Background: stroke,
}

// LineColour is that of a link's family or, if it is only denied, of dispute.
func LineColour(link graph.Link) drawing.Colour {
	if link.Status == graph.StatusDenied {
		return accent
	}
	return familyColours[link.Family()]
}

// wordColour is the line's, but dark enough to read.
func wordColour(link graph.Link) drawing.Colour {
	if colour := LineColour(link); colour != stroke {
		return colour
	}
	return quiet
}

func disputed(status graph.Status) bool {
	return status == graph.StatusContested || status == graph.StatusDenied
}

// Radius is that of the mark of an entity whose weight runs from 0 to 1.
func Radius(weight float64) float64 { return 4.5 + 11*math.Pow(max(0, min(1, weight)), 0.6) }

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

// tint is a colour thinned with paper.
func tint(colour drawing.Colour, share float64) (thinned drawing.Colour) {
	r, g, b := colour.Parts()
	for _, part := range []uint8{r, g, b} {
		thinned = thinned<<8 | drawing.Colour(255-share*float64(255-part))
	}
	return thinned
}

// mark draws a node's shape, on a halo if it is in a camp. Shapes of one radius look equally large.
func mark(n Node, at layout.Point, radius float64) (items []drawing.Item) {
	colour := cmp.Or(drawing.ColourOf(n.Camp.Colour), TypeColour(n.Type))
	if n.Camp.Colour != "" {
		items = append(items, drawing.Shape{Points: []layout.Point{at}, Radius: radius*1.15 + halo, Fill: tint(colour, 0.22)})
	}
	if n.Members > 0 {
		return append(items, drawing.Shape{Points: polygon(at, 6, radius*1.1, 0), Fill: tint(quiet, 0.25), Stroke: quiet, Width: 1.5})
	}
	return append(items, shapeOf(n.Entity, colour, at, radius))
}

// halo is how far that of a camp reaches beyond a mark.
const halo = 4

func shapeOf(entity graph.Entity, colour drawing.Colour, at layout.Point, radius float64) drawing.Item {
	shape := drawing.Shape{Points: []layout.Point{at}, Fill: colour}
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
		shape.Fill, shape.Stroke, shape.Width = tint(colour, 0.3), shape.Fill, 1.25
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
		items = append(items, drawing.Line{Points: []layout.Point{at.Plus(slash, -2.5), at.Plus(slash, 2.5)}, Colour: accent, Width: 1.1})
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
