package report

import (
	"cmp"
	"strings"

	"hearsay/graph"
	"hearsay/graph/export/internal/plain"
	"hearsay/graph/internal/english"
)

// A title is cut to so many characters beside a quote, and in the list of quotes.
const (
	shortTitle = 60
	fullTitle  = 300
)

// article names a document by its title, outlet and date. One without a title goes by its headline or its file's name.
func (r *Report) article(id string, longest int) string {
	if id == graph.AnalystDocument {
		return "No article"
	}
	d := r.index.Document(id)
	if d.List != "" {
		cited := english.Joined(", ", d.Outlet, d.Title, english.Date(d.Date))
		if cited != "" && cited != d.List {
			cited = ", citing " + cited
		} else {
			cited = ""
		}
		return plain.Inline("The list “" + d.List + "”, " + d.Name + cited)
	}
	if d.Title == "" {
		d.Title = r.headline(id)
	}
	outlet, title := r.outlet(d), "“"+innerMarks(clipped(plain.Inline(d.Title), longest))+"”"
	if d.Title == "" && outlet != "" && longest == shortTitle {
		title = ""
	} else if d.Title == "" {
		title = english.Joined(" ", "untitled article", plain.Clip(plain.Inline(d.Name), longest))
	}
	return english.Capital(english.Joined(", ", outlet, title, english.Date(d.Date)))
}

func (r *Report) outlet(d graph.Document) string {
	return plain.Inline(cmp.Or(d.Outlet, r.outlets[d.ID]))
}

// clipped cuts a text short between words.
func clipped(words string, most int) string {
	short := plain.Clip(words, most)
	if gap := strings.LastIndexByte(short, ' '); short != words && gap > 0 {
		return strings.TrimRight(short[:gap], ",;:.") + "…"
	}
	return short
}

// mostHeadlines bounds the texts that one report loads.
const mostHeadlines = 500

// headline is the first paragraph of a text, if it has the shape of one: a line of some words that is no long sentence, byline or menu.
func (r *Report) headline(id string) string {
	if _, known := r.headlines[id]; !known && len(r.headlines) < mostHeadlines {
		whole, _ := r.selection.Text(id) // without it, the article goes by its file's name
		line, _, more := strings.Cut(strings.TrimSpace(whole), "\n\n")
		line = strings.TrimSpace(line)
		if words := len(strings.Fields(line)); !more || words < 4 || words > 35 || strings.HasPrefix(line, "By ") || strings.ContainsAny(line, "\n/|»") ||
			strings.HasSuffix(line, ".") && words > 16 {
			line = ""
		}
		r.headlines[id] = strings.Clone(line)
	}
	return r.headlines[id]
}
