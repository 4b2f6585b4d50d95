package identity

import (
	"slices"
	"strings"

	"hearsay/graph/names"
)

// commonName reports whether many people are likely to bear a name.
func commonName(words []string) bool {
	if len(words) > 2 {
		return len(words) == 3 && names.FamilyNameFirst.Has(words[0]) && len(words[1]) < 6 && len(words[2]) < 6
	}
	last := words[len(words)-1]
	return names.FamilyNameFirst.Has(words[0]) && len(last) < 6 || commonSurnames[last] && (names.GivenName(words[0]) || commonSurnames[words[0]])
}

func comparePeople(full, short *naming) likeness {
	if short.bare || full.bare {
		return likeness{}
	}
	if slices.Contains(full.aliases, short.key) || slices.Contains(short.aliases, full.key) {
		return likeness{reason: "an article uses both names for one person", needs: notFarApart, short: full.length() > short.length()}
	}
	a, b := full.person.Words, short.person.Words
	var found likeness
	switch {
	case full.person.Sex()*short.person.Sex() < 0 || len(b) < 2:
	case len(a) > len(b) && !strings.Contains(short.text, " ") && slices.Equal(a[len(a)-len(b):], b):
		found = likeness{"a double surname alone", sameCountry, true}
	case len(a) > len(b):
		found = compareShortened(a, b)
	case len(a) == 2 && a[0] == b[1] && a[1] == b[0]:
		found = likeness{reason: "the same names in the other order", needs: sameCountry}
	default:
		found = compareWordByWord(a, b)
	}
	if commonName(b) {
		found.needs = max(found.needs, commonTie)
	}
	if generation := full.person.Generation; generation != short.person.Generation && found.reason != "" {
		if generation != "" && short.person.Generation != "" {
			return likeness{}
		}
		return likeness{reason: "the same name but for its suffix: perhaps parent and child", needs: analystsWord}
	}
	return found
}

func compareWordByWord(a, b []string) likeness {
	found, slips := likeness{reason: "the same name", needs: notFarApart}, 0
	note := func(reason string, needs proof) {
		if needs >= found.needs {
			found.reason, found.needs = reason, needs
		}
	}
	for i, word := range a {
		other, given := b[i], i < len(a)-1
		switch {
		case word == other:
		case given && names.Initial(word, other):
			if found.short = true; i > 0 {
				note("a middle name and its initial", notFarApart)
			} else {
				note("a first name and its initial", commonTie)
			}
		case given && names.Nickname(word, other):
			note("two forms of one given name", notFarApart)
		case !given && commonSurnames[word] && commonSurnames[other] && names.Alike(word, other) && names.GivenName(a[0]) && !names.Nickname(word, other):
			note("two common surnames that sound alike", analystsWord)
		case names.Alike(word, other) && names.Sound(word) == names.Sound(other):
			// Reid and Reed sound alike, and are two names.
			if !given && max(len(word), len(other)) < 6 && names.GivenName(a[0]) {
				note("two spellings of one name", commonTie)
			}
			note("two spellings of one name", notFarApart)
		case names.Alike(word, other):
			slips++
			note("a slip of one letter", proofForSlip(word, other, len(a)))
		case names.Slip(names.Sound(word), names.Sound(other)):
			slips++
			note("names that sound alike", analystsWord)
		default:
			return likeness{}
		}
	}
	if slips > 1 {
		return likeness{}
	}
	return found
}

// proofForSlip asks less the more of the name agrees, and most when both words are names in their own right.
func proofForSlip(a, b string, words int) proof {
	switch {
	case names.GivenName(a) && names.GivenName(b), commonSurnames[a] && commonSurnames[b]:
		return commonTie
	case words > 2:
		return notFarApart
	case min(len(a), len(b)) > 6 || len(a) == len(b) && sameLetters(a, b):
		return sameCountry
	}
	return commonTie
}

func sameLetters(a, b string) bool {
	return slices.Equal(slices.Sorted(slices.Values([]byte(a))), slices.Sorted(slices.Values([]byte(b))))
}

func compareShortened(full, short []string) likeness {
	var at []int
	next := 0
	for i, word := range short {
		given := i < len(short)-1
		found := slices.IndexFunc(full[next:], func(other string) bool {
			return word == other || len(word) > 3 && names.Sound(word) == names.Sound(other) && names.Alike(word, other) ||
				given && (names.Nickname(word, other) || names.Initial(word, other))
		})
		if found < 0 {
			return likeness{}
		}
		next += found + 1
		at = append(at, next-1)
	}
	last := short[len(short)-1]
	switch {
	case at[0] > 0 && short[0] != full[at[0]] && names.Initial(short[0], full[at[0]]) || len(last) == 1, len(at) > 2 && len(short[1]) == 1 && at[1] > 1:
		return likeness{}
	case at[0] > 0: // a son's name may hold all of his father's
		return likeness{"one name ends the other", analystsWord, true}
	case len(short[0]) == 1 || len(full[0]) == 1:
		return likeness{"a first name and its initial", commonTie, true}
	case next == len(full):
		return likeness{"the same name without a middle name", notFarApart, true}
	case names.GivenName(last):
		return likeness{"one name starts the other", commonTie, true}
	}
	return likeness{"the same name without a second surname", sameCountry, true}
}
