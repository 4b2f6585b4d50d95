// Package words splits text into words that compare equal whatever their case and accents.
package words

import (
	"iter"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"hearsay/graph/internal/lists"
)

// Word is a run of letters and digits in lower case, with its place in code points.
type Word struct {
	Text       string
	Start, End int
}

// Scan yields the words of a text, with their accents.
func Scan(text string) iter.Seq[Word] {
	return func(yield func(Word) bool) {
		offset, start, startByte := 0, -1, 0
		for i, r := range text + " " {
			inside := unicode.IsLetter(r) || unicode.IsDigit(r) || start >= 0 && unicode.IsMark(r)
			switch {
			case inside && start < 0:
				start, startByte = offset, i
			case !inside && start >= 0:
				if !yield(Word{strings.ToLower(text[startByte:i]), start, offset}) {
					return
				}
				start = -1
			}
			offset++
		}
	}
}

var plainLetters = strings.NewReplacer("ø", "o", "ł", "l", "đ", "d", "ð", "d", "ı", "i", "ß", "ss", "æ", "ae", "œ", "oe", "þ", "th")

// Plain takes the accents off a lower-case word.
func Plain(word string) string {
	if utf8.RuneCountInString(word) == len(word) {
		return word
	}
	return plainLetters.Replace(strings.Map(func(r rune) rune {
		if unicode.IsMark(r) {
			return -1
		}
		return r
	}, norm.NFD.String(word)))
}

// Split returns the plain words of a text.
func Split(text string) []string {
	var all []string
	for word := range Scan(text) {
		all = append(all, Plain(word.Text))
	}
	return all
}

// Key is the same for two names that differ only in case, accents, spaces and punctuation.
func Key(name string) string {
	if key := strings.Join(Split(name), ""); key != "" {
		return key
	}
	return name
}

// SameName reports whether a name in one list has the Key of a name in the other.
func SameName(a, b []string) bool { return lists.Overlap(lists.Map(a, Key), lists.Map(b, Key)) }

// Valid mends bad UTF-8 in a way that keeps offsets in code points.
func Valid(text string) string {
	if utf8.ValidString(text) {
		return text
	}
	return string([]rune(text))
}

// Trim is Valid without the space at either end, for what a user typed.
func Trim(text string) string { return strings.TrimSpace(Valid(text)) }
