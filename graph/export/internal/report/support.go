package report

import (
	"slices"
	"strings"

	"hearsay/graph"
	"hearsay/graph/internal/english"
	"hearsay/graph/wording"
)

// mostAlso is how many further quotes a finding cites, on each side.
const mostAlso = 2

// support gives a finding's origins, its first dates, and a few more quotes.
func (w *writing) support(f finding, cite citer) []Span {
	var supports []string
	var rest []graph.Evidence
	var dated, reported string
	for i, e := range f.entries {
		if !slices.Contains(supports, e.support) {
			supports = append(supports, e.support)
		}
		dated, reported = graph.EarlierDate(dated, f.claims[i].Date), graph.EarlierDate(reported, e.reported)
		rest = append(rest, slices.DeleteFunc(slices.Clone(e.Claims), func(claim graph.Evidence) bool {
			return denial(claim) != denial(f.claims[i]) || passageOf(claim) == passageOf(f.claims[i])
		})...)
	}
	if len(supports) > 1 {
		supports = w.apart(f, supports)
	}
	if dated != "" {
		supports = append(supports, "Dated "+english.Date(dated)+".")
	}
	if reported != "" && (reported != f.claims[0].Published || f.entries[0].Documents > 1) {
		supports = append(supports, "First reported "+english.Date(reported)+".")
	}
	spans := sentences(text(Quiet, strings.Join(supports, " ")), also("Also in", byPassage(rest), cite))
	var alike []graph.Evidence
	for _, e := range f.alike {
		alike = append(alike, e.Claims[0])
	}
	if alike == nil {
		return spans
	}
	return sentences(spans, stopped(append(text(Quiet, "Much the same is in"), cite(alike...)...)))
}

// apart says which links of a finding have which support, by the one part that sets them apart. Failing that, it speaks of the first.
func (w *writing) apart(f finding, supports []string) (labelled []string) {
	parts := slices.DeleteFunc([]func(*entry) string{
		func(e *entry) string { return w.index.Entity(e.Subject).Name },
		func(e *entry) string { return wording.Short(wording.Alone(f.claims[slices.Index(f.entries, e)])) },
		func(e *entry) string { return w.index.Entity(e.Object).Name },
	}, func(part func(*entry) string) bool {
		return !slices.ContainsFunc(f.entries, func(e *entry) bool { return part(e) != part(f.entries[0]) })
	})
	for _, support := range supports {
		lowered := strings.ToLower(support[:1]) + support[1:]
		if len(parts) != 1 {
			return []string{"For the first of these: " + lowered}
		}
		var labels []string
		for _, e := range f.entries {
			if e.support == support {
				labels = append(labels, "“"+parts[0](e)+"”")
			}
		}
		labelled = append(labelled, "For "+english.All(labels)+": "+lowered)
	}
	return labelled
}

// also cites a few of some quotes, the independent ones first, and counts the rest.
func also(opening string, quotes [][]graph.Evidence, cite citer) []Span {
	if len(quotes) == 0 {
		return nil
	}
	quotes = slices.Clone(quotes)
	slices.SortStableFunc(quotes, func(a, b []graph.Evidence) int { return count(a[0].Repeats != "") - count(b[0].Repeats != "") })
	spans := append(text(Quiet, opening), cite(slices.Concat(quotes[:min(len(quotes), mostAlso)]...)...)...)
	if len(quotes) > mostAlso {
		spans = append(spans, Span{Quiet, " and others"})
	}
	return stopped(spans)
}
