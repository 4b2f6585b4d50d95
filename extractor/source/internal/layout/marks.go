package layout

import (
	"slices"
	"strings"
	"unicode"

	"hearsay/extractor/source/internal/plain"
)

// combining gives the combining form of each accent that a program may draw by itself, over a letter.
var combining = map[rune]rune{
	'`': '\u0300', '´': '\u0301', 'ˊ': '\u0301', 'ˋ': '\u0300', '^': '\u0302', 'ˆ': '\u0302', '~': '\u0303', '˜': '\u0303', '¯': '\u0304', 'ˉ': '\u0304',
	'˘': '\u0306', '˙': '\u0307', '¨': '\u0308', '˚': '\u030a', '˝': '\u030b', 'ˇ': '\u030c', '¸': '\u0327', '˛': '\u0328',
}

// placeAccents moves each accent that stands over a letter to just after it, as a combining mark.
func placeAccents(glyphs []Glyph) []Glyph {
	// reach is how far from its letter an accent may be drawn: a line or two.
	const reach = 200
	marks := map[int][]rune{}
	for i, accent := range glyphs {
		mark, isAccent := combining[accent.Char]
		if !isAccent {
			continue
		}
		middle := (accent.Left + accent.Right) / 2
		for j := max(i-reach, 0); j < min(i+reach, len(glyphs)); j++ {
			letter := glyphs[j]
			if inset := 0.1 * letter.Width(); unicode.IsLetter(letter.Char) && combining[letter.Char] == 0 && letter.SharesRow(accent.Box) &&
				middle > letter.Left+inset && middle < letter.Right-inset {
				marks[j], glyphs[i].Char = append(marks[j], mark), 0
				break
			}
		}
	}
	if len(marks) == 0 {
		return glyphs
	}
	var placed []Glyph
	for i, g := range glyphs {
		if g.Char == 0 {
			continue
		}
		// The spaces around an accent only say that it was drawn apart.
		if i > 0 && glyphs[i-1].Char == 0 || marks[i] != nil || marks[i-1] != nil {
			g.AfterSpace, g.AfterBreak = false, true
		}
		if g.Char == 'ı' && marks[i] != nil {
			g.Char = 'i'
		}
		placed = append(placed, g)
		for _, mark := range marks[i] {
			placed = append(placed, Glyph{Box: g.Box, Char: mark})
		}
	}
	return placed
}

// spell gives the text of a run whose type is as usual is, without its footnote marks.
func spell(glyphs []Glyph, usual Box) string {
	isRaised := func(g Glyph) bool {
		return g.Height() < 0.9*usual.Height() && g.Bottom < usual.Bottom-0.2*usual.Height() ||
			strings.ContainsRune("∗†‡", g.Char) && g.Top < usual.Top
	}
	var text []byte
	for start := 0; start < len(glyphs); {
		raised := isRaised(glyphs[start])
		length := slices.IndexFunc(glyphs[start:], func(g Glyph) bool { return isRaised(g) != raised })
		if length < 0 {
			length = len(glyphs) - start
		}
		var part strings.Builder
		for i := start; i < start+length; i++ {
			if g := glyphs[i]; i > 0 && (g.AfterSpace || g.AfterBreak && g.Left-glyphs[i-1].Right > 0.12*usual.Height()) {
				part.WriteByte(' ')
			}
			part.WriteRune(glyphs[i].Char)
		}
		if start += length; !raised {
			text = append(text, part.String()...)
		} else if kept := plain.Raised(text, part.String()); strings.TrimSpace(kept) != "" || start < len(glyphs) && unicode.IsLetter(glyphs[start].Char) {
			text = append(text, kept...)
		}
	}
	return strings.TrimSpace(string(text))
}
