package figure

import (
	"math"
	"slices"

	"hearsay/graph/export/internal/drawing"
	"hearsay/graph/export/internal/layout"
	"hearsay/graph/export/internal/plain"
	"hearsay/graph/export/internal/typeset"
)

const (
	narrowest   = 760
	columnWidth = 420
)

// sheet sets a title, a drawing and its key one beneath another.
type sheet struct {
	*scene
	Frame
	margin, breadth, y float64
	items              []drawing.Item
}

// newSheet starts a sheet for a drawing of some width.
func (s *scene) newSheet(frame Frame, width float64) *sheet {
	p := &sheet{scene: s, Frame: frame, margin: 4, y: 4, breadth: math.Ceil(max(narrowest, width+8))}
	if frame.Standalone {
		p.margin, p.y = 32, 32
		style := titleStyle
		style.Size = math.Round(max(style.Size, p.breadth/50))
		p.paragraph(frame.Title, style, 2)
		p.y += 2
		p.paragraph(frame.Standfirst, drawing.Style{Size: math.Round(style.Size / 2), Colour: quiet}, 4)
		p.y += 20
	}
	return p
}

func (p *sheet) place(drawn []drawing.Item, span layout.Box) {
	p.items = append(p.items, drawing.Group{Offset: layout.Point{X: p.margin + p.breadth/2 - span.Centre().X, Y: p.y - span.Top}, Items: drawn})
	p.y += span.Height() + 12
}

// finish adds the key. In a report it lists only the denials that no caption names, as the text has them all.
func (p *sheet) finish(legend []sample, note string) drawing.Picture {
	p.rule()
	p.samples(legend)
	p.paragraph(p.Review+note, legendStyle, 3)
	denials := p.Denials
	if !p.Standalone {
		denials = slices.DeleteFunc(slices.Clone(denials), func(denial Entry) bool {
			return !slices.ContainsFunc(denial.Links, func(id string) bool { return !p.captioned[id] })
		})
	}
	p.entries(denials, accent)
	p.entries(p.Sources, quiet)
	return drawing.Picture{
		Width: p.breadth + 2*p.margin, Height: math.Ceil(p.y + p.margin),
		Title: plain.Line(p.Title), Description: plain.Line(p.Standfirst), Items: p.items,
	}
}

func (p *sheet) text(text string, style drawing.Style, x, y float64) {
	p.items = append(p.items, drawing.Text{Style: style, Text: text, At: layout.Point{X: x, Y: y}})
}

func (p *sheet) paragraph(text string, style drawing.Style, most int) {
	for _, line := range p.wrap(text, style, p.breadth, most) {
		p.text(line, style, p.margin, p.y+style.Size*0.65)
		p.y += style.Size * 1.3
	}
}

func (p *sheet) rule() {
	p.items = append(p.items, drawing.Line{Points: []layout.Point{{X: p.margin, Y: p.y}, {X: p.margin + p.breadth, Y: p.y}}, Colour: rule, Width: 1})
	p.y += 6
}

func (p *sheet) samples(samples []sample) {
	const height = 19
	x := p.margin
	for _, s := range samples {
		whole := s.width + 5 + p.width(s.name, legendStyle)
		if x+whole > p.margin+p.breadth {
			x, p.y = p.margin, p.y+height
		}
		p.items = append(p.items, s.draw(layout.Point{X: x + s.width/2, Y: p.y + 8})...)
		p.text(s.name, legendStyle, x+s.width+5, p.y+8)
		x += whole + 14
	}
	if len(samples) > 0 {
		p.y += height
	}
}

// entries sets part of the key in columns of about one height.
func (p *sheet) entries(entries []Entry, colour drawing.Colour) {
	if len(entries) == 0 {
		return
	}
	p.y += 6
	p.rule()
	const height = 14
	columns := max(1, min(float64(len(entries)), math.Floor(p.breadth/columnWidth)))
	width := p.breadth / columns
	bold, regular := drawing.Style{Face: typeset.Bold, Size: captionStyle.Size, Colour: colour}, drawing.Style{Size: captionStyle.Size, Colour: colour}
	indent, total := 0.0, 0
	for _, entry := range entries {
		indent = max(indent, p.width(entry.Label, bold)+8)
	}
	lines := make([][]string, len(entries))
	for i, entry := range entries {
		lines[i] = p.wrap(entry.Text, regular, width-indent-16, math.MaxInt)
		total += len(lines[i])
	}
	top, y, column, done := p.y, p.y, 0.0, 0
	for i, entry := range entries {
		if float64(done) >= (column+1)*float64(total)/columns {
			y, column = top, column+1
		}
		if entry.Label != "" {
			p.text(entry.Label, bold, p.margin+column*width, y+height/2)
		}
		for _, line := range lines[i] {
			p.text(line, regular, p.margin+column*width+indent, y+height/2)
			y += height
		}
		y, done = y+2, done+len(lines[i])
		p.y = max(p.y, y)
	}
}
