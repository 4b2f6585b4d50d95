// Package drawing holds a picture as a few kinds of shape, and writes it as SVG or PNG.
package drawing

import (
	"fmt"
	"strconv"
	"strings"

	"hearsay/graph/export/internal/layout"
	"hearsay/graph/export/internal/typeset"
)

// Colour is 0xRRGGBB. Zero is no paint.
type Colour uint32

// Paper is the background.
const Paper Colour = 0xffffff

// ColourOf reads "#rrggbb". It gives no paint for anything else, and the nearest to black for black.
func ColourOf(text string) Colour {
	value, err := strconv.ParseUint(strings.TrimPrefix(text, "#"), 16, 24)
	if err != nil {
		return 0
	}
	return max(1, Colour(value))
}

// Parts returns red, green and blue.
func (c Colour) Parts() (r, g, b uint8) { return uint8(c >> 16), uint8(c >> 8), uint8(c) }

func (c Colour) String() string {
	if c == 0 {
		return "none"
	}
	return fmt.Sprintf("#%06x", uint32(c))
}

// Picture is measured in CSS pixels, 96 to the inch.
type Picture struct {
	Width, Height      float64
	Title, Description string
	Items              []Item
}

// Item is a Group, a Shape, a Line or a Text. Later ones are painted over earlier ones.
type Item interface {
	svg(*svgWriter)
	paint(*painter)
}

// Group moves its items by an offset, and tells programs and screen readers what they are.
type Group struct {
	Offset layout.Point
	// Data is the name of a data attribute, and Value its value.
	Data, Value string
	Title       string
	Items       []Item
}

// Shape is a polygon or, with one point and a radius, a circle.
type Shape struct {
	Points       []layout.Point
	Radius       float64
	Fill, Stroke Colour
	Width        float64
}

// Line runs through its points, with round ends. It is solid unless it has a Gap.
type Line struct {
	Points           []layout.Point
	Colour           Colour
	Width, Dash, Gap float64
}

// Style is how a text is set.
type Style struct {
	Face   typeset.Face
	Size   float64
	Colour Colour
}

// Text is one line.
type Text struct {
	Style
	Text string
	// At is the middle of the line's height, at its left end or, if Centred, its centre.
	At      layout.Point
	Centred bool
	// Angle is in radians, clockwise.
	Angle float64
}

// drop is how far the baseline lies below the middle of a line, in ems.
const drop = 0.35
