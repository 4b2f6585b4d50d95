package figure

import (
	"math"
	"slices"
	"strings"

	"hearsay/graph"
	"hearsay/graph/export/internal/drawing"
	"hearsay/graph/export/internal/layout"
	"hearsay/graph/export/internal/plain"
)

const (
	widestLabel = 150
	labelLines  = 3
	mostMajors  = 6
	leading     = 1.15
)

type node struct {
	Node
	lines []drawing.Text
	label layout.Box
}

func (s *scene) addNodes(nodes []Node, positions map[string][2]float64) {
	var weights []float64
	for _, n := range nodes {
		weights = append(weights, n.Weight)
	}
	slices.Sort(weights)
	for _, given := range nodes {
		n, style := node{Node: given}, minorStyle
		if lesser := len(weights) - 1 - min(mostMajors, (len(weights)+7)/8); lesser < 0 || n.Weight > weights[lesser] {
			style = majorStyle
		}
		at, fixed := positions[n.ID]
		body := layout.Node{Point: layout.Point{X: at[0], Y: at[1]}, Fixed: fixed, Radius: Radius(n.Weight), LabelWidth: 2}
		add := func(lines []string, style drawing.Style) {
			for _, line := range lines {
				n.lines = append(n.lines, drawing.Text{Style: style, Text: line, Centred: true})
				body.LabelWidth, body.LabelHeight = max(body.LabelWidth, s.width(line, style)+2), body.LabelHeight+style.Size*leading
			}
		}
		add(s.balanced(n.Name, style, labelLines), style)
		add(s.balanced(n.Caption, underStyle, 2), underStyle)
		// A standing is never cut short, as its last words may be the acquittal.
		add(s.wrap(n.Standing, underStyle, widestLabel, math.MaxInt), drawing.Style{Size: underStyle.Size, Colour: familyColours[graph.Legal]})
		s.nodes, s.bodies = append(s.nodes, n), append(s.bodies, body)
	}
}

// balanced wraps a label in lines of about one length, which take less room than a long one and a short.
func (s *scene) balanced(text string, style drawing.Style, most int) []string {
	lines := s.wrap(text, style, widestLabel, most)
	for width := widestLabel * 0.6; width < widestLabel; width += 10 {
		if narrower := s.wrap(text, style, width, most+1); len(narrower) <= max(most-1, len(lines)) && strings.Join(narrower, " ") == plain.Line(text) {
			return narrower
		}
	}
	return lines
}

func (s *scene) width(text string, style drawing.Style) float64 {
	return s.setter.Width(text, style.Face, style.Size)
}

// wrap breaks a text into at most so many lines, and ends the last with an ellipsis if they cannot hold it.
func (s *scene) wrap(text string, style drawing.Style, width float64, most int) (lines []string) {
	for rest := []rune(plain.Clip(plain.Line(text), 2000)); len(rest) > 0; {
		ending := ""
		if len(lines) == most-1 {
			ending = "…"
		}
		if s.width(string(rest), style) <= width {
			return append(lines, string(rest))
		}
		fit := 1
		for step := 256; step > 0; step /= 2 {
			if fit+step < len(rest) && s.width(string(rest[:fit+step])+ending, style) <= width {
				fit += step
			}
		}
		if ending != "" {
			return append(lines, strings.TrimSpace(string(rest[:fit]))+ending)
		}
		line := string(rest[:fit])
		if gap := strings.LastIndexByte(string(rest[:min(fit+1, len(rest))]), ' '); gap > 0 {
			line = string(rest)[:gap]
		}
		lines, rest = append(lines, line), []rune(strings.TrimSpace(string(rest)[len(line):]))
	}
	return lines
}

// sides are the places for a label, the best first. The layout keeps the first free.
var sides = []layout.Point{{Y: 1}, {X: 1}, {X: -1}, {Y: -1}, {X: 1, Y: 1}, {X: -1, Y: 1}, {X: 1, Y: -1}, {X: -1, Y: -1}}

func labelBox(body layout.Node, side layout.Point) layout.Box {
	gap := body.Radius*1.15 + 3 + math.Abs(side.X)
	if side.X != 0 && side.Y != 0 {
		gap = body.Radius*0.9 + 2
	}
	centre := layout.Point{X: body.X + side.X*(gap+body.LabelWidth/2), Y: body.Y + side.Y*(gap+body.LabelHeight/2)}
	return layout.Around(centre, body.LabelWidth/2, body.LabelHeight/2)
}

func markBox(body layout.Node) layout.Box {
	return layout.Around(body.Point, body.Radius*1.15, body.Radius*1.15)
}

// placeLabels moves each label to the side where it covers no mark or label, and the least line.
func (s *scene) placeLabels(space *space) {
	for i, body := range s.bodies {
		s.nodes[i].label = labelBox(body, sides[0])
	}
	for i, body := range s.bodies {
		least := math.Inf(1)
		for rank, side := range sides {
			box := labelBox(body, side)
			if cost := space.linesIn(box) + 2*float64(rank); cost < least && (rank == 0 || s.clear(i, box)) {
				least, s.nodes[i].label = cost, box
			}
		}
	}
	for i, body := range s.bodies {
		space.takeBox(markBox(body))
		space.takeBox(s.nodes[i].label)
	}
}

func (s *scene) clear(i int, box layout.Box) bool {
	box = layout.Around(box.Centre(), box.Width()/2+6, box.Height()/2+4)
	for j, other := range s.nodes {
		if j != i && (other.label.Overlaps(box) || markBox(s.bodies[j]).Overlaps(box)) {
			return false
		}
	}
	return true
}

func (s *scene) drawNode(i int) drawing.Item {
	n, body := s.nodes[i], s.bodies[i]
	group := drawing.Group{Data: "entity", Value: n.ID, Title: n.Name}
	var texts []drawing.Item
	top := n.label.Top
	for _, text := range n.lines {
		width := s.width(text.Text, text.Style)
		text.At, top = layout.Point{X: body.X, Y: top + text.Size*leading/2}, top+text.Size*leading
		if n.label.Left > body.X {
			text.At.X = n.label.Left + width/2
		} else if n.label.Right < body.X {
			text.At.X = n.label.Right - width/2
		}
		if plain.RightToLeft(text.Text) {
			text.Text = "\u200f" + text.Text // so that a number at its start stays on the right
		}
		group.Items, texts = append(group.Items, backing(text, width)), append(texts, text)
	}
	group.Items = slices.Concat(group.Items, mark(n.Node, body.Point, body.Radius), texts)
	return group
}

// backing keeps lines from striking through a centred text, which would read as a denial.
func backing(text drawing.Text, width float64) drawing.Item {
	sin, cos := math.Sincos(text.Angle)
	along := layout.Point{X: cos, Y: sin}
	shape := drawing.Shape{Fill: drawing.Paper}
	for _, corner := range [][2]float64{{-1, -1}, {1, -1}, {1, 1}, {-1, 1}} {
		shape.Points = append(shape.Points, text.At.Plus(along, corner[0]*(width/2+1)).Plus(along.Normal(), corner[1]*text.Size*0.55))
	}
	return shape
}
