package newsdb

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"hearsay/extractor/source/internal/plain"
	"hearsay/graph"
)

var (
	classicStart = regexp.MustCompile(`^(?:FOCUS - )?\d+ \pL{2,3} \d+ DO[CK]UMENT[A-Z]*$|^Do[ck]umento? \d+ \pL{2,3} \d+$`)
	// lengthField and indexField know a field by its value, whatever the language of its label.
	lengthField = regexp.MustCompile(`^\p{Lu}{4,}: \d+ \pL+$`)
	indexField  = regexp.MustCompile(`^\p{Lu}[\p{Lu}-]+: [^a-z]*\(\d+%\)`)
	editionLine = regexp.MustCompile(`(?i)edition\b|édition\b|ausgabe\b|edici[oó]n\b|^\d{1,2}:\d\d`)
	legalLine   = regexp.MustCompile(`(?i)rights reserved|droits r[eé]serv[eé]s|rechte vorbehalten|derechos reservados|^(?:provided|distributed) by `)
	afterNotice = regexp.MustCompile(`(?i:rights reserved|droits r[eé]serv[eé]s|rechte vorbehalten) (\p{Ll}.*)`)
	pageNumber  = regexp.MustCompile(`^(?:Page|Seite|Página|Pagina) \d+ \pL{2,3} \d+$`)
)

func isHeadingField(line string) bool {
	return isField(line, "heading", "headline", "byline", "length") || line == "BODY:" || lengthField.MatchString(line)
}

func isLegal(line string) bool { return copyright.MatchString(line) || legalLine.MatchString(line) }

// splitNexis reads Nexis Uni: title, outlet, date, fields, "Body", the text,
// more fields and "End of Document".
func splitNexis(lines []string) []graph.Document {
	parts := cut(lines, func(line string) bool { return is("end", line) })
	if len(parts) == 1 {
		return nil
	}
	var articles []graph.Document
	found := false
	for n, part := range parts {
		part = slices.DeleteFunc(slices.Clone(part), pageNumber.MatchString)
		start := slices.IndexFunc(part, func(line string) bool { return is("body", line) })
		found = found || start >= 0 && slices.ContainsFunc(part[:start], hasDate)
		if start < 0 {
			// Some downloads have no "Body" line, and the text follows the fields.
			start = lastField(part)
			found = found || start >= 0 && slices.ContainsFunc(part, isClosing)
		}
		if start < 0 && (n == len(parts)-1 || len(filled(part)) == 0) {
			continue
		}
		article := nexisHeading(filled(part[:start+1]))
		article.Author, article.Text = field(part[:start+1], "byline"), nexisText(part[start+1:])
		articles = append(articles, article)
	}
	if !found {
		return nil
	}
	return articles
}

// nexisHeading works up from the date, since a cover page with dates of its own may come first.
func nexisHeading(heading []string) graph.Document {
	end := len(heading)
	for end > 0 && !isHeadingField(heading[end-1]) && !copyright.MatchString(heading[end-1]) {
		end--
	}
	// Most headings have a copyright line, and it follows the date. Below it, a highlight may start with one.
	for i := end - 1; i >= max(end-12, 0); i-- {
		if copyright.MatchString(heading[i]) {
			end = i
			break
		}
	}
	for i, line := range slices.Backward(heading[:cmp.Or(end, len(heading))]) {
		if i < 2 || !hasDate(line) {
			continue
		}
		above := slices.DeleteFunc(slices.Clone(heading[:i]), isLegal)
		if len(above) < 2 {
			break
		}
		outlet := above[len(above)-1]
		above = slices.DeleteFunc(above[:len(above)-1], func(line string) bool { return is("collection", line) })
		return graph.Document{Title: nexisTitle(above), Outlet: outlet, Date: dateOf(line)}
	}
	// With no cover page above them, the first two lines are still the title and the outlet.
	if start := slices.IndexFunc(heading, func(line string) bool { return isHeadingField(line) || isLegal(line) }); start == 2 || start == 3 {
		return graph.Document{Title: heading[0], Outlet: heading[1]}
	}
	return graph.Document{}
}

