package newsdb

import (
	"regexp"
	"slices"
	"strings"

	"hearsay/graph"
)

var (
	factivaEnd  = regexp.MustCompile(`^(?:AN )?Document [A-Za-z0-9]{15,30}$`)
	wordCount   = regexp.MustCompile(`^(?:WC )?[\d,.]+ words$`)
	factivaCode = regexp.MustCompile(`^(SE|HD|BY|CR|WC|PD|ET|SN|SC|ED|PG|VOL|LA|CY|LP|TD|ART|CT|RF|CO|IN|NS|RE|IPC|IPD|PUB|AN)(?: |$)`)
	timeOfDay   = regexp.MustCompile(`^\d{1,2}:\d\d`)
	pageFooter  = regexp.MustCompile(`^Page \d+ of \d+\b.*Factiva`)
)

// splitFactiva reads articles that end in "Document" and an accession number.
func splitFactiva(lines []string) []graph.Document {
	parts := cut(lines, factivaEnd.MatchString)
	if len(parts) == 1 || !slices.ContainsFunc(lines, wordCount.MatchString) {
		return nil
	}
	// What follows the last number is a search summary, unless the file was cut short.
	if last := len(parts) - 1; !slices.ContainsFunc(parts[last], wordCount.MatchString) {
		parts = parts[:last]
	}
	var articles []graph.Document
	for _, part := range parts {
		part = slices.DeleteFunc(slices.Clone(part), pageFooter.MatchString)
		if hasCode(part, "HD") && hasCode(part, "WC") {
			articles = append(articles, codedArticle(part))
		} else {
			articles = append(articles, uncodedArticle(part))
		}
	}
	return articles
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
	count := slices.IndexFunc(lines, wordCount.MatchString)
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
		case line == "English":
			start = i + 1
		case copyright.MatchString(line), i <= start+1 && strings.Contains(strings.ToLower(line), "rights reserved"):
			start, seen = i+1, 12
		}
		seen++
	}
	article.Text = body(lines[start:])
	return article
}

// isByline tells an author under a headline from a headline under a section's name.
func isByline(line, above string) bool {
	return strings.HasPrefix(strings.ToLower(line), "by ") || len(line) < len(above) && strings.Count(above, " ") > 1
}
