package model

import (
	"slices"
	"unicode"
)

// A shape is a word's case plus flags for the layout that an uncased tokenizer throws away.
const (
	noLetter int32 = iota
	lowerCase
	titleCase
	upperCase
	mixedCase
	cases

	glued      = cases
	startsLine = 2 * cases
	quoted     = 4 * cases
)

// Piece is a word, or a part of one, as the network takes it. Offsets count code points.
type Piece struct {
	Start, End int

	id, wordCase                         int32
	continues, glued, startsLine, quoted bool
}

// StartsWord reports whether a window may begin at this piece.
func (p Piece) StartsWord() bool { return !p.continues }

// shape leaves out how a window's first piece joins the text before it, as training does.
func (p Piece) shape(first bool) int32 {
	shape := p.wordCase
	if p.glued && !first {
		shape += glued
	}
	if p.startsLine && !first {
		shape += startsLine
	}
	if p.quoted {
		shape += quoted
	}
	return shape
}

// Split cuts a whole text into pieces.
func (m *Model) Split(text []rune) []Piece {
	words := m.tokenizer.Split(string(text))
	pieces := make([]Piece, len(words))
	var previous Piece
	for i, word := range words {
		p := Piece{Start: word.Start, End: word.End, id: word.ID, continues: word.Continues, wordCase: previous.wordCase}
		if !p.continues {
			last := i
			for last+1 < len(words) && words[last+1].Continues {
				last++
			}
			p.wordCase = caseOf(text[p.Start:words[last].End])
		}
		p.glued = i > 0 && p.Start <= previous.End
		p.startsLine = !p.glued && slices.Contains(text[previous.End:p.Start], '\n')
		switch text[p.Start] {
		case '“':
			p.quoted = true
		case '”':
		case '"':
			p.quoted = !p.glued || text[p.Start-1] == '(' || text[p.Start-1] == '['
		default:
			p.quoted = previous.quoted && !p.startsLine
		}
		pieces[i], previous = p, p
	}
	return pieces
}

func caseOf(word []rune) int32 {
	upper, lower := 0, 0
	for _, r := range word {
		if unicode.IsUpper(r) {
			upper++
		} else if unicode.IsLower(r) {
			lower++
		}
	}
	switch {
	case upper == 0 && lower == 0:
		return noLetter
	case upper == 0:
		return lowerCase
	case upper == 1 && unicode.IsUpper(word[0]):
		return titleCase
	case lower == 0:
		return upperCase
	}
	return mixedCase
}
