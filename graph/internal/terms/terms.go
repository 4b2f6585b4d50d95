// Package terms makes the words under which an entity is indexed, and by which a search looks for it.
package terms

import (
	"slices"
	"strings"

	"hearsay/graph/internal/lists"
	"hearsay/graph/internal/words"
)

// longestTerm keeps a term well inside what a store can index.
const longestTerm = 40

// Of returns a name's words and how they sound, and its letters run together so that "US" finds "U.S.".
func Of(name string) []string {
	parts := lists.Map(words.Split(name), Clip)
	terms := slices.Concat(parts, lists.Map(parts, Sound))
	if len(parts) > 1 && strings.ContainsAny(name, ".-'’") {
		terms = append(terms, Clip(strings.Join(parts, "")))
	}
	return terms
}

// Clip cuts a word to the length of a term.
func Clip(term string) string {
	if len(term) <= longestTerm {
		return term
	}
	return strings.ToValidUTF8(term[:longestTerm], "")
}

// Sound is a word without its vowels and doubled letters, which transliterations
// and slips mostly keep. A leading underscore, which no word has, keeps it from the plain terms.
func Sound(word string) string {
	if SlipsAllowed(word) == 0 {
		return word
	}
	letters := slices.DeleteFunc([]rune(word), func(r rune) bool { return strings.ContainsRune("aeiouyh", r) })
	return Clip("_" + string(slices.Compact(letters)))
}

// SlipsAllowed is how many wrong letters a typed word may have.
func SlipsAllowed(word string) int { return min(2, len([]rune(word))/4) }

// Needed drops from some starts of terms those that another implies, and puts the longest first, as they are likely to be the rarest.
func Needed(starts []string) (needed []string) {
	for _, start := range slices.SortedStableFunc(slices.Values(starts), func(a, b string) int { return len(b) - len(a) }) {
		if !slices.ContainsFunc(needed, func(longer string) bool { return strings.HasPrefix(longer, start) }) {
			needed = append(needed, start)
		}
	}
	return needed
}
