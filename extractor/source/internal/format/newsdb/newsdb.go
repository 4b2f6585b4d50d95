// Package newsdb splits a download from Nexis or Factiva into its articles. A download
// comes in many formats, so each of those offers its text here before it keeps it as one.
package newsdb

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/net/html"

	"hearsay/extractor/source/internal/dates"
	"hearsay/extractor/source/internal/file"
	"hearsay/extractor/source/internal/page"
	"hearsay/extractor/source/internal/plain"
	"hearsay/graph"
)

// Keep sends the articles of a text that is a download, and reports whether it is one.
func Keep(f *file.File, text string) bool {
	// The document that holds this part is split as a whole.
	if f.IsPart() {
		return false
	}
	articles := split(text)
	for i, article := range articles {
		place := "article " + strconv.Itoa(i+1)
		if article.Date == "" && article.Text != "" {
			f.Warn(place, "no date was found in its heading; check its title and outlet too")
		}
		f.Keep(place, article)
	}
	return len(articles) > 0
}

// KeepPage is Keep for a web page. Of Factiva's own page it takes only the articles, and not the menus.
func KeepPage(f *file.File, root *html.Node) bool {
	var texts []string
	for n := range root.Descendants() {
		if slices.ContainsFunc(n.Attr, func(a html.Attribute) bool { return a.Key == "class" && factivaArticle.MatchString(a.Val) }) {
			texts = append(texts, page.Text(n))
		}
	}
	return Keep(f, strings.Join(texts, "\n\n")) || Keep(f, page.Text(root))
}

var factivaArticle = regexp.MustCompile(`^article [a-z]{2,4}Article$`)

// split returns nothing for a text that is no download. An article without a body has an empty Text.
func split(text string) []graph.Document {
	lines := plain.Lines(text)
	if !slices.ContainsFunc(lines, mayPartArticles) {
		return nil
	}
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

// mayPartArticles is a quick test that spares an ordinary text the cleaning.
func mayPartArticles(line string) bool {
	line = strings.TrimSpace(line)
	return len(line) > 12 && len(line) < 80 && partsArticles(strings.Join(strings.Fields(line), " "))
}

func partsArticles(line string) bool {
	return is("end", line) || classicStart.MatchString(line) || factivaEnd.MatchString(line)
}

// IsMarker reports whether a line gives a download its structure, and so must
// be kept even though it repeats from page to page.
func IsMarker(line string) bool {
	return len(line) < 80 && (is("body", line) || line == "BODY:" || partsArticles(line))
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
	copyright = regexp.MustCompile(`(?i)^(?:copyright\b|©|\(c\) ?|\(copyright)`)
	// dateLine matches a date at the start of a line, after any day of the week, in any language.
	dateLine = regexp.MustCompile(`^(?:[\pL-]+,? )?(?:\d{1,2}(?:\.|er|st|nd|rd|th)? (?:de )?\pL+\.?,? (?:del? )?|\pL+\.?,? \d{1,2},? )\d{4}\b|` +
		`^\pL+,? \d{4}\b|^\d{4} ?年.*日`)
)

// dateOf returns the date that a line of a heading starts with, if any.
func dateOf(line string) string {
	date, _ := dates.Parse(dateLine.FindString(line), dates.Unknown)
	return date
}

func hasDate(line string) bool { return dateOf(line) != "" }

// escape is how LexisNexis writes a character that its download cannot hold.
var escape = regexp.MustCompile(`\[(#x[0-9a-f]{2,6})\]`)

// body cleans an article's text. A wire's hard-wrapped lines may each have come as a paragraph.
func body(lines []string) string {
	text := escape.ReplaceAllString(strings.Join(lines, "\n"), "&$1;")
	for i := 1; i < len(lines); i++ {
		if lines[i-1] != "" && lines[i] != "" {
			return plain.Text(text)
		}
	}
	return plain.Paragraphs(strings.Split(text, "\n\n"))
}
