package dates

import (
	"regexp"
	"strings"
	"time"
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

// inPath is a day as addresses give it: /2019/03/12/, /2019/mar/12/, -2019-03-12 or /20190312/.
var inPath = regexp.MustCompile(`(?i)[/_-]((?:19|20)\d\d)(?:/(\d\d?|[a-z]{3})/(\d\d?)/|-(\d\d)-(\d\d)(?:[/_.-]|$)|(\d\d)(\d\d)/)`)

// OfURL finds the day in the path of an article's address. Of several it takes the last, as an archive puts its own first.
func OfURL(address string) string {
	path, _, _ := strings.Cut(address, "?")
	all := inPath.FindAllStringSubmatch(path, -1)
	if all == nil {
		return ""
	}
	found := all[len(all)-1]
	p, month := parts{year: number(found[1]), day: number(found[3] + found[5] + found[7])}, found[2]+found[4]+found[6]
	if p.month = time.Month(number(month)); p.month == 0 {
		named, _ := parse(month)
		p.month = named.month
	}
	if p.month == 0 || p.day == 0 {
		return ""
	}
	return p.String()
}

// lifespan is true inside an open bracket, as in "Ana Ruiz (Oslo, 3 May 1950 – 4 June 2020)".
func lifespan(before string) bool { return strings.Count(before, "(") > strings.Count(before, ")") }
