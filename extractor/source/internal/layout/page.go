// Package layout turns the type on printed pages into text in reading order:
// glyphs into runs, runs into columns of lines, and lines into paragraphs.
package layout

import (
	"slices"
	"strings"
)

// Box has y growing down the page.
type Box struct{ Left, Right, Top, Bottom float64 }

// Width is negative for a box that is inside out.
func (b Box) Width() float64 { return b.Right - b.Left }

// Height of a glyph or a run is that of its type, whatever its letters.
func (b Box) Height() float64 { return b.Bottom - b.Top }

// SharesRow reports whether two boxes stand side by side.
func (b Box) SharesRow(other Box) bool {
	return min(b.Bottom, other.Bottom)-max(b.Top, other.Top) > 0.5*min(b.Height(), other.Height())
}

// Turned gives the box as seen with the page turned so that text at that many quarter turns is upright.
func (b Box) Turned(quarters int) Box {
	for range quarters {
		b = Box{Left: b.Top, Right: b.Bottom, Top: -b.Right, Bottom: -b.Left}
	}
	return b
}

func (b Box) scaled(by float64) Box { return Box{b.Left * by, b.Right * by, b.Top * by, b.Bottom * by} }

// run is text on one line with no gap as wide as a gutter.
type run struct {
	Box
	text string
	// afterGap means that the file drew it straight after the run on its left.
	afterGap bool
	linked   bool
	// scanned places a line that OCR found. Its zero value is for a text layer.
	scanned place
}

// place numbers a line and its paragraph from 1, in reading order.
type place struct {
	line, paragraph int
	block           Box
}

// Page is a page's type, upright.
type Page struct {
	Box
	runs []run
	// sideways holds the text that runs another way than most of the page.
	sideways [][]run
	// Notes are texts that were typed over the page. They follow the rest.
	Notes []string
}

// Words counts the words on the page.
func (p Page) Words() (count int) {
	for _, r := range p.runs {
		count += strings.Count(r.text, " ") + 1
	}
	return count + len(strings.Fields(strings.Join(p.Notes, " ")))
}

func (p Page) isScanned() bool { return len(p.runs) > 0 && p.runs[0].scanned.line > 0 }

// ScannedLine is a line as OCR gives it. Its box is as high as its type.
type ScannedLine struct {
	Box
	Text      string
	Block     Box
	Paragraph int
}

// Scanned makes a page of lines that are already in reading order.
func Scanned(bounds Box, lines []ScannedLine) Page {
	p := Page{Box: bounds}
	heights := map[int][]float64{}
	for i, l := range lines {
		p.runs = append(p.runs, run{Box: l.Box, text: l.Text, scanned: place{i + 1, l.Paragraph, l.Block}})
		heights[l.Paragraph] = append(heights[l.Paragraph], l.Height())
	}
	for _, paragraph := range heights {
		slices.Sort(paragraph)
	}
	// OCR's measure of the type wavers from line to line.
	size := bodySize([]Page{p})
	for i, r := range p.runs {
		paragraph := heights[r.scanned.paragraph]
		height := paragraph[len(paragraph)/2]
		if height > 0.75*size && height < 1.3*size {
			height = size
		}
		p.runs[i].Top = r.Bottom - height
	}
	return p
}

// matchSizes brings scanned pages, which are measured in pixels, to the size of the others' type.
func matchSizes(pages []Page) {
	size := bodySize(slices.DeleteFunc(slices.Clone(pages), Page.isScanned))
	if size == 0 {
		size = 12
	}
	for n, p := range pages {
		if p.isScanned() {
			by := size / bodySize([]Page{p})
			pages[n].Box = p.scaled(by)
			for i, r := range p.runs {
				p.runs[i].Box, p.runs[i].scanned.block = r.scaled(by), r.scanned.block.scaled(by)
			}
		}
	}
}

func (p Page) lines() []line {
	if !p.isScanned() {
		return order(joinLabels(joinInitials(p.runs)), 0)
	}
	slices.SortFunc(p.runs, func(a, b run) int { return a.scanned.line - b.scanned.line })
	lines := make([]line, len(p.runs))
	for i, r := range p.runs {
		lines[i] = line{run: r, column: r.scanned.block, first: i == 0 || r.scanned.block != p.runs[i-1].scanned.block}
	}
	return lines
}
