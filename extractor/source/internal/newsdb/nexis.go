package newsdb

import (
	"regexp"
	"slices"
	"strings"

	"hearsay/graph"
)

const (
	nexisBody = "Body"
	nexisEnd  = "End of Document"
)

var (
	classicStart = regexp.MustCompile(`^(?:FOCUS - )?\d+ of \d+ DOCUMENTS?$`)
	headingField = regexp.MustCompile(`^(?i:byline|section|length|dateline|highlight|headline|source):|^BODY:$`)
	closingField = regexp.MustCompile(`^(?:Load-Date|LOAD-DATE|LANGUAGE|PUBLICATION-TYPE|GRAPHIC|URL|SUBJECT):|` +
		`^(?:Graphic|Classification)$`)
	editionLine = regexp.MustCompile(`(?i)\bedition\b|^\d{1,2}:\d\d`)
	pageNumber  = regexp.MustCompile(`^Page \d+ of \d+$`)
)

// splitNexis reads Nexis Uni: title, outlet, date, fields, "Body", the text,
// more fields and "End of Document".
func splitNexis(lines []string) []graph.Document {
	parts := cut(lines, func(line string) bool { return line == nexisEnd })
	if len(parts) == 1 {
		return nil
	}
	var articles []graph.Document
	found := false
	for n, part := range parts {
		start := slices.Index(part, nexisBody)
		found = found || start >= 0
		if start < 0 {
			// Some downloads have no "Body" line, and the text follows the fields.
			start = lastField(part)
			found = found || start >= 0 && slices.ContainsFunc(part, closingField.MatchString)
		}
		if start < 0 && (n == len(parts)-1 || len(filled(part)) == 0) {
			continue
		}
		heading := filled(part[:start+1])
		article := graph.Document{Author: field(heading, "byline"), Text: nexisText(part[start+1:])}
		if end := slices.IndexFunc(heading, headingField.MatchString); end >= 0 && !isCover(heading) {
			heading = heading[:end]
		}
		// From the end, since a cover page with dates of its own may come first.
		for i, line := range slices.Backward(heading) {
			if i >= 2 && hasDate(line) {
				article.Title, article.Outlet, article.Date = heading[i-2], heading[i-1], dateOf(line)
				if i == 3 && !pageNumber.MatchString(heading[0]) && heading[0] != heading[1] {
					article.Title = heading[0] + " " + heading[1]
				}
				break
			}
		}
		articles = append(articles, article)
	}
	if !found {
		return nil
	}
	return articles
}

func isCover(heading []string) bool { return field(heading, "job number") != "" }

// splitClassicNexis reads LexisNexis: "1 of 9 DOCUMENTS", outlet, date, title,
// fields, the text and more fields.
func splitClassicNexis(lines []string) []graph.Document {
	var articles []graph.Document
	for _, part := range cut(lines, classicStart.MatchString)[1:] {
		start := lastField(part)
		heading := filled(part[:start+1])
		article := graph.Document{Author: field(heading, "byline"), Title: field(heading, "headline")}
		if end := slices.IndexFunc(heading, headingField.MatchString); end >= 0 {
			heading = slices.DeleteFunc(heading[:end], copyright.MatchString)
		}
		if i := slices.IndexFunc(heading, hasDate); i > 0 {
			article.Outlet, article.Date = heading[0], dateOf(heading[i])
			if article.Title == "" {
				article.Title = strings.Join(slices.DeleteFunc(heading[i+1:], isEdition), " ")
			}
		}
		article.Text = nexisText(part[start+1:])
		articles = append(articles, article)
	}
	return articles
}

func isEdition(line string) bool { return len(line) < 40 && editionLine.MatchString(line) }

// lastField finds the last line of the fields that stand above the text, or gives -1.
func lastField(lines []string) int {
	last, since := -1, 0
	for i, line := range lines {
		switch {
		case headingField.MatchString(line):
			last, since = i, 0
		case line == "":
		case last == i-1 && last >= 0 && len(lines[last]) > 70:
			last = i // A long field that was wrapped.
		default:
			if since++; since > 2 && last >= 0 || since > 12 {
				return last
			}
		}
	}
	return last
}

func field(lines []string, name string) string {
	for _, line := range lines {
		if label, value, found := strings.Cut(line, ":"); found && strings.EqualFold(label, name) {
			return strings.TrimSpace(value)
		}
	}
	return ""
}

func nexisText(lines []string) string {
	if end := slices.IndexFunc(lines, closingField.MatchString); end >= 0 {
		lines = lines[:end]
	}
	return body(slices.DeleteFunc(slices.Clone(lines), pageNumber.MatchString))
}
