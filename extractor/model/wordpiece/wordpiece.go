// Package wordpiece cuts text into the pieces of an uncased BERT vocabulary.
//
// It gives the ids and offsets that Hugging Face's tokenizer gives, except that
// "[SEP]" and the other special names are plain text when a text contains them.
package wordpiece

import (
	"fmt"
	"strings"
	"unicode/utf8"
)

// longestWord is the most characters that a word may have before it becomes one unknown piece.
const longestWord = 100

// Piece is one entry of the vocabulary, found in a text.
type Piece struct {
	ID         int32
	Start, End int  // in code points; each byte of invalid UTF-8 counts as one
	Continues  bool // it is not the first piece of its word
}

// Tokenizer holds a vocabulary. It is safe for concurrent use.
type Tokenizer struct {
	// The ids of [CLS], [SEP] and [UNK].
	CLS, SEP, Unknown int32

	initial, continuing map[string]int32
	size                int
	longestPiece        int // in bytes
}

// New reads a vocab.txt: one piece a line, with "##" before those that continue a word.
func New(vocabulary []byte) (*Tokenizer, error) {
	text := strings.TrimPrefix(string(vocabulary), "\ufeff")
	t := &Tokenizer{initial: make(map[string]int32, strings.Count(text, "\n")), continuing: map[string]int32{}}
	for line := range strings.Lines(text) {
		piece, continues := strings.CutPrefix(strings.TrimRight(line, " \t\r\n"), "##")
		t.table(continues)[piece] = int32(t.size)
		t.longestPiece = max(t.longestPiece, len(piece))
		t.size++
	}
	for _, special := range []struct {
		name string
		id   *int32
	}{{"[UNK]", &t.Unknown}, {"[CLS]", &t.CLS}, {"[SEP]", &t.SEP}} {
		id, ok := t.initial[special.name]
		if !ok {
			return nil, fmt.Errorf("the vocabulary has no %s line: it must be a BERT vocab.txt in UTF-8", special.name)
		}
		*special.id = id
	}
	return t, nil
}

// Size returns the number of ids.
func (t *Tokenizer) Size() int { return t.size }

func (t *Tokenizer) table(continues bool) map[string]int32 {
	if continues {
		return t.continuing
	}
	return t.initial
}

// Split returns the pieces of a text, without [CLS] and [SEP], in time linear in its length.
func (t *Tokenizer) Split(text string) []Piece {
	s := splitter{Tokenizer: t, pieces: make([]Piece, 0, len(text)/4+1)}
	position := 0
	for _, r := range text {
		s.read(r, position)
		position++
	}
	s.endWord()
	return s.pieces
}

// splitter gathers normalised characters into words, and cuts each as it ends.
type splitter struct {
	*Tokenizer
	pieces  []Piece
	word    []byte
	origins []int // for each byte of word, the position in the text that it came from
	length  int   // of word, in characters
}

func (s *splitter) extendWord(r rune, position int) {
	if s.length++; s.length > longestWord {
		s.origins[len(s.origins)-1] = position
		return
	}
	s.word = utf8.AppendRune(s.word, r)
	for len(s.origins) < len(s.word) {
		s.origins = append(s.origins, position)
	}
}

func (s *splitter) endWord() {
	before := len(s.pieces)
	if s.length > longestWord || !s.cutWord() {
		s.pieces = append(s.pieces[:before], s.piece(s.Unknown, 0, len(s.word)))
	}
	s.word, s.origins, s.length = s.word[:0], s.origins[:0], 0
}

// cutWord takes the longest known piece again and again, and reports whether that used the whole word.
func (s *splitter) cutWord() bool {
	for start := 0; start < len(s.word); {
		table := s.table(start > 0)
		end := min(len(s.word), start+s.longestPiece)
		for ; end > start; end-- {
			if id, ok := table[string(s.word[start:end])]; ok {
				s.pieces = append(s.pieces, s.piece(id, start, end))
				break
			}
		}
		if end == start {
			return false
		}
		start = end
	}
	return true
}

func (s *splitter) piece(id int32, start, end int) Piece {
	return Piece{ID: id, Start: s.origins[start], End: s.origins[end-1] + 1, Continues: start > 0}
}
