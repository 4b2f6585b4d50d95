package extractor

import (
	"regexp"
	"slices"
	"strings"

	"hearsay/extractor/model"
	"hearsay/graph"
)

// The network mostly tells who is no party. These rules hold where a slip would libel someone.

const associate = `(?:(?:own|late|former|ex|elder|older|younger|eldest|personal|chief|top|close)[ -])?` +
	`(?:father|mother|son|daughter|brother|sister|wife|husband|uncle|aunt|cousin|nephew|niece|grand(?:father|mother|son|daughter)|(?:girl|boy)?friend|` +
	`deputy|successor|predecessor|aide|assistant|adviser|advisor|lawyer|attorney|accountant|driver|bodyguard|secretary|partner|associate|boss|contractor)s?\b`

var (
	// associateOf matches "her uncle" and "Ruiz's deputy", and afterOwner what follows the "her" or the "Ruiz".
	associateOf = regexp.MustCompile(`(?i)^(?:his|her|their|my|our|its|.+['’]s) ` + associate)
	afterOwner  = regexp.MustCompile(`(?i)^(?:['’]s)? ` + associate)
	possessive  = regexp.MustCompile(`(?i)^(?:his|her|their|my|our|its)$|['’]s$`)
	// outsiders follows a body's name in a description of those who only deal with it.
	outsiders = regexp.MustCompile(`^(?:['’]s)? (?:(?:sub)?contractor|supplier|vendor|bidder|customer|client|tenant|creditor|competitor|rival|critic)s\b`)
	// thing matches a description of what harms without being anyone.
	thing = regexp.MustCompile(`(?i)\b(?:car|van|truck|lorry|bus|train|vehicle|boat|bomb|device|mine|bullet|shell|missile|rocket|explosion|blast|fire)s?$`)

	// Between an announcer and "announced" there stands at most a post, or other announcers.
	announcedAfter  = regexp.MustCompile(`^(?:,? (?:of|for|and|the|in|\p{Lu}[\pL.’'-]*))*,? announced(?: today)?\.?$`)
	announcedBefore = regexp.MustCompile(`, announced(?:,? (?:of|for|and|the|in|\p{Lu}[\pL.’'-]*))* $`)
)

// mayActIn reports whether a mention can be the party to a deed or step of its sentence.
func (a *article) mayActIn(m *mention, predicate graph.Predicate, act graph.Act) bool {
	if predicate.Definition().Family == graph.Background && predicate != graph.InvolvedIn || act == graph.ActDisputed || m.End > m.Sentence.End {
		return true // kin and posts go through "her uncle", and a denial through "her lawyer"
	}
	_, after := a.around(m)
	if afterOwner.MatchString(after) && (possessive.MatchString(a.words(m.Stretch)) || after[0] != ' ') || m.Type == model.Organization && outsiders.MatchString(after) {
		return false
	}
	return !a.announces(m)
}

// sharesFate holds for whoever the "him" of "killing him and his guard" stands for, who did nothing to the guard.
func (a *article) sharesFate(e *entity, object *mention, w window) bool {
	return slices.ContainsFunc(w.mentions, func(m *mention) bool {
		return m.Type == model.Pronoun && m.entity() == e && object.Start-m.End == len(" and ") &&
			slices.Contains([]string{"him and", "her and"}, a.words(model.Stretch{Start: m.Start, End: object.Start}))
	})
}

// isThing holds for "a stolen van", which is no doer.
func isThing(e *entity) bool { return e.Type == graph.Group && thing.MatchString(e.Name) }

func (a *article) announces(m *mention) bool {
	if m.Type != model.Person || m.End > m.Sentence.End {
		return false
	}
	before, after := string(a.text[m.Sentence.Start:m.Start]), " "+a.words(model.Stretch{Start: m.End, End: m.Sentence.End})
	return strings.Contains(after, "announced") && announcedAfter.MatchString(after) || strings.Contains(before, "announced") && announcedBefore.MatchString(before)
}

// strangersTo are those whom a reference cannot stand for: the "her" of "her uncle", and whoever announces what its sentence tells.
func (a *article) strangersTo(reference int) (owner *entity, announcers []*entity) {
	for _, other := range a.mentions[reference+1:] {
		if other.Sentence != a.mentions[reference].Sentence {
			break
		}
		if a.announces(other) {
			announcers = append(announcers, other.entity())
		}
	}
	return a.ownerIn(reference), announcers
}

// ownerIn is whoever the "her" of "her uncle" stands for, and nil for any other description.
func (a *article) ownerIn(description int) *entity {
	m := a.mentions[description]
	if !associateOf.MatchString(a.words(m.Stretch)) {
		return nil
	}
	for _, inner := range a.mentions[max(description-2, 0):min(description+3, len(a.mentions))] {
		if inner == m || inner.Start != m.Start {
			continue
		}
		if !inner.Type.Refers() {
			return inner.entity()
		}
		owner, _ := likeliest(inner.Antecedent, inner.neighbours, anyEntity)
		return owner
	}
	return nil
}
