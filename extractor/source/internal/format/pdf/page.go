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
		return g.Right < bounds.Left || g.Left > bounds.Right || g.Bottom < bounds.Top || g.Top > bounds.Bottom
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
	return found, nil
}

func flip(left, right, top, bottom float32) layout.Box {
	return layout.Box{Left: float64(left), Right: float64(right), Top: -float64(max(top, bottom)), Bottom: -float64(min(top, bottom))}
}

// maxLinks keeps the work on a page in line with its size.
const maxLinks = 500

// readLinks gives the areas of a page that are links. They only refine the text, so an error just ends the list.
func (d document) readLinks(at requests.Page) []layout.Box {
	var links []layout.Box
	for next := 0; len(links) < maxLinks; {
		found, err := d.FPDFLink_Enumerate(&requests.FPDFLink_Enumerate{Page: at, StartPos: next})
		if err != nil || found.Link == nil {
			break
		}
		area, err := d.FPDFLink_GetAnnotRect(&requests.FPDFLink_GetAnnotRect{Link: *found.Link})
		if err != nil || area.Rect == nil {
			break
		}
		r := area.Rect
		links, next = append(links, flip(r.Left, r.Right, r.Top, r.Bottom)), *found.NextStartPos
	}
	return links
}
