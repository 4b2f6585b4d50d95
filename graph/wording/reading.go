package wording

import (
	"slices"
	"strings"

	"hearsay/graph"
	"hearsay/graph/internal/english"
)

// ReadAs says what one quote was read as, and so puts nothing in anyone's mouth:
//
//	Read as reporting that Norvik funds and trains the Harbour Party (source: two officials)
//
// It has no full stop.
func ReadAs(claims []graph.Evidence, names Names) (pieces []Piece) {
	for rest := slices.Clone(claims); len(rest) > 0; {
		stance, speaker := rest[0].Stance, Speaker(rest[0], names)
		var all []proposition
		rest = slices.DeleteFunc(rest, func(claim graph.Evidence) bool {
			alike := claim.Stance == stance && Speaker(claim, names) == speaker
			if alike {
				all = append(all, propositionOf(claim, names))
			}
			return alike
		})
		pieces = append(pieces, Piece{Text: pick(pieces == nil, "Read as ", "; and as ") + readAs[stance] + " "})
		pieces = append(pieces, listed(merged(all), func(p proposition) []Piece { return append([]Piece{{Text: "that "}}, p.words()...) })...)
		if speaker != "" {
			pieces = append(pieces, Piece{Text: " (source: " + speaker + ")"})
		}
	}
	return pieces
}

// proposition says that each of its subjects does each of its verbs to each of its objects.
type proposition struct {
	subjects, objects []graph.Entity
	// verbs has each for one subject and for many.
	verbs [][2]string
	tail  string
}

func propositionOf(claim graph.Evidence, names Names) proposition {
	link := Alone(claim)
	p := proposition{
		subjects: []graph.Entity{names(claim.Subject)}, verbs: [][2]string{{verb(link, claim.Act, false), verb(link, claim.Act, true)}},
		tail: tail(claim.Predicate, claim.Act, claim.Post, claim.Details),
	}
	if !isCase(link) {
		p.objects = []graph.Entity{names(claim.Object)}
	}
	// Joined subjects of "met" would read as having met each other too, and the analyst's phrase has no plural.
	if claim.Predicate.Symmetric() || claim.Phrase != "" {
		p.verbs[0][1] = pick(many(p.subjects[0]), p.verbs[0][1], "")
	}
	return p
}

// merged joins the propositions that differ only in their verbs, then in their objects, then in their subjects.
// Two that have one amount stay apart, as one sum to two payees is not that sum to each.
func merged(all []proposition) []proposition {
	same := func(a, b []graph.Entity) bool {
		return slices.EqualFunc(a, b, func(a, b graph.Entity) bool { return a.ID == b.ID })
	}
	for _, join := range []func(into *proposition, p proposition) bool{
		func(into *proposition, p proposition) bool {
			if !same(into.subjects, p.subjects) || !same(into.objects, p.objects) {
				return false
			}
			if slices.Contains(into.verbs, p.verbs[0]) {
				return true
			}
			if p.tail == "" {
				into.verbs = append(into.verbs, p.verbs...)
			}
			return p.tail == ""
		},
		func(into *proposition, p proposition) bool {
			joins := same(into.subjects, p.subjects) && slices.Equal(into.verbs, p.verbs) && !strings.Contains(p.tail, "(")
			if joins {
				into.objects = append(into.objects, p.objects...)
			}
			return joins
		},
		func(into *proposition, p proposition) bool {
			joins := same(into.objects, p.objects) && slices.Equal(into.verbs, p.verbs) && !strings.Contains(p.tail, "(") &&
				!slices.ContainsFunc(p.verbs, func(verb [2]string) bool { return verb[1] == "" })
			if joins {
				into.subjects = append(into.subjects, p.subjects...)
			}
			return joins
		},
	} {
		var kept []proposition
	next:
		for _, p := range all {
			for i := range kept {
				if kept[i].tail == p.tail && join(&kept[i], p) {
					continue next
				}
			}
			kept = append(kept, p)
		}
		all = kept
	}
	return all
}

func (p proposition) words() []Piece {
	var verbs []string
	for _, forms := range p.verbs {
		verbs = append(verbs, pick(len(p.subjects) > 1 || many(p.subjects[0]), forms[1], forms[0]))
	}
	does := " " + english.All(verbs) + pick(p.objects == nil, "", " ")
	return slices.Concat(listed(p.subjects, named), []Piece{{Text: does}}, listed(p.objects, named), []Piece{{Text: p.tail}})
}

// listed is "A, B and C".
func listed[T any](items []T, words func(T) []Piece) (pieces []Piece) {
	for i, item := range items {
		if i > 0 {
			pieces = append(pieces, Piece{Text: pick(i == len(items)-1, " and ", ", ")})
		}
		pieces = append(pieces, words(item)...)
	}
	return pieces
}

// Text joins some pieces.
func Text(pieces []Piece) string {
	var text strings.Builder
	for _, piece := range pieces {
		text.WriteString(piece.Text)
	}
	return text.String()
}
