package wordpiece

import (
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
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

// read takes the next character of the text.
func (s *splitter) read(r rune, position int) {
	switch {
	case 'a' <= r && r <= 'z', '0' <= r && r <= '9':
		s.extendWord(r, position)
	case r == ' ', r == '\t', r == '\n', r == '\r':
		s.endWord()
	case r == utf8.RuneError, unicode.In(r, unicode.Cc, unicode.Cf, unicode.Co):
		// Invisible characters neither join a word nor end it.
	case unicode.IsSpace(r):
		s.endWord()
	case r < utf8.RuneSelf:
		s.add(r, position, !unicode.IsLetter(r))
	default:
		for _, part := range norm.NFD.String(string(r)) {
			if !unicode.Is(unicode.Mn, part) {
				s.add(part, position, unicode.Is(ideographs, r) || isPunctuation(part))
			}
		}
	}
}

func (s *splitter) add(r rune, position int, alone bool) {
	if alone {
		s.endWord()
	}
	s.extendWord(unicode.ToLower(r), position)
	if alone {
		s.endWord()
	}
}

// isPunctuation counts ASCII symbols such as "$" too, as BERT does.
func isPunctuation(r rune) bool {
	return unicode.IsPunct(r) || r < utf8.RuneSelf && unicode.IsSymbol(r)
}
