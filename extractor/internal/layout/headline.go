package layout

import (
	"strings"
	"unicode"
)

const (
	shortestHeadline = 5 // words
	// longestSmallWord is for "of", "the" and "with", which title case leaves alone.
	longestSmallWord = 4
)

// InHeadlineCase reports whether a sentence is set in Title Case or in capitals. A list of names, with its commas, is not.
func InHeadlineCase(sentence []rune) bool {
	line := string(sentence)
	words, small := strings.Fields(line), 0
	for _, word := range words {
		if letters := []rune(word); unicode.IsLower(letters[0]) {
			if small++; len(letters) > longestSmallWord {
				return false
			}
		}
	}
	return len(words) >= shortestHeadline && 3*small <= len(words) && strings.Count(line, ",") < 2 && !strings.HasSuffix(line, ".")
}
