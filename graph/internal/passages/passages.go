// Package passages finds the sentences that a decision rests on in the copies and edits of their document.
package passages

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"hearsay/graph"
	"hearsay/graph/internal/lists"
	"hearsay/graph/internal/records"
	"hearsay/graph/provenance"
)

// Cut returns the passage around each of some spans of a document.
func Cut(document graph.Document, spans ...graph.Span) []graph.Passage {
	text, keys := []rune(document.Text), lists.Map(provenance.Print(document.Text).Keys, records.ShingleKey)
	return lists.Map(spans, func(span graph.Span) graph.Passage {
		span = sentences(text, span)
		return graph.Passage{Document: document.ID, Name: document.Name, Fingerprint: keys, Quote: string(text[span.Start:span.End]), Start: span.Start}
	})
}

// Holds reports whether a span of a passage's document lies within the passage.
func Holds(p graph.Passage, document string, span graph.Span) bool {
	return document == p.Document && p.Start <= span.Start && span.End <= p.Start+utf8.RuneCountInString(p.Quote)
}

// sentences widens a span to whole sentences. It need not be right about "Mr.", only the same in every version.
func sentences(text []rune, span graph.Span) graph.Span {
	endsAt := func(at int) bool {
		if at == 0 || at == len(text) || text[at] == '\n' || text[at] == '\r' {
			return true
		}
		last := at - 1
		for last > 0 && strings.ContainsRune(`"'’”»)]`, text[last]) {
			last--
		}
		return unicode.IsSpace(text[at]) && strings.ContainsRune(".!?", text[last]) || strings.ContainsRune("。！？", text[last])
	}
	for !endsAt(span.Start) {
		span.Start--
	}
	for span.End < len(text) && (span.End <= span.Start || !endsAt(span.End)) {
		span.End++
	}
	for span.Start < span.End && unicode.IsSpace(text[span.Start]) {
		span.Start++
	}
	for span.Start < span.End && unicode.IsSpace(text[span.End-1]) {
		span.End--
	}
	return span
}
