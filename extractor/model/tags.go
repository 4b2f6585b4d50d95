package model

import (
	"cmp"
	"math"
	"slices"

	"hearsay/extractor/model/kernel"
)

// MentionType is what the network takes a span for.
type MentionType int

// The types, in the order of the network's tags. The first five are names. A
// phrase may hold a name: "U.S. officials".
const (
	Person MentionType = iota
	Organization
	Place
	Adjective // of a nationality, party or faith
	Date
	Reference // a description of something that the text names
	Group     // unnamed people
	Pronoun
	mentionTypes
)

// Refers reports whether a mention of this type can have an antecedent.
func (t MentionType) Refers() bool { return t >= Reference }

const (
	nameTags   = 1 + 2*int(Reference)
	phraseTags = 1 + 2*int(Pronoun-Reference)
	// phraseBias leans towards finding a phrase: a spare one makes no claim, and a missed one loses its claims.
	phraseBias = 1
)

type tagHead struct{ layer *kernel.Linear }

func (l *loader) tagHead() tagHead { return tagHead{l.linear("tags", l.width, nameTags+phraseTags)} }

// spans finds a window's mentions, in text order.
func (m *Model) spans(w *Workspace, h matrix, pieces []Piece) []span {
	logits := w.apply(m.tags.layer, h)
	for at := range pieces {
		logits.row(at + 1)[nameTags] -= phraseBias
	}
	names := decode(logits, 0, nameTags, Person, pieces)
	spans := slices.Clone(names)
	for _, phrase := range decode(logits, nameTags, phraseTags, Reference, pieces) {
		holds := func(name span) bool { return name.first <= phrase.first && phrase.last <= name.last }
		if !slices.ContainsFunc(names, holds) && (phrase.first < phrase.last || !m.isPronoun(pieces, phrase.first-1)) {
			spans = append(spans, phrase)
		}
	}
	for i := range pieces {
		pronoun := span{first: i + 1, last: i + 1, kind: Pronoun}
		if m.isPronoun(pieces, i) && !slices.ContainsFunc(names, pronoun.overlaps) {
			spans = append(spans, pronoun)
		}
	}
	slices.SortStableFunc(spans, func(a, b span) int { return cmp.Or(a.first-b.first, b.last-a.last) })
	return spans
}

func (m *Model) isPronoun(pieces []Piece, i int) bool {
	return m.pronouns[pieces[i].id] && (i+1 == len(pieces) || !pieces[i+1].continues)
}

// decode finds the best sequence of one layer's tags by Viterbi. Tag 0 is
// outside, and each type has a begin tag and then an inside tag.
func decode(logits matrix, column, tags int, firstType MentionType, pieces []Piece) []span {
	var best, next [nameTags]float32
	for tag := 1; tag < tags; tag++ {
		best[tag] = -math.MaxFloat32
	}
	back := make([][nameTags]uint8, len(pieces))
	for i, piece := range pieces {
		for tag, logit := range logits.row(i + 1)[column : column+tags] {
			top := float32(-math.MaxFloat32)
			for before := range tags {
				if best[before] > top && mayFollow(before, tag, piece) {
					top, back[i][tag] = best[before], uint8(before)
				}
			}
			next[tag] = top + logit
		}
		best = next
	}
	var spans []span
	tag, last := slices.Index(best[:tags], slices.Max(best[:tags])), 0
	for at := len(pieces); at > 0 && tag >= 0; at-- {
		if tag != 0 && last == 0 {
			last = at
		}
		if tag%2 == 1 {
			spans, last = append(spans, span{first: at, last: last, kind: firstType + MentionType(tag/2)}), 0
		}
		tag = int(back[at-1][tag])
	}
	return spans
}

// mayFollow keeps a mention from cutting a word or crossing a line.
func mayFollow(before, tag int, piece Piece) bool {
	goesOn := tag == before+before%2
	if piece.continues {
		return goesOn
	}
	inside := tag != 0 && tag%2 == 0
	return !inside || goesOn && !piece.startsLine
}
