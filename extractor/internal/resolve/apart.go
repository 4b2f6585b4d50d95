package resolve

import (
	"regexp"
	"slices"
	"strings"

	"hearsay/graph/names"
)

var (
	sentenceEnd = regexp.MustCompile(`\n|[.!?]["”’]? `)
	// fewWords can tie two parties: "owns", "and", ", a unit of".
	fewWords = regexp.MustCompile(`^\.?,?(?: [a-z-]+){1,4} $`)
	// sameAgain holds the words after which a sentence may well name its subject a second time.
	sameAgain = regexp.MustCompile(`\b(?:said|says|that|announced|added|told|as|or|because|after|when|while|but|if|since|called|named|renamed|formerly|now|became|aka|dba|fka)\b`)
)

// neighbours reports whether two forms follow each other anywhere, across a gap of some kind.
func (a *article) neighbours(f, g *form, kind func(gap string) bool) bool {
	return slices.ContainsFunc(f.mentions[:min(len(f.mentions), mentionsRead)], func(m *mention) bool { return a.beside(m, g, kind) })
}

func (a *article) beside(m *mention, other *form, kind func(gap string) bool) bool {
	for _, i := range []int{m.index - 1, m.index + 1} {
		if i >= 0 && i < len(a.mentions) && a.mentions[i].form == other {
			second := a.mentions[max(i, m.index)]
			if gap, near := a.between(a.mentions[second.index-1], second); near && !second.settled && kind(gap) {
				return true
			}
		}
	}
	return false
}

// oneSentence holds for a gap across which a writer would not give one person two full names.
func oneSentence(gap string) bool {
	return len(gap) > 1 && !sentenceEnd.MatchString(gap) && !strings.ContainsAny(gap, "([") && !sameAgain.MatchString(gap)
}

func twoParties(gap string) bool { return fewWords.MatchString(gap) && !sameAgain.MatchString(gap) }

// twoRelatives holds for the gap in "Ruiz and his wife, Eva Ruiz".
func twoRelatives(gap string) bool {
	words := names.Words(gap)
	return len(words) > 0 && len(words) < 5 && names.Kin.Has(words[len(words)-1]) && !sentenceEnd.MatchString(gap)
}

// slipOf reports whether a name that is a letter from another is a misprint of it. A writer spells
// a name one way, so a second spelling that recurs, or that has no more than one use to set against it, is someone else.
func (a *article) slipOf(usual, odd *form, by names.Difference) bool {
	return !by.Has(names.ByKnownNames|names.ByAnyLetter) && len(odd.mentions) == 1 && len(usual.mentions) > 1 && !a.neighbours(odd, usual, oneSentence)
}
