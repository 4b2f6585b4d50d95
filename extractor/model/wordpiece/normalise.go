package wordpiece

import (
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// read takes the next character of the text.
func (s *splitter) read(r rune, position int) {
	switch {
	case 'a' <= r && r <= 'z', '0' <= r && r <= '9':
		s.extendWord(r, position)
	case r == ' ', r == '\t', r == '\n', r == '\r':
		s.endWord()
	case isRecent(r):
		s.extendWord(r, position)
	case r == utf8.RuneError, unicode.In(r, unicode.Cc, unicode.Cf, unicode.Co):
		// Invisible characters neither join a word nor end it.
	case unicode.IsSpace(r):
		s.endWord()
	case r < utf8.RuneSelf:
		s.add(r, position, !unicode.IsLetter(r))
	default:
		for _, part := range norm.NFD.String(string(r)) {
			if !isAccent(part) {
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
