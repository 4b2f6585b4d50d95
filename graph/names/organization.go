package names

import (
	"slices"
	"strings"
	"unicode"
)

var spellings = map[string]string{
	"organisation": "organization", "defence": "defense", "centre": "center", "programme": "program", "harbour": "harbor",
	"dept": "department", "univ": "university", "intl": "international", "saint": "st", "mount": "mt", "fort": "ft",
}

// Core gives the words that matter in the name of an organization or a place:
// no joiners such as "of", no legal form such as "Ltd", and one spelling.
func Core(name string) []string {
	all := Words(name)
	for len(all) > 1 && (LegalForm.Has(all[len(all)-1]) || all[len(all)-1] == "and") {
		all = all[:len(all)-1]
	}
	if len(all) > 1 && all[0] == "the" {
		all = all[1:]
	}
	if len(all) > 2 && all[0] == "united" && (all[1] == "nations" || all[1] == "states") {
		all = append([]string{"u" + all[1][:1]}, all[2:]...)
	}
	core := make([]string, 0, len(all))
	for i, word := range all {
		if usual, varies := spellings[word]; varies {
			word = usual
		}
		if !Joiner.Has(word) || i == len(all)-1 || word == "and" && Acronym(name) || i == 0 && word != "al" {
			core = append(core, word)
		}
	}
	return core
}

// CoreKey is the same for two names with the same core. It also equates
// "Foreign Ministry" with "Ministry of Foreign Affairs".
func CoreKey(core []string) string {
	if len(core) > 1 && (core[0] == "ministry" || core[0] == "department") {
		core = append(slices.Clone(core[1:]), core[0])
	}
	if n := len(core); n == 3 && core[1] == "affairs" && core[2] == "ministry" {
		return core[0] + core[2]
	}
	return strings.Join(core, "")
}

// Generic reports whether many countries have a body of this name: "Supreme Court", "Ministry of Health".
func Generic(core []string) bool {
	return (Body | Field).HasAll(core) && slices.ContainsFunc(core, Body.Has)
}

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
