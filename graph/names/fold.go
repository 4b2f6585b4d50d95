package names

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"hearsay/graph/internal/words"
)

const apostrophes = "'’‘`´ʼʻʿʾ′"

// Clean makes a span fit to show: no invisible characters, odd spaces, stray
// punctuation, leading "the" or closing possessive.
func Clean(span string) string {
	span = strings.Join(strings.Fields(strings.Map(func(r rune) rune {
		if r == '[' || r == ']' || unicode.Is(unicode.Cf, r) {
			return -1
		}
		return r
	}, span)), " ")
	span = strings.TrimLeftFunc(span, func(r rune) bool { return !isWordRune(r) })
	span = strings.TrimRightFunc(span, func(r rune) bool { return !isWordRune(r) && !strings.ContainsRune(".)+!", r) })
	for _, leftover := range []string{" the", " and", " of", "'s", "’s", "'S", "’S"} {
		span = strings.TrimSpace(strings.TrimSuffix(span, leftover))
	}
	if !strings.Contains(span, "(") {
		span = strings.TrimRight(span, ") ")
	} else if !strings.Contains(span, ")") {
		span += ")"
	}
	last := span[strings.LastIndexByte(span, ' ')+1:]
	switch dots := strings.Count(last, "."); {
	case dots == 1 && len(last) > 5:
		span = strings.TrimSuffix(span, ".")
	case dots > 0 && len(last) > 2 && last[len(last)-2] == '.' && unicode.IsUpper(rune(last[len(last)-1])):
		span += "."
	}
	if len(span) > 4 && strings.EqualFold(span[:4], "the ") {
		return span[4:]
	}
	return span
}

func isWordRune(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) || unicode.IsMark(r) }

// Words splits a name into lower-case words without accents or apostrophes.
// Dotted letters make one word, so "U.S." is "us".
func Words(name string) []string {
	var all []string
	var word []rune
	dotted := false
	flush := func(dot bool) {
		if text := words.Plain(string(word)); dotted && len(word) == 1 {
			all[len(all)-1] += text
		} else if text != "" {
			all = append(all, text)
		}
		dotted, word = dot && len(word) == 1 && unicode.IsLetter(word[0]), word[:0]
	}
	for _, r := range name {
		switch {
		case r == '\'' || r >= '`' && !unicode.IsLower(r) && (strings.ContainsRune(apostrophes, r) || unicode.Is(unicode.Cf, r)):
		case isWordRune(r):
			word = append(word, unicode.ToLower(r))
		default:
			flush(r == '.')
			if r == '&' {
				all = append(all, "and")
			}
		}
	}
	flush(false)
	return all
}

// Key is the same for names that differ only in case, accents, spaces, punctuation or a leading "the".
func Key(name string) string {
	all := Words(name)
	if len(all) > 1 && all[0] == "the" {
		all = all[1:]
	}
	return strings.Join(all, "")
}

// Capitals reports whether a name has capital letters and no small ones.
func Capitals(name string) bool {
	return strings.ContainsFunc(name, unicode.IsUpper) && !strings.ContainsFunc(name, unicode.IsLower)
}

// Capitalized reports whether a name starts with a capital letter.
func Capitalized(name string) bool {
	first, _ := utf8.DecodeRuneInString(name)
	return unicode.IsUpper(first)
}

// TitleCase rewrites a name that a headline or dateline put in capitals.
func TitleCase(name string) string {
	inside := false
	return strings.Map(func(r rune) rune {
		if inside {
			r = unicode.ToLower(r)
		}
		inside = unicode.IsLetter(r)
		return r
	}, name)
}
