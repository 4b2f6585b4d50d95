package dates

import (
	"regexp"
	"strings"
)

const (
	monthName = `(?i:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)\pL{0,6}\.?`
	dayNumber = `\d{1,2}(?:st|nd|rd|th)?`
	fullDate  = `\b(` + monthName + ` ` + dayNumber + `,? \d{4}|` + dayNumber + ` ` + monthName + `,? \d{4}|\d{4}-\d\d-\d\d)`
	// Before the date, a dateline holds names, a label and punctuation, and no words of a sentence.
	lead = `^\s*(?:(?i:(?:first |last )?(?:published|posted|updated)(?: on| at)?|date)|\p{Lu}[\pL.'’-]*|\d\d?:\d\d|[ap]m|[\s,:|/()–—-])*?`
	// After it comes the line's end, a time, or the mark that opens the story.
	tail = `\s*(?:$|[-–—|(/)]|,? ?(?:at )?\d\d?[:.]\d\d|T\d)`

	headLines = 6
	headBytes = 160
)

var (
	dateline = regexp.MustCompile(lead + fullDate + tail)
	// A date that follows any other word is part of a headline or sentence: "Remembering 3 May 2010".
	opening = regexp.MustCompile(`(?i)(^|[,|/)–—-]|\d|day|\b(published|posted|updated|date)( on| at)?:?|\b[ap]m)\s*$`)
)

// OfArticle finds the date in a dateline near the top of a text. A date inside a sentence is not one.
func OfArticle(text string) string {
	seen := 0
	for line := range strings.Lines(text) {
		if line = strings.TrimSpace(line); line == "" {
			continue
		}
		if seen++; seen > headLines {
			break
		}
		found := dateline.FindStringSubmatchIndex(line)
		if found == nil || found[2] > headBytes {
			continue
		}
		if p, ok := parse(line[found[2]:found[3]]); ok && p.day != 0 && opening.MatchString(line[:found[2]]) && !lifespan(line[:found[2]]) {
			return p.String()
		}
	}
	return ""
}

// lifespan is true inside an open bracket, as in "Ana Ruiz (Oslo, 3 May 1950 – 4 June 2020)".
func lifespan(before string) bool { return strings.Count(before, "(") > strings.Count(before, ")") }
