package newsdb

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"hearsay/graph"
)

var (
	// factivaEnd is the word for "document" in any language, and an accession number: the source's code, a date and a serial.
	factivaEnd   = regexp.MustCompile(`^(?:AN )?(?:Document [A-Za-z0-9]{15,30}|\pL+ ?[A-Za-z0-9]{8}(?:19|20)\d{6}[A-Za-z0-9]{9})$`)
	wordCount    = regexp.MustCompile(`^(?:WC )?\d[\d,. ]* ?\pL+$`)
	releasedLine = regexp.MustCompile(`^Released: \d{4}-\S+Z$`)
	factivaCode  = regexp.MustCompile(`^(SE|HD|BY|CR|WC|PD|ET|SN|SC|ED|PG|VOL|LA|CY|LP|TD|ART|CT|RF|CO|IN|NS|RE|IPC|IPD|PUB|AN)(?: |$)`)
	byWord       = regexp.MustCompile(`^(?i:by|von|par|por|di) \p{Lu}`)
	timeOfDay    = regexp.MustCompile(`^\d{1,2}:\d\d`)
	pageFooter   = regexp.MustCompile(`^(?:\pL+ \d+\b.{0,20})?© ?\d{4} Factiva|^Page \d+ of \d+\b.*Factiva`)
)

// splitFactiva reads articles that end in "Document" and an accession number.
func splitFactiva(lines []string) []graph.Document {
	parts := cut(lines, factivaEnd.MatchString)
	if len(parts) == 1 || findLength(lines) < 0 {
		return nil
	}
	// What follows the last number is a search summary, unless the file was cut short.
	if last := len(parts) - 1; findLength(parts[last]) < 0 {
		parts = parts[:last]
	}
	var articles []graph.Document
	for _, part := range parts {
		part = slices.DeleteFunc(slices.Clone(part), func(line string) bool { return pageFooter.MatchString(line) || releasedLine.MatchString(line) })
		if hasCode(part, "HD") && hasCode(part, "WC") {
			articles = append(articles, codedArticle(part))
		} else {
			articles = append(articles, uncodedArticle(part))
		}
	}
	return articles
}

// findLength finds the count of words, in any language: a number and a word, with the date below. It gives -1 for none.
func findLength(lines []string) int {
	for i, line := range lines {
		if wordCount.MatchString(line) && (strings.HasSuffix(line, " words") || strings.HasPrefix(line, "WC ") ||
			hasDate(cmp.Or(filled(lines[i+1:min(i+5, len(lines))])...)) || slices.Contains(lines[max(i-3, 0):i], "WC")) {
			return i
		}
	}
	return -1
}

func hasCode(lines []string, code string) bool {
	return slices.ContainsFunc(lines, func(line string) bool { return line == code || strings.HasPrefix(line, code+" ") })
}

// codedArticle reads the layout with field codes: HD is the headline, LP and TD the text.
func codedArticle(lines []string) graph.Document {
	fields := map[string][]string{}
	current := ""
	for _, line := range lines {
		if m := factivaCode.FindStringSubmatch(line); m != nil && fields[m[1]] == nil {
			// Inside the text, "IN THE END" and "BY NOW" are words; an index field has a colon.
			inText := (current == "LP" || current == "TD") && m[1] != "TD" && m[1] != "PUB"
			if !inText || line == m[1] || strings.Contains(line, " : ") {
				current, line = m[1], line[len(m[0]):]
			}
		}
		fields[current] = append(fields[current], line)
	}
	value := func(code string) string { return strings.Join(filled(fields[code]), " ") }
	return graph.Document{
		Title: value("HD"), Author: value("BY"), Date: dateOf(value("PD")), Outlet: value("SN"),
		Text: body(slices.Concat(fields["LP"], []string{""}, fields["TD"])),
	}
}

// uncodedArticle reads the default layout: headline, byline, length, date,
// time, outlet, codes, language, copyright and the text.
func uncodedArticle(lines []string) graph.Document {
	count := findLength(lines)
	if count < 0 {
		return graph.Document{Text: body(lines)}
	}
	var article graph.Document
	above := filled(lines[:count])
	if n := len(above); n > 1 && isByline(above[n-1], above[n-2]) {
		article.Author, above = above[n-1], above[:n-1]
	}
	if len(above) > 0 {
		article.Title = above[len(above)-1]
	}
	start, seen := count+1, 0
	for i := start; i < len(lines) && seen < 12; i++ {
		switch line := lines[i]; {
		case line == "":
			continue
		case article.Date == "" && hasDate(line):
			article.Date, start = dateOf(line), i+1
		case article.Outlet == "" && !timeOfDay.MatchString(line):
			article.Outlet, start = line, i+1
		case is("language", line):
			start = i + 1
		case copyright.MatchString(line), len(filled(lines[start:i])) == 0 && legalLine.MatchString(line):
			start, seen = i+1, 12
		case len(line) > 100:
			// The text has begun.
			seen = 12
		}
		seen++
	}
	article.Text = body(lines[start:])
	return article
}

// isByline tells an author under a headline from a headline under a section's name.
func isByline(line, above string) bool {
	return byWord.MatchString(line) || len(line) < len(above) && strings.Count(above, " ") > 1
}
