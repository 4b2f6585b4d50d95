// Package typeset measures a line of text and gives its outlines, in any script and direction.
//
// Liberation has the metrics of Arial and Times New Roman, so an SVG that names
// those fits its labels on any machine. DejaVu Sans adds Arabic, Armenian,
// Georgian and symbols. Other scripts come from the machine's own fonts.
package typeset

import (
	"bytes"
	"fmt"
	"io"
	"log"
	"slices"
	"sync"
	"unicode"

	"codeberg.org/go-fonts/dejavu/dejavusans"
	"codeberg.org/go-fonts/liberation/liberationsansbold"
	"codeberg.org/go-fonts/liberation/liberationsansregular"
	"codeberg.org/go-fonts/liberation/liberationserifbold"
	"github.com/go-text/typesetting/di"
	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/fontscan"
	"github.com/go-text/typesetting/language"
	"github.com/go-text/typesetting/shaping"
	"golang.org/x/image/math/fixed"
)

// Face is one of the typefaces.
type Face int

// The typefaces.
const (
	Regular Face = iota
	Bold
	Serif
	fallback
)

// em is the size at which text is shaped, large enough that rounding is lost.
const em = 1024

var embedded = sync.OnceValue(func() (fonts []*font.Font) {
	for _, file := range [][]byte{liberationsansregular.TTF, liberationsansbold.TTF, liberationserifbold.TTF, dejavusans.TTF} {
		face, err := font.ParseTTF(bytes.NewReader(file))
		if err != nil {
			panic(fmt.Sprint("an embedded font is damaged: ", err))
		}
		fonts = append(fonts, face.Font)
	}
	return fonts
})

// Setter sets text. It is for one goroutine.
type Setter struct {
	faces     []*font.Face
	system    *fontscan.FontMap
	segmenter shaping.Segmenter
	shaper    shaping.HarfbuzzShaper
}

// New returns a Setter.
func New() *Setter {
	s := &Setter{}
	for _, parsed := range embedded() {
		s.faces = append(s.faces, font.NewFace(parsed))
	}
	return s
}

type preference struct {
	*Setter
	first Face
}

func (p preference) ResolveFace(r rune) *font.Face {
	for _, face := range []*font.Face{p.faces[p.first], p.faces[fallback]} {
		if _, has := face.NominalGlyph(r); has || unicode.In(r, unicode.Cf, unicode.Variation_Selector) {
			return face
		}
	}
	if p.system == nil {
		p.system = fontscan.NewFontMap(log.New(io.Discard, "", 0))
		_ = p.system.UseSystemFonts("") // without any, the character is drawn as a box
		p.system.SetQuery(fontscan.Query{Families: []string{fontscan.SansSerif}})
	}
	p.system.SetScript(language.LookupScript(r))
	if face := p.system.ResolveFace(r); face != nil {
		// A colour font may have a picture of it and no outline.
		if glyph, has := face.NominalGlyph(r); has {
			if outline, _ := face.GlyphDataOutline(glyph); len(outline.Segments) > 0 {
				return face
			}
		}
	}
	return p.faces[fallback]
}

// runs shapes a text, and returns its runs from left to right.
func (s *Setter) runs(text string, face Face) []shaping.Output {
	runes := []rune(text)
	if len(runes) == 0 {
		return nil
	}
	var runs []shaping.Output
	input := shaping.Input{Text: runes, RunEnd: len(runes), Direction: di.DirectionLTR, Size: fixed.I(em), Language: "en"}
	backwards := 0
	for _, run := range s.segmenter.Split(input, preference{s, face}) {
		// A number within right-to-left words goes with them.
		within := backwards < len(runs) && !slices.ContainsFunc(runes[run.RunStart:run.RunEnd], func(r rune) bool { return !unicode.IsDigit(r) })
		if run.Direction == di.DirectionRTL || within {
			runs = slices.Insert(runs, backwards, s.shaper.Shape(run))
		} else {
			runs = append(runs, s.shaper.Shape(run))
			backwards = len(runs)
		}
	}
	return runs
}

// Width is how wide a text is at a size.
func (s *Setter) Width(text string, face Face, size float64) (width float64) {
	for _, run := range s.runs(text, face) {
		width += inEms(run.Advance)
	}
	return width * size
}

func inEms(length fixed.Int26_6) float64 { return float64(length) / 64 / em }

// Outline returns a text's glyphs at a size, from the left end of its baseline, with y growing downwards.
func (s *Setter) Outline(text string, face Face, size float64) (segments []font.Segment) {
	pen := 0.0
	for _, run := range s.runs(text, face) {
		unit := float32(size) / float32(run.Face.Upem())
		for _, glyph := range run.Glyphs {
			x, y := float32((pen+inEms(glyph.XOffset))*size), float32(inEms(glyph.YOffset)*size)
			outline, _ := run.Face.GlyphDataOutline(glyph.GlyphID)
			for _, segment := range outline.Segments {
				for i, point := range segment.Args {
					segment.Args[i] = font.SegmentPoint{X: x + point.X*unit, Y: -y - point.Y*unit}
				}
				segments = append(segments, segment)
			}
			pen += inEms(glyph.Advance)
		}
	}
	return segments
}
