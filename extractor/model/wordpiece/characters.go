package wordpiece

import (
	_ "embed"
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// ideographs are the blocks in which BERT makes each character a word.
var ideographs = &unicode.RangeTable{
	R16: []unicode.Range16{
		{Lo: 0x3400, Hi: 0x4dbf, Stride: 1}, {Lo: 0x4e00, Hi: 0x9fff, Stride: 1}, {Lo: 0xf900, Hi: 0xfaff, Stride: 1},
	},
	R32: []unicode.Range32{
		{Lo: 0x20000, Hi: 0x2a6df, Stride: 1}, {Lo: 0x2a700, Hi: 0x2b81f, Stride: 1},
		{Lo: 0x2b920, Hi: 0x2ceaf, Stride: 1}, {Lo: 0x2f800, Hi: 0x2fa1f, Stride: 1},
	},
}

// The tokenizer that the network was trained with has older Unicode tables than Go. recent.txt lists the
// marks, punctuation and format characters that it does not know as such, and so reads as letters.
//
//go:embed recent.txt
var recentText string

var recent = func() (characters []rune) {
	for line := range strings.Lines(recentText) {
		var first, last rune
		if _, err := fmt.Sscanf(line, "%X..%X", &first, &last); err != nil {
			panic(fmt.Sprintf("recent.txt: %q: %v", line, err))
		}
		for r := first; r <= last; r++ {
			characters = append(characters, r)
		}
	}
	return characters
}()

// Unicode has since moved these three to other categories.
const (
	syllabicsChiSign  = 0x166d
	hanunooPamudpod   = 0x1734
	sharadaSandhiMark = 0x111c9
)

func isRecent(r rune) bool {
	if r < recent[0] {
		return false
	}
	_, found := slices.BinarySearch(recent, r)
	return found
}

func isAccent(r rune) bool {
	return unicode.Is(unicode.Mn, r) && r != sharadaSandhiMark || r == hanunooPamudpod
}

// isPunctuation counts ASCII symbols such as "$" too, as BERT does.
func isPunctuation(r rune) bool {
	return unicode.IsPunct(r) || r < utf8.RuneSelf && unicode.IsSymbol(r) || r == syllabicsChiSign || r == sharadaSandhiMark
}
