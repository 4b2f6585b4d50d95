package pdf

import (
	"math"
	"slices"
	"strings"
	"unicode"

	"github.com/klippa-app/go-pdfium"
	"github.com/klippa-app/go-pdfium/references"
	"github.com/klippa-app/go-pdfium/requests"
)

// box is in points, with y growing down the page.
type box struct{ left, right, top, bottom float64 }

func (b box) width() float64  { return b.right - b.left }
func (b box) height() float64 { return b.bottom - b.top }

// sharesRow reports whether two boxes stand side by side.
func (b box) sharesRow(other box) bool {
	return min(b.bottom, other.bottom)-max(b.top, other.top) > 0.5*min(b.height(), other.height())
}

// turned gives the box as seen with the page turned so that text at that many quarter turns is upright.
func (b box) turned(quarters int) box {
	for range quarters {
		b = box{left: b.top, right: b.bottom, top: -b.right, bottom: -b.left}
	}
	return b
}

// run is text on one line with no gap as wide as a gutter. Its height is that of its type.
type run struct {
	box
	text string
	// afterGap means that the file drew it straight after the run on its left.
	afterGap bool
	linked   bool
}

type page struct {
	box
	runs []run
}

type glyph struct {
	box
	char       rune
	afterSpace bool
	// quarters is the text's direction, or -1 for a slant, as of a watermark.
	quarters int
}

// readPage also gives the number of glyphs.
func readPage(instance pdfium.Pdfium, at requests.Page) (page, int, error) {
	bounds, err := instance.FPDF_GetPageBoundingBox(&requests.FPDF_GetPageBoundingBox{Page: at})
	if err != nil {
		return page{}, 0, err
	}
	text, err := instance.FPDFText_LoadPage(&requests.FPDFText_LoadPage{Page: at})
	if err != nil {
		return page{}, 0, err
	}
	defer func() { _, _ = instance.FPDFText_ClosePage(&requests.FPDFText_ClosePage{TextPage: text.TextPage}) }()
	glyphs, err := readGlyphs(instance, text.TextPage)
	if err != nil {
		return page{}, 0, err
	}
	var counts [4]int
	for _, g := range glyphs {
		if g.quarters >= 0 {
			counts[g.quarters]++
		}
	}
	upright := slices.Index(counts[:], slices.Max(counts[:]))
	glyphs = slices.DeleteFunc(glyphs, func(g glyph) bool { return g.quarters != upright })
	for i := range glyphs {
		glyphs[i].box = glyphs[i].turned(upright)
	}
	runs, r := runsOf(glyphs), bounds.Rect
	markLinked(runs, readLinks(instance, at, upright))
	return page{box: flip(r.Left, r.Right, r.Top, r.Bottom).turned(upright), runs: runs}, len(glyphs), nil
}

func flip(left, right, top, bottom float32) box {
	return box{float64(left), float64(right), -float64(max(top, bottom)), -float64(min(top, bottom))}
}

func readGlyphs(instance pdfium.Pdfium, text references.FPDF_TEXTPAGE) ([]glyph, error) {
	count, err := instance.FPDFText_CountChars(&requests.FPDFText_CountChars{TextPage: text})
	if err != nil {
		return nil, err
	}
	var glyphs []glyph
	next := glyph{afterSpace: true}
	for i := range count.Count {
		code, err := instance.FPDFText_GetUnicode(&requests.FPDFText_GetUnicode{TextPage: text, Index: i})
		if err != nil {
			return nil, err
		}
		switch next.char = rune(code.Unicode & 0x1fffff); {
		case next.char == 2 || next.char == 0xfffe: // PDFium's marks for a hyphen at the end of a line.
			next.char = '-'
		case unicode.IsSpace(next.char):
			next.afterSpace = true
			continue
		case next.char < ' ' || unicode.Is(unicode.Cs, next.char):
			continue
		}
		loose, err := instance.FPDFText_GetLooseCharBox(&requests.FPDFText_GetLooseCharBox{TextPage: text, Index: i})
		if err != nil {
			return nil, err
		}
		next.box = flip(loose.Rect.Left, loose.Rect.Right, loose.Rect.Top, loose.Rect.Bottom)
		if next.afterSpace {
			angle, err := instance.FPDFText_GetCharAngle(&requests.FPDFText_GetCharAngle{TextPage: text, Index: i})
			if err != nil {
				return nil, err
			}
			next.quarters = quartersOf(float64(angle.CharAngle))
		}
		glyphs = append(glyphs, next)
		next.afterSpace = false
	}
	return glyphs, nil
}

// quartersOf allows for the lean of italics, which PDFium counts in the angle.
func quartersOf(angle float64) int {
	turns := angle / (math.Pi / 2)
	if nearest := math.Round(turns); nearest >= 0 && math.Abs(turns-nearest) < 0.25 {
		return int(nearest) % 4
	}
	return -1
}

func runsOf(glyphs []glyph) []run {
	var runs []run
	start, afterGap := 0, false
	for i, g := range glyphs {
		sameRow := false
		if i+1 < len(glyphs) {
			next := glyphs[i+1]
			size := max(g.height(), next.height())
			sameRow = g.sharesRow(next.box) && next.left > g.left-size
			if sameRow && next.left-g.right < 0.7*size {
				continue
			}
		}
		if r := newRun(glyphs[start : i+1]); r.height() > 0 {
			r.afterGap = afterGap
			runs = append(runs, r)
		}
		start, afterGap = i+1, sameRow
	}
	return runs
}

func newRun(glyphs []glyph) run {
	var text strings.Builder
	for i, g := range glyphs {
		if g.afterSpace && i > 0 {
			text.WriteByte(' ')
		}
		text.WriteRune(g.char)
	}
	// The median glyph, so that a dropped capital or a footnote mark does not count.
	left, right := glyphs[0].left, glyphs[len(glyphs)-1].right
	slices.SortFunc(glyphs, func(a, b glyph) int { return int(100 * (a.height() - b.height())) })
	usual := glyphs[len(glyphs)/2]
	return run{box: box{left, right, usual.top, usual.bottom}, text: text.String()}
}
