package drawing

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"math"
	"slices"

	"github.com/go-text/typesetting/font/opentype"
	"golang.org/x/image/vector"

	"hearsay/graph/export/internal/layout"
	"hearsay/graph/export/internal/typeset"
)

const (
	// mostPixels keeps a poster within about 100 MB of memory.
	mostPixels = 24e6
	// longestStroke keeps the box that is rasterised for a slanting line small.
	longestStroke = 40
)

type painter struct {
	canvas *image.RGBA
	scale  float64
	offset layout.Point
	setter *typeset.Setter
	raster vector.Rasterizer
	mask   []uint8
}

// PNG paints the picture at so many dots an inch, or fewer if it is very large.
func (p Picture) PNG(dpi float64) ([]byte, error) {
	scale := min(dpi/96, math.Sqrt(mostPixels/(p.Width*p.Height)))
	canvas := image.NewRGBA(image.Rect(0, 0, int(math.Ceil(p.Width*scale)), int(math.Ceil(p.Height*scale))))
	draw.Draw(canvas, canvas.Rect, Paper.uniform(), image.Point{}, draw.Src)
	Group{Items: p.Items}.paint(&painter{canvas: canvas, scale: scale, setter: typeset.New()})
	var file bytes.Buffer
	if err := png.Encode(&file, canvas); err != nil {
		return nil, err
	}
	return withResolution(file.Bytes(), dpi), nil
}

// withResolution adds the chunk that tells a page how large to print the image, which image/png does not write.
func withResolution(file []byte, dpi float64) []byte {
	const afterHeader, metresAnInch = 33, 0.0254
	chunk := []byte("\x00\x00\x00\x09pHYs")
	for range 2 {
		chunk = binary.BigEndian.AppendUint32(chunk, uint32(math.Round(dpi/metresAnInch)))
	}
	chunk = append(chunk, 1)
	return slices.Insert(file, afterHeader, binary.BigEndian.AppendUint32(chunk, crc32.ChecksumIEEE(chunk[4:]))...)
}

func (c Colour) uniform() image.Image {
	r, g, b := c.Parts()
	return image.NewUniform(color.RGBA{r, g, b, 0xff})
}

// fill paints the path that trace makes through some points, which it is given as pixels.
func (p *painter) fill(colour Colour, points []layout.Point, trace func(at func(int) (x, y float32))) {
	if colour == 0 || len(points) == 0 {
		return
	}
	pixel := func(i int) layout.Point { return layout.Point{}.Plus(points[i].Plus(p.offset, 1), p.scale) }
	span := layout.Nowhere()
	for i := range points {
		span = span.Union(layout.Around(pixel(i), 2, 2))
	}
	area := image.Rect(int(span.Left), int(span.Top), int(span.Right), int(span.Bottom))
	p.raster.Reset(area.Dx(), area.Dy())
	trace(func(i int) (x, y float32) {
		return float32(pixel(i).X - float64(area.Min.X)), float32(pixel(i).Y - float64(area.Min.Y))
	})
	p.raster.ClosePath()
	p.mask = slices.Grow(p.mask[:0], area.Dx()*area.Dy())[:area.Dx()*area.Dy()]
	mask := &image.Alpha{Pix: p.mask, Stride: area.Dx(), Rect: p.raster.Bounds()}
	p.raster.DrawOp = draw.Src
	p.raster.Draw(mask, mask.Rect, image.Opaque, image.Point{})
	draw.DrawMask(p.canvas, area, colour.uniform(), image.Point{}, mask, image.Point{}, draw.Over)
}

func (p *painter) polygon(colour Colour, points []layout.Point) {
	p.fill(colour, points, func(at func(int) (x, y float32)) {
		p.raster.MoveTo(at(0))
		for i := range points {
			p.raster.LineTo(at(i))
		}
	})
}

// capsule is the outline of a line with round ends, or of a circle if they are one point.
func capsule(a, b layout.Point, radius float64) (points []layout.Point) {
	along, steps := a.Towards(b), 6+int(2*radius)
	for _, end := range []layout.Point{b, a} {
		for i := range steps + 1 {
			sin, cos := math.Sincos(math.Pi * float64(i) / float64(steps))
			points = append(points, end.Plus(along, radius*sin).Plus(along.Normal(), radius*cos))
		}
		along = layout.Point{}.Plus(along, -1)
	}
	return points
}

func (g Group) paint(p *painter) {
	before := p.offset
	p.offset = p.offset.Plus(g.Offset, 1)
	for _, item := range g.Items {
		item.paint(p)
	}
	p.offset = before
}

func (s Shape) paint(p *painter) {
	points := s.Points
	if s.Radius > 0 {
		points = capsule(points[0], points[0], s.Radius)
	}
	p.polygon(s.Fill, points)
	if s.Stroke != 0 {
		Line{Points: append(slices.Clone(points), points[0]), Colour: s.Stroke, Width: s.Width}.paint(p)
	}
}

func (l Line) paint(p *painter) {
	dash := l.Dash
	if l.Gap == 0 {
		dash = longestStroke
	}
	start := 0.0 // of the next dash, from the start of this segment
	for i, b := range l.Points[1:] {
		a := l.Points[i]
		length, along := a.Distance(b), a.Towards(b)
		for ; start < length; start += dash + l.Gap {
			if start+dash >= 0 {
				p.polygon(l.Colour, capsule(a.Plus(along, max(start, 0)), a.Plus(along, min(start+dash, length)), l.Width/2))
			}
		}
		start -= length + dash + l.Gap
	}
}

func (t Text) paint(p *painter) {
	sin, cos := math.Sincos(t.Angle)
	along := layout.Point{X: cos, Y: sin}
	origin := t.At.Plus(along.Normal(), drop*t.Size)
	if t.Centred {
		origin = origin.Plus(along, -p.setter.Width(t.Text, t.Face, t.Size)/2)
	}
	segments := p.setter.Outline(t.Text, t.Face, t.Size)
	var points []layout.Point
	for _, segment := range segments {
		for _, point := range segment.ArgsSlice() {
			points = append(points, origin.Plus(along, float64(point.X)).Plus(along.Normal(), float64(point.Y)))
		}
	}
	p.fill(t.Colour, points, func(at func(int) (x, y float32)) {
		i := 0
		for _, segment := range segments {
			ax, ay := at(i)
			i += len(segment.ArgsSlice())
			x, y := at(i - 1)
			switch segment.Op {
			case opentype.SegmentOpMoveTo:
				p.raster.ClosePath()
				p.raster.MoveTo(x, y)
			case opentype.SegmentOpLineTo:
				p.raster.LineTo(x, y)
			case opentype.SegmentOpQuadTo:
				p.raster.QuadTo(ax, ay, x, y)
			case opentype.SegmentOpCubeTo:
				bx, by := at(i - 2)
				p.raster.CubeTo(ax, ay, bx, by, x, y)
			}
		}
	})
}