// nexisTitle finds the title among the lines above the outlet. They may also hold
// the cover page, a running header, and the name of the outlet's parent.
func nexisTitle(above []string) string {
	if listed := slices.IndexFunc(above, func(line string) bool { return strings.HasPrefix(line, "1. ") }); listed >= 0 && len(above) > 3 {
		title := strings.TrimPrefix(above[listed], "1. ")
		for _, line := range slices.Backward(above[listed+1:]) {
			if strings.HasPrefix(line, title) {
				return line
			}
		}
	}
	if len(above) == 0 || len(above) > 3 {
		return cmp.Or(above[max(len(above)-1, 0):]...)
	}
	title := above[0]
	for _, line := range above[1:] {
		switch {
		case strings.HasPrefix(line, strings.TrimRight(title, ". …")):
			title = line
		case plain.Continues(title, line), strings.HasSuffix(title, ";"), len(title) > 60 && len(title) <= 80 && !plain.EndsSentence(title):
			title += " " + line
		}
	}
	return title
}

// splitClassicNexis reads LexisNexis: "1 of 9 DOCUMENTS", outlet, date, title,
// fields, the text and more fields. The copyright may come first or last.
func splitClassicNexis(lines []string) []graph.Document {
	var articles []graph.Document
	found := false
	for _, part := range cut(lines, classicStart.MatchString)[1:] {
		start := lastField(part)
		// A bundle of court papers numbers its documents too, but has no such fields.
		found = found || start >= 0
		if start < 0 {
			start = slices.IndexFunc(part[:min(len(part), 20)], hasDate)
		}
		heading := part[:start+1]
		article := graph.Document{Author: field(heading, "byline"), Title: field(filled(heading), "headline"), Text: nexisText(part[start+1:])}
		if end := slices.IndexFunc(heading, isHeadingField); end >= 0 {
			heading = heading[:end]
		}
		if i := slices.IndexFunc(heading, hasDate); i >= 0 {
			article.Outlet, article.Date = classicOutlet(filled(heading[:i])), dateOf(heading[i])
			article.Title = cmp.Or(article.Title, classicTitle(heading[i+1:], article.Text != "" && slices.Contains(part, "BODY:")))
		}
		articles = append(articles, article)
	}
	if !found {
		return nil
	}
	return articles
}

// classicOutlet is the first line, or the last if a copyright notice of any length comes first.
func classicOutlet(above []string) string {
	// In a PDF, a name in lower case reads as the rest of the notice above it.
	if len(above) > 0 {
		if m := afterNotice.FindStringSubmatch(above[len(above)-1]); m != nil {
			return m[1]
		}
	}
	if len(above) > 0 && copyright.MatchString(above[0]) {
		slices.Reverse(above)
	}
	return cmp.Or(slices.DeleteFunc(above, isLegal)...)
}

// classicTitle is what follows the date and the edition. In the layout with labels, a title has one.
func classicTitle(below []string, labelled bool) string {
	if labelled {
		return ""
	}
	// The lines that touch the date name the edition, if a gap follows them and then a title.
	if gap := slices.Index(below, ""); gap > 0 && len(filled(below[gap:])) > 0 {
		below = below[gap:]
	}
	return strings.Join(slices.DeleteFunc(filled(below), func(line string) bool {
		return len(line) < 40 && editionLine.MatchString(line) || isLegal(line)
	}), " ")
}

// lastField finds the last line of the fields that stand above the text, or gives -1.
func lastField(lines []string) int {
	if at := slices.Index(lines[:min(len(lines), 80)], "BODY:"); at >= 0 {
		return at
	}
	last, since := -1, 0
	for i, line := range lines {
		switch {
		case isHeadingField(line):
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

// isClosing wants capitals, or Nexis Uni's hyphens, since a text may say "Update:" or "Language:" too.
func isClosing(line string) bool {
	label, value, _ := strings.Cut(line, ":")
	if is("after", line) || indexField.MatchString(line) {
		return true
	}
	return isField(line, "closing") && (label == strings.ToUpper(label) || strings.Contains(label, "-")) &&
		(label != "UPDATE" || len(value) < 30 && hasDate(strings.TrimSpace(value)))
}

// nexisText leaves out the fields below the text, but for a correction.
func nexisText(lines []string) string {
	end := slices.IndexFunc(lines, isClosing)
	if end < 0 {
		end = len(lines)
	}
	closing := lines[end:]
	for i := end - 1; i >= 0 && (lines[i] == "" || isField(lines[i], "index") || copyright.MatchString(lines[i]) && len(closing) == 0); i-- {
		end = i
	}
	text := body(lines[:end])
	if correction := field(closing, "correction"); correction != "" {
		text += "\n\nCorrection: " + correction
	}
	return text
}
