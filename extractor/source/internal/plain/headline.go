package plain

import (
	"slices"
	"strings"
)

// Headline returns the first paragraph of a clean text if it reads as a headline.
func Headline(text string) string {
	first, _, more := strings.Cut(text, "\n\n")
	if !more || len(first) > 160 || strings.ContainsAny(first, "/|»") || strings.ContainsAny(first[max(len(first)-1, 0):], ":,") {
		return ""
	}
	fields := strings.Fields(first)
	if len(fields) < 3 || strings.EqualFold(fields[0], "by") || strings.HasSuffix(fields[0], ":") ||
		EndsSentence(first) && !strings.HasSuffix(first, "?") {
		return ""
	}
	// A few capitalised words are more often a byline, a masthead or a date.
	if len(fields) < 6 && !slices.ContainsFunc(fields, func(word string) bool { return isLower(word) && !words.joiners[word] }) {
		return ""
	}
	return first
}
