package pdf

import (
	"errors"
	"fmt"
	"image"
	"math"
	"slices"
	"unicode"

	"github.com/klippa-app/go-pdfium/enums"
	"github.com/klippa-app/go-pdfium/requests"

	"hearsay/extractor/source/internal/layout"
)

// render draws a page in grey, at a number of pixels to the point, but with no side over longest.
func (d document) render(at requests.Page, scale float64, longest int, flags enums.FPDF_RENDER_FLAG) (*image.Gray, error) {
	size, err := d.GetPageSize(&requests.GetPageSize{Page: at})
	if err != nil {
		return nil, err
	}
	side := min(int(scale*max(size.Width, size.Height)), longest)
	rendered, err := d.RenderPageInPixels(&requests.RenderPageInPixels{
		Page: at, Width: side, Height: side, RenderFlags: flags, ImageFormat: requests.RenderImageFormatGrayscale,
	})
	if err != nil {
		return nil, errors.New("the page cannot be drawn")
	}
	defer rendered.Cleanup()
	grey := *rendered.Result.RenderedImage.(*image.Gray)
	grey.Pix = slices.Clone(grey.Pix)
	return &grey, nil
}

// photograph gives a page as a PGM picture for OCR, at 300 dots an inch.
func (d document) photograph(index int) ([]byte, error) {
	grey, err := d.render(d.page(index), 300.0/72, 7000, enums.FPDF_RENDER_FLAG_ANNOT)
	if err != nil {
		return nil, err
	}
	width, height := grey.Rect.Dx(), grey.Rect.Dy()
	picture := fmt.Appendf(make([]byte, 0, width*height+32), "P5 %d %d 255\n", width, height)
	for y := range height {
		picture = append(picture, grey.Pix[y*grey.Stride:][:width]...)
	}
	return picture, nil
}

// ink is a rough picture of a page. It tells the text that shows from that which is clipped, covered or white on white.
type ink struct {
	*image.Gray
	// bounds is the page as it is shown: after turning by quarters.
	bounds   layout.Box
	quarters int
}

func (d document) sketch(at requests.Page, bounds layout.Box) (ink, error) {
	rotation, err := d.FPDFPage_GetRotation(&requests.FPDFPage_GetRotation{Page: at})
	if err != nil {
		return ink{}, err
	}
	quarters := (4 - int(rotation.PageRotation)) % 4
	grey, err := d.render(at, 1, 2000, 0)
	return ink{grey, bounds.Turned(quarters), quarters}, err
}

func (k ink) pixels(b layout.Box) image.Rectangle {
	b = b.Turned(k.quarters)
	scale := float64(k.Rect.Dx()) / k.bounds.Width()
	at := func(points float64) int { return int(math.Round(points * scale)) }
	return image.Rect(at(b.Left-k.bounds.Left), at(b.Top-k.bounds.Top), at(b.Right-k.bounds.Left), at(b.Bottom-k.bounds.Top)).Intersect(k.Rect)
}

// isFlat reports whether an area is all one shade.
func (k ink) isFlat(area image.Rectangle) bool {
	const faintest = 12
	darkest, lightest := uint8(255), uint8(0)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		row := k.Pix[k.PixOffset(area.Min.X, y):][:area.Dx()]
		if darkest, lightest = min(darkest, slices.Min(row)), max(lightest, slices.Max(row)); lightest-darkest > faintest {
			return false
		}
	}
	return true
}

// hides reports whether a word leaves no mark. It judges only Latin words, since the
// engine may lack a font for others, and only those large enough to make out.
func (k ink) hides(word []layout.Glyph) bool {
	area := word[0].Box
	for _, g := range word {
		if g.Char > unicode.MaxLatin1 && unicode.IsLetter(g.Char) && !unicode.Is(unicode.Latin, g.Char) {
			return false
		}
		area = layout.Box{Left: min(area.Left, g.Left), Right: max(area.Right, g.Right), Top: min(area.Top, g.Top), Bottom: max(area.Bottom, g.Bottom)}
	}
	// The edges are left out: there the next line or the rim of a black bar may show.
	pixels := k.pixels(area)
	if word[0].Quarters%2 == k.quarters%2 {
		pixels.Min.Y, pixels.Max.Y = pixels.Min.Y+pixels.Dy()/5, pixels.Max.Y-pixels.Dy()/6
	}
	if !slices.ContainsFunc(word, func(g layout.Glyph) bool { return unicode.IsLetter(g.Char) || unicode.IsDigit(g.Char) }) {
		pixels = k.pixels(area)
	} else if pixels.Dx() > 8 {
		pixels.Min.X, pixels.Max.X = pixels.Min.X+1, pixels.Max.X-1
	}
	return pixels.Dx() >= 2 && pixels.Dy() >= 2 && k.isFlat(pixels)
}

// shown returns the glyphs that the page shows, and whether any word was hidden.
// If it shows none, the drawing is more likely at fault, and all are kept.
func (k ink) shown(glyphs []layout.Glyph) (kept []layout.Glyph, hiding bool) {
	var words [][]layout.Glyph
	var hidden []bool
	start := 0
	for i := range glyphs {
		// PDFium marks no break after a hyphen that ends a line.
		if i+1 == len(glyphs) || glyphs[i+1].AfterSpace || glyphs[i+1].AfterBreak || glyphs[i].Char == '-' {
			words, hidden, start = append(words, glyphs[start:i+1]), append(hidden, k.hides(glyphs[start:i+1])), i+1
		}
	}
	for i, word := range words {
		// Amid hidden words, one that is partly blank only lies under something else's ink.
		amid := i > 0 && hidden[i-1] && i+1 < len(words) && hidden[i+1] && len(word) > 3
		if hidden[i] || amid && (k.hides(word[:len(word)/3]) || k.hides(word[len(word)-len(word)/3:])) {
			hiding = hiding || slices.ContainsFunc(word, func(g layout.Glyph) bool { return unicode.IsLetter(g.Char) })
		} else {
			kept = append(kept, word...)
		}
	}
	if len(kept) == 0 {
		return glyphs, false
	}
	return kept, hiding
}

// showsMoreThan reports whether the page has marks that may be writing, apart from these few glyphs.
func (k ink) showsMoreThan(glyphs []layout.Glyph) bool {
	const cell = 8
	typed := map[image.Point]bool{}
	for _, g := range glyphs {
		area := k.pixels(g.Box)
		for y := area.Min.Y / cell; y <= area.Max.Y/cell; y++ {
			for x := area.Min.X / cell; x <= area.Max.X/cell; x++ {
				typed[image.Pt(x, y)] = true
			}
		}
	}
	marked := 0
	for y := 0; y+cell <= k.Rect.Dy(); y += cell {
		for x := 0; x+cell <= k.Rect.Dx(); x += cell {
			// A ruled line is flat along its length, which writing is not.
			across, down := image.Rect(x, y+cell/2, x+cell, y+cell/2+1), image.Rect(x+cell/2, y, x+cell/2+1, y+cell)
			if !typed[image.Pt(x/cell, y/cell)] && !k.isFlat(across) && !k.isFlat(down) {
				marked++
			}
		}
	}
	// A logo beside a short text is no reason for OCR, but any mark on a page without text is.
	return marked > 2*len(glyphs) && (len(glyphs) == 0 || marked > 150)
}
