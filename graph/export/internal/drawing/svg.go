package drawing

import (
	"fmt"
	"math"
	"strings"

	"hearsay/graph/export/internal/layout"
	"hearsay/graph/export/internal/plain"
	"hearsay/graph/export/internal/typeset"
)

type svgWriter struct{ strings.Builder }

// SVG returns an svg element, with real text. It uses no style sheet, so that editors and slide programs draw it alike.
func (p Picture) SVG() string {
	w := &svgWriter{}
	fmt.Fprintf(w, `<svg xmlns="http://www.w3.org/2000/svg" width="%.0f" height="%.0f" viewBox="0 0 %.0[1]f %.0[2]f" role="img"`+
		` font-family="Arial, 'Liberation Sans', Helvetica, sans-serif" stroke-linecap="round" stroke-linejoin="round" text-rendering="geometricPrecision">`+
		"\n<title>%s</title>\n<desc>%s</desc>\n"+`<rect width="100%%" height="100%%" fill="%s"/>`+"\n",
		p.Width, p.Height, plain.Markup(p.Title), plain.Markup(p.Description), Paper)
	for _, item := range p.Items {
		item.svg(w)
	}
	w.WriteString("</svg>\n")
	return w.String()
}

func (g Group) svg(w *svgWriter) {
	w.WriteString("<g")
	if g.Offset != (layout.Point{}) {
		fmt.Fprintf(w, ` transform="translate(%.1f %.1f)"`, g.Offset.X, g.Offset.Y)
	}
	if g.Data != "" {
		fmt.Fprintf(w, ` data-%s="%s"`, g.Data, plain.Markup(g.Value))
	}
	w.WriteString(">\n")
	if g.Title != "" {
		fmt.Fprintf(w, "<title>%s</title>\n", plain.Markup(g.Title))
	}
	for _, item := range g.Items {
		item.svg(w)
	}
	w.WriteString("</g>\n")
}

func (w *svgWriter) points(element string, points []layout.Point) {
	fmt.Fprintf(w, `<%s points="`, element)
	for i, point := range points {
		if i > 0 {
			w.WriteByte(' ')
		}
		fmt.Fprintf(w, "%.1f,%.1f", point.X, point.Y)
	}
	w.WriteByte('"')
}

func (s Shape) svg(w *svgWriter) {
	if s.Radius > 0 {
		fmt.Fprintf(w, `<circle cx="%.1f" cy="%.1f" r="%.1f"`, s.Points[0].X, s.Points[0].Y, s.Radius)
	} else {
		w.points("polygon", s.Points)
	}
	if s.Stroke != 0 {
		fmt.Fprintf(w, ` stroke="%s" stroke-width="%.2f"`, s.Stroke, s.Width)
	}
	fmt.Fprintf(w, " fill=\"%s\"/>\n", s.Fill)
}

func (l Line) svg(w *svgWriter) {
	w.points("polyline", l.Points)
	if l.Gap > 0 {
		fmt.Fprintf(w, ` stroke-dasharray="%.1f %.1f"`, l.Dash, l.Gap)
	}
	fmt.Fprintf(w, " fill=\"none\" stroke=\"%s\" stroke-width=\"%.2f\"/>\n", l.Colour, l.Width)
}

func (t Text) svg(w *svgWriter) {
	fmt.Fprintf(w, `<text x="%.1f" y="%.1f" font-size="%g" fill="%s"`, t.At.X, t.At.Y+drop*t.Size, t.Size, t.Colour)
	if t.Face != typeset.Regular {
		w.WriteString(` font-weight="bold"`)
	}
	if t.Face == typeset.Serif {
		w.WriteString(` font-family="'Times New Roman', 'Liberation Serif', Times, serif"`)
	}
	if t.Centred {
		w.WriteString(` text-anchor="middle"`)
	}
	if t.Angle != 0 {
		fmt.Fprintf(w, ` transform="rotate(%.1f %.1f %.1f)"`, t.Angle*180/math.Pi, t.At.X, t.At.Y)
	}
	fmt.Fprintf(w, ">%s</text>\n", plain.Markup(t.Text))
}
