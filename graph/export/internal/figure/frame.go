package figure

import (
	"fmt"
	"math"
	"slices"

	"hearsay/graph"
	"hearsay/graph/export/internal/drawing"
	"hearsay/graph/export/internal/layout"
	"hearsay/graph/export/internal/plain"
	"hearsay/graph/export/internal/typeset"
	"hearsay/graph/internal/english"
	"hearsay/graph/wording"
)

const (
	narrowest      = 680
	columnWidth    = 400
	mostReferences = 150
)

// sheet sets blocks one beneath another.
type sheet struct {
	*scene
	left, width, y float64
	items          []drawing.Item
}

// frame puts a title above a drawn graph, and a legend and references below.
func (s *scene) frame(subject Subject, drawn []drawing.Item, span layout.Box) drawing.Picture {
	if len(s.nodes) == 0 {
		span = layout.Box{}
	}
	margin := 4.0
	if subject.Standalone {
		margin = 32
	}
	page := &sheet{scene: s, left: margin, y: margin, width: math.Ceil(max(narrowest, span.Width()+8))}
	if subject.Standalone {
		style := titleStyle
		style.Size = math.Round(max(style.Size, page.width/50))
		page.paragraph(subject.Title, style, 2)
		page.y += 2
		page.paragraph(subject.Standfirst, drawing.Style{Size: math.Round(style.Size / 2), Colour: quiet}, 4)
		page.y += 20
	}
	page.items = append(page.items, drawing.Group{Offset: layout.Point{X: margin + page.width/2 - span.Centre().X, Y: page.y - span.Top}, Items: drawn})
	page.y += span.Height() + 20
	page.rule()
	page.legend(subject)
	if subject.Standalone && len(subject.References) > 0 {
		page.y += 6
		page.rule()
		page.references(subject.References)
	}
	return drawing.Picture{
		Width: page.width + 2*margin, Height: math.Ceil(page.y + margin),
		Title: plain.Line(subject.Title), Description: plain.Line(subject.Standfirst), Items: page.items,
	}
}

func (p *sheet) text(text string, style drawing.Style, x, y float64) {
	p.items = append(p.items, drawing.Text{Style: style, Text: text, At: layout.Point{X: x, Y: y}})
}

func (p *sheet) paragraph(text string, style drawing.Style, most int) {
	for _, line := range p.wrap(text, style, p.width, most) {
		p.text(line, style, p.left, p.y+style.Size*0.65)
		p.y += style.Size * 1.3
	}
}

func (p *sheet) rule() {
	p.items = append(p.items, drawing.Line{Points: []layout.Point{{X: p.left, Y: p.y}, {X: p.left + p.width, Y: p.y}}, Colour: rule, Width: 1})
	p.y += 10
}

// legend keys the types that are drawn, and every stance, as each takes its meaning from the others.
func (p *sheet) legend(subject Subject) {
	const height = 21
	x := p.left
	entry := func(name string, width float64, sample func(middle layout.Point) []drawing.Item) {
		whole := width + 6 + p.scene.width(name, legendStyle)
		if x+whole > p.left+p.width {
			x, p.y = p.left, p.y+height
		}
		p.items = append(p.items, sample(layout.Point{X: x + width/2, Y: p.y + 8})...)
		p.text(name, legendStyle, x+width+6, p.y+8)
		x += whole + 18
	}
	line := func(stance graph.Stance, status graph.Status, width float64) func(layout.Point) []drawing.Item {
		return func(middle layout.Point) []drawing.Item {
			items := shaft(straight(middle.Plus(layout.Point{X: -18}, 1), middle.Plus(layout.Point{X: 18}, 1)), stance, LineColour(status), width)
			if status == graph.StatusContested {
				items = append(items, contestedMark(middle)...)
			}
			return items
		}
	}
	for _, stance := range graph.Stances() {
		entry(english.Capital(string(stance)), 36, line(stance, graph.Status(stance), 1.3))
	}
	entry("Contested", 36, line(graph.Stated, graph.StatusContested, 1.3))
	entry("More origins", 36, line(graph.Stated, graph.StatusStated, 3.4))
	if p.width < 2*narrowest {
		x, p.y = p.left, p.y+height
	}
	for _, kind := range graph.EntityTypes() {
		if slices.ContainsFunc(subject.Entities, func(e graph.Entity) bool { return e.Type == kind }) {
			name := string(kind)
			if kind == graph.Group {
				name = "Unnamed people"
			}
			entry(name, 12, func(middle layout.Point) []drawing.Item {
				return []drawing.Item{mark(graph.Entity{Type: kind}, middle, 5.5)}
			})
		}
	}
	p.y += height + 2
	note := "Links are " + wording.MachineRead + ", and nobody has confirmed them."
	if slices.ContainsFunc(subject.Links, func(link Link) bool { return link.Confirmed }) {
		note = "Links are " + wording.MachineRead + " unless marked " + confirmedSign + " as confirmed or added by the analyst."
	}
	if note += " Numbers in brackets are citations."; p.abridged {
		note += " +2 is two more links between the same pair."
	}
	p.paragraph(note, legendStyle, 3)
}

// references says who is behind each citation number, in columns of about one height.
func (p *sheet) references(references []Reference) {
	const height = 14
	columns := max(1, math.Floor(p.width/columnWidth))
	width := p.width / columns
	shown := references[:min(len(references), mostReferences)]
	bold := drawing.Style{Face: typeset.Bold, Size: captionStyle.Size, Colour: ink}
	indent, total := 0.0, 0
	for _, reference := range shown {
		indent = min(width/4, max(indent, p.scene.width(english.Numbers(reference.Numbers), bold)+10))
	}
	entries := make([][2][]string, len(shown))
	for i, reference := range shown {
		entries[i] = [2][]string{p.wrap(english.Numbers(reference.Numbers), bold, indent-8, 20), p.wrap(reference.Text, captionStyle, width-indent-16, 3)}
		total += max(len(entries[i][0]), len(entries[i][1]))
	}
	top, y, column, done := p.y, p.y, 0.0, 0
	for i, entry := range entries {
		if float64(done) >= (column+1)*float64(total)/columns {
			y, column = top, column+1
		}
		for part, style := range []drawing.Style{bold, captionStyle} {
			if shown[i].Denial {
				style.Colour = accent
			}
			for row, line := range entry[part] {
				p.text(line, style, p.left+column*width+float64(part)*indent, y+height*(float64(row)+0.5))
			}
		}
		rows := max(len(entry[0]), len(entry[1]))
		y, done = y+height*float64(rows)+3, done+rows
		p.y = max(p.y, y)
	}
	if len(shown) < len(references) {
		p.paragraph(fmt.Sprintf("Other citations, from %d on, are in the report of the same selection.", references[len(shown)].Numbers[0]), captionStyle, 1)
	}
}
