package pdf

import (
	"slices"
	"unicode"

	"github.com/klippa-app/go-pdfium/requests"

	"hearsay/extractor/source/internal/layout"
)

// sparse is the most glyphs on a page whose text may be only a stamp or a header over a scan.
const sparse = 300

// pageText is the text layer of one page.
type pageText struct {
	layout.Page
	glyphs int
	// picture means that the page shows more than its text layer has.
	picture, hiding, garbled bool
}

func (d document) readPage(index int) (found pageText, err error) {
	at := d.page(index)
	edges, err := d.FPDF_GetPageBoundingBox(&requests.FPDF_GetPageBoundingBox{Page: at})
	if err != nil {
		return found, err
	}
	bounds := flip(edges.Rect.Left, edges.Rect.Right, edges.Rect.Top, edges.Rect.Bottom)
	glyphs, err := d.readGlyphs(at)
	if err != nil {
		return found, err
	}
	found.glyphs = len(glyphs)
	glyphs = slices.DeleteFunc(glyphs, func(g layout.Glyph) bool {
		x, y := (g.Left+g.Right)/2, (g.Top+g.Bottom)/2
		return x < bounds.Left || x > bounds.Right || y < bounds.Top || y > bounds.Bottom
	})
	unknown, letters := 0, 0
	for _, g := range glyphs {
		if g.Char == unicode.ReplacementChar {
			unknown++
		} else if unicode.IsLetter(g.Char) {
			letters++
		}
	}
	if 4*unknown > letters {
		found.picture = true
		return found, nil
	}
	found.garbled = unknown > 0
	// Without its picture the page is taken at its word.
	if ink, err := d.sketch(at, bounds); err == nil {
		found.picture = len(glyphs) < sparse && ink.showsMoreThan(glyphs)
		glyphs, found.hiding = ink.shown(glyphs)
	} else {
		found.picture = len(glyphs) == 0
	}
	found.Page = layout.Typeset(bounds, glyphs, d.readLinks(at))
	found.Notes = d.readNotes(at)
	return found, nil
}

func flip(left, right, top, bottom float32) layout.Box {
	return layout.Box{Left: float64(left), Right: float64(right), Top: -float64(max(top, bottom)), Bottom: -float64(min(top, bottom))}
}
