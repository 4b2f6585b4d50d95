package pdf

import (
	"math"
	"regexp"
	"unicode"
	"unicode/utf16"

	"github.com/klippa-app/go-pdfium/references"
	"github.com/klippa-app/go-pdfium/requests"

	"hearsay/extractor/source/internal/layout"
)

// readGlyphs gives U+FFFD for a glyph whose meaning the file does not say.
func (d document) readGlyphs(at requests.Page) ([]layout.Glyph, error) {
	loaded, err := d.FPDFText_LoadPage(&requests.FPDFText_LoadPage{Page: at})
	if err != nil {
		return nil, err
	}
	text := loaded.TextPage
	defer func() { _, _ = d.FPDFText_ClosePage(&requests.FPDFText_ClosePage{TextPage: text}) }()
	count, err := d.FPDFText_CountChars(&requests.FPDFText_CountChars{TextPage: text})
	if err != nil {
		return nil, err
	}
	var glyphs []layout.Glyph
	next := layout.Glyph{AfterSpace: true}
	for i := range count.Count {
		if next.Char, err = d.character(text, i); err != nil {
			return nil, err
		}
		switch last := len(glyphs) - 1; {
		case next.Char == '\r', next.Char == '\n':
			next.AfterBreak = true
			continue
		case unicode.IsSpace(next.Char):
			next.AfterSpace = true
			continue
		case last >= 0 && utf16.IsSurrogate(glyphs[last].Char) && utf16.IsSurrogate(next.Char):
			glyphs[last].Char = utf16.DecodeRune(glyphs[last].Char, next.Char)
			continue
		}
		loose, err := d.FPDFText_GetLooseCharBox(&requests.FPDFText_GetLooseCharBox{TextPage: text, Index: i})
		if err != nil {
			return nil, err
		}
		next.Box = flip(loose.Rect.Left, loose.Rect.Right, loose.Rect.Top, loose.Rect.Bottom)
		if next.AfterSpace || next.AfterBreak {
			angle, err := d.FPDFText_GetCharAngle(&requests.FPDFText_GetCharAngle{TextPage: text, Index: i})
			if err != nil {
				return nil, err
			}
			next.Quarters = quartersOf(float64(angle.CharAngle))
		}
		// Many fonts draw one glyph for both hyphens, and name it as the soft one.
		if next.Char == '\u00ad' && min(next.Width(), next.Height()) > 0.5 {
			next.Char = '-'
		}
		glyphs = append(glyphs, next)
		next.AfterSpace, next.AfterBreak = false, false
	}
	return glyphs, nil
}

var (
	texFont = regexp.MustCompile(`(?:^|\+)CM(?:R|BX|TI|SL|SS|B|CSC)`)
	// texLigatures are at codes 11 to 15 in TeX's text fonts. The second row is what macOS makes of those codes.
	texLigatures = map[rune]rune{
		11: 'ﬀ', 12: 'ﬁ', 13: 'ﬂ', 14: 'ﬃ', 15: 'ﬄ',
		'↵': 'ﬀ', 0: 'ﬃ', '✏': 'ﬄ',
	}
)

func (d document) character(text references.FPDF_TEXTPAGE, index int) (rune, error) {
	code, err := d.FPDFText_GetUnicode(&requests.FPDFText_GetUnicode{TextPage: text, Index: index})
	if err != nil {
		return 0, err
	}
	char := rune(code.Unicode & 0x1fffff)
	if char == 2 || char == 0xfffe { // PDFium's marks for a hyphen at the end of a line.
		return '-', nil
	}
	unmapped, err := d.FPDFText_HasUnicodeMapError(&requests.FPDFText_HasUnicodeMapError{TextPage: text, Index: index})
	if err != nil {
		return 0, err
	}
	if ligature := texLigatures[char]; ligature != 0 && (unmapped.HasUnicodeMapError || !unicode.IsSpace(char)) {
		if font, err := d.FPDFText_GetFontInfo(&requests.FPDFText_GetFontInfo{TextPage: text, Index: index}); err == nil && texFont.MatchString(font.FontName) {
			return ligature, nil
		}
	}
	if unmapped.HasUnicodeMapError || char < ' ' && !unicode.IsSpace(char) {
		return unicode.ReplacementChar, nil
	}
	return char, nil
}

// quartersOf allows for the lean of italics, which PDFium counts in the angle.
func quartersOf(angle float64) int {
	turns := angle / (math.Pi / 2)
	if nearest := math.Round(turns); nearest >= 0 && math.Abs(turns-nearest) < 0.25 {
		return int(nearest) % 4
	}
	return -1
}
