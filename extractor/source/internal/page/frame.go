package page

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"

	"hearsay/extractor/source/internal/dates"
	"hearsay/extractor/source/internal/plain"
	"hearsay/graph"
)

var (
	signpost = regexp.MustCompile(`(?i)^\W*(?:read (?:more|also|next)|also read|see (?:also|more)|related(?: \w+)?|more|watch|recommended) ?[:|]`)
	label    = regexp.MustCompile(`(?i)^©|^\W*(?:advertisement|advert|sponsored|share(?: this\b.{0,12})?|related(?: \w+)?|read more|` +
		`most (?:read|popular)|you (?:may|might) also like|loading|image \d+ of \d+|comments?|(?:story|article) continues below.{0,20}|continue reading.{0,24})\W*$`)
	credit = regexp.MustCompile(`^(?i:copyright) (?:© ?)?\d{4}\b|^[^.]+/ ?(?:Getty(?: Images)?|AP|AFP|Reuters|EPA)$`)
	// appeal is the site speaking to its reader.
	appeal = regexp.MustCompile(`(?:^|[.?!] )(?:Subscribe to|Sign up (?:for|to)|Join our|Click here|Tell us|Have a (?:news )?tip|` +
		`Follow (?:us|me|him|her|them) on|Reach the reporters?)\b`)
	printed = regexp.MustCompile(`^https?://\S+$|^(?i:published|updated|posted|last updated)\b.*\d:\d\d`)
	byline  = regexp.MustCompile(`^(?i:by) \p{Lu}|^(?i:published|updated|posted|last updated)\b.*\d`)
)

// dropSignposts removes the paragraphs of an article that only point to other pages.
func dropSignposts(article *html.Node) {
	sizes := map[*html.Node]size{}
	measure(article, sizes)
	remove(article, func(n *html.Node) bool {
		s := sizes[n]
		if !isBlock(n) || s.linked == 0 || s.text > 2000 || n.DataAtom == atom.Td {
			return false
		}
		text := plain.Line(Text(n))
		return 10*s.linked >= 9*s.text && !plain.EndsSentence(text) || s.text < 300 && 2*s.linked > s.text && signpost.MatchString(text)
	})
}

// dropNotices removes the address, time and second headline near the top of a page's text, and the appeals at its end.
func dropNotices(text, title string) string {
	const top, longestAppeal = 4, 250
	var kept []string
	for i, p := range strings.Split(text, "\n\n") {
		if i >= top || p != title && (len(p) > 150 || plain.EndsSentence(p) || !printed.MatchString(p)) {
			kept = append(kept, p)
		}
	}
	for n := len(kept); n > top && len(kept[n-1]) < longestAppeal && appeal.MatchString(kept[n-1]) && !strings.Contains(kept[n-1], " said"); n-- {
		kept = kept[:n-1]
	}
	return cmp.Or(strings.Join(kept, "\n\n"), text)
}

// TrimFrame removes labels from a text, and moves the headline, byline and date above it to the metadata.
func TrimFrame(d *graph.Document) {
	paragraphs := slices.DeleteFunc(strings.Split(d.Text, "\n\n"), func(p string) bool { return len(p) < 60 && (label.MatchString(p) || credit.MatchString(p)) })
	for ; len(paragraphs) > 1; paragraphs = paragraphs[1:] {
		first := paragraphs[0]
		if first == d.Title {
			continue
		}
		date, _ := dates.Parse(first, dates.Unknown)
		if len(first) > 100 || plain.EndsSentence(first) || !byline.MatchString(first) && (date == "" || len(first) > 45) {
			break
		}
		if d.Date = cmp.Or(d.Date, date); d.Author == "" && strings.EqualFold(first[:3], "by ") {
			d.Author, _ = splitByline(first[3:])
		}
	}
	d.Text = strings.Join(paragraphs, "\n\n")
}

var bylineDate = regexp.MustCompile(`(?:(?:Mon|Tues|Wednes|Thurs|Fri|Satur|Sun)day,? )?` +
	`((?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)[a-z]*\.? \d\d?, \d{4}|\d\d? [A-Z][a-z]+ \d{4}|\d{4}-\d\d-\d\d)`)

// splitByline parts "Ana Ruiz | 9 February 2012".
func splitByline(byline string) (author, date string) {
	at := bylineDate.FindStringSubmatchIndex(byline)
	if at == nil {
		return byline, ""
	}
	date, _ = dates.Parse(byline[at[2]:at[3]], dates.Unknown)
	return strings.TrimRight(byline[:at[0]], " ,|·•-–—"), date
}
