// Package newsdb splits a download from a news database into its articles.
package newsdb

import (
	"regexp"
	"slices"
	"strings"

	"hearsay/extractor/source/internal/dates"
	"hearsay/extractor/source/internal/plain"
	"hearsay/graph"
)

// Split returns the articles of a Nexis or Factiva download, and nothing for
// any other text. An article without a body has an empty Text.
func Split(text string) []graph.Document {
	if !MayHold(text) {
		return nil
	}
	lines := plain.Lines(text)
	for i, line := range lines {
		lines[i] = plain.Line(line)
	}
	for _, split := range []func([]string) []graph.Document{splitClassicNexis, splitNexis, splitFactiva} {
		if articles := split(lines); articles != nil {
			return articles
		}
	}
	return nil
}

// MayHold is a quick test that passes every download, in any markup.
func MayHold(text string) bool {
	return strings.Contains(text, "Document") || strings.Contains(text, "DOCUMENT")
}

// IsMarker reports whether a line gives a download its structure, and so must
// be kept even though it repeats from page to page.
func IsMarker(line string) bool {
	return line == nexisEnd || line == nexisBody || classicStart.MatchString(line) || factivaEnd.MatchString(line)
}

// cut splits lines at each one that matches, and drops those.
func cut(lines []string, matches func(string) bool) [][]string {
	var parts [][]string
	start := 0
	for i, line := range lines {
		if matches(line) {
			parts = append(parts, lines[start:i])
			start = i + 1
		}
	}
	return append(parts, lines[start:])
}

func filled(lines []string) []string {
	return slices.DeleteFunc(slices.Clone(lines), func(line string) bool { return line == "" })
}

var (
	copyright = regexp.MustCompile(`(?i)^(?:copyright\b|©|\(c\) )`)
	dateLine  = regexp.MustCompile(`^(?:[A-Z][a-z]+day,? )?(?:\d{1,2} )?[A-Z][a-z]+\.?,? (?:\d{1,2},? )?\d{4}\b`)
)

// dateOf returns the date that a line of a heading starts with, if any.
func dateOf(line string) string {
	date, _ := dates.Parse(dateLine.FindString(line), dates.Unknown)
	return date
}

func hasDate(line string) bool { return dateOf(line) != "" }

func body(lines []string) string { return plain.Text(strings.Join(lines, "\n")) }
