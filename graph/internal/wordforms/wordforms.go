// Package wordforms lists the plurals and tenses of an English word. A search asks for all of
// them, so the stores' indexes hold words as they were written, and a phrase in quotes stays exact.
package wordforms

import (
	_ "embed"
	"slices"
	"strings"

	"github.com/blevesearch/snowballstem"
	"github.com/blevesearch/snowballstem/english"
)

//go:embed irregular.txt
var irregularList string

// irregular gives each form's whole row.
var irregular = func() map[string][]string {
	rows := map[string][]string{}
	for line := range strings.Lines(irregularList) {
		if row := strings.Fields(line); len(row) > 0 && row[0] != "#" {
			for _, form := range row {
				rows[form] = row
			}
		}
	}
	return rows
}()

// Stem is the same for a lower-case word's forms.
func Stem(word string) string {
	if row := irregular[word]; row != nil {
		word = row[0]
	}
	env := snowballstem.NewEnv(word)
	english.Stem(env)
	return env.Current()
}

// Of lists a lower-case word and then its other forms. Some are not English, and so find nothing.
func Of(word string) []string {
	forms := []string{word}
	if len(word) < 3 && irregular[word] == nil || strings.Trim(word, "abcdefghijklmnopqrstuvwxyz") != "" {
		return forms
	}
	stem := Stem(word)
	for _, base := range bases(word) {
		if Stem(base) != stem {
			continue
		}
		for _, form := range append(inflections(base), irregular[base]...) {
			if !slices.Contains(forms, form) && Stem(form) == stem {
				forms = append(forms, form)
			}
		}
	}
	return forms
}

// bases lists what a word may be a form of.
func bases(word string) []string {
	if row := irregular[word]; row != nil {
		return row[:1]
	}
	all := []string{word}
	for _, ending := range [][2]string{{"s", ""}, {"es", ""}, {"ies", "y"}, {"ied", "y"}, {"ed", ""}, {"ed", "e"}, {"ing", ""}, {"ing", "e"}} {
		if rest, found := strings.CutSuffix(word, ending[0]); found && len(rest+ending[1]) > 2 {
			if all = append(all, rest+ending[1]); rest[len(rest)-1] == rest[len(rest)-2] {
				all = append(all, rest[:len(rest)-1])
			}
		}
	}
	return all
}

func inflections(base string) []string {
	rest, last := base[:len(base)-1], base[len(base)-1:]
	switch {
	case strings.HasSuffix(base, "ed") && len(base) > 5, strings.HasSuffix(base, "ing") && len(base) > 5:
		return []string{base, base + "s"}
	case len(base) < 3:
		return []string{base, base + "ing"}
	case last == "e":
		return []string{base, base + "s", base + "d", rest + "ing"}
	case last == "y" && !strings.ContainsAny(rest[len(rest)-1:], "aeou"):
		return []string{base, rest + "ies", rest + "ied", base + "ing"}
	case strings.Contains("sxzho", last):
		return []string{base, base + "s", base + "es", base + "ed", base + "ing"}
	}
	return []string{base, base + "s", base + "ed", base + "ing", base + last + "ed", base + last + "ing"}
}
