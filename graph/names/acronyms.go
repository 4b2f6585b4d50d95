package names

import (
	"slices"
	"strings"
	"unicode"
)

// Acronym reports whether a name looks like one: a short word, mostly in capitals.
func Acronym(name string) bool {
	upper, lower := 0, 0
	for _, r := range name {
		switch {
		case unicode.IsUpper(r):
			upper++
		case unicode.IsLower(r):
			lower++
		case r == ' ':
			return false
		}
	}
	return upper >= 2 && upper > lower && upper+lower <= 9
}

// Initials lists the acronyms that a name's initials make, folded, with and without its joiners and legal form.
func Initials(name string) []string {
	all := Words(name)
	if len(all) > 0 && all[0] == "the" {
		all = all[1:]
	}
	var found []string
	for _, words := range [][]string{Core(name), slices.DeleteFunc(slices.Clone(all), Joiner.Has), all} {
		var initials []rune
		for _, word := range words {
			if word == "us" || word == "un" {
				initials = append(initials, []rune(word)...)
			} else {
				initials = append(initials, []rune(word)[0])
			}
		}
		if len(words) > 1 && !slices.Contains(found, string(initials)) {
			found = append(found, string(initials))
		}
	}
	return found
}

// Abbreviates reports whether short is made of letters of long, in order, from its first: "Interpol", "Ofcom".
func Abbreviates(short, long string) bool {
	letters, rest := Key(short), Key(long)
	if len(letters) < 2 || len(letters) >= len(rest) || letters[0] != rest[0] {
		return false
	}
	for _, letter := range letters {
		_, after, found := strings.Cut(rest, string(letter))
		if !found {
			return false
		}
		rest = after
	}
	return true
}
