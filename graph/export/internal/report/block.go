package report

import (
	"strconv"
	"strings"

	"hearsay/graph/export/internal/plain"
	"hearsay/graph/internal/english"
	"hearsay/graph/wording"
)

// Kind is the part that a block plays in a report.
type Kind int

// The kinds of block.
const (
	Title Kind = iota
	Standfirst
	Figure
	Heading
	// Remark explains a section.
	Remark
	// Statement is a link's sentence, and its ID the link's.
	Statement
	// Sides follows a contested link.
	Sides
	// Note is the analyst's, on the block before.
	Note
	// Dated is an entry in the timeline, and its Label the date.
	Dated
	// Entity has the entity's ID.
	Entity
	// Citation has its number as its Label.
	Citation
)

// Block is a paragraph of a report.
type Block struct {
	Kind      Kind
	ID, Label string
	Spans     []Span
	// Sides holds paragraphs for each of SideHeadings.
	Sides [2][][]Span
}

// SideHeadings head the two sides of a contested link.
var SideHeadings = [2]string{"Asserted", "Denied"}

// Style is how a span is set.
type Style int

// The styles. A Reference is the number of a citation, and an Address is an http or https URL.
const (
	Plain Style = iota
	Strong
	Quiet
	Quote
	Dispute
	StrongDispute
	Reference
	Address
)

// Span is printable text on one line, not yet escaped.
type Span struct {
	Style Style
	Text  string
}

var space = Span{Text: " "}

func text(style Style, words string) []Span { return []Span{{style, plain.Inline(words)}} }

func address(raw string) Span {
	if !plain.WebAddress(raw) {
		return Span{Quiet, plain.Inline(raw)}
	}
	return Span{Address, raw}
}

func references(numbers []int) (spans []Span) {
	separator := " ["
	for _, run := range english.Runs(numbers) {
		spans = append(spans, Span{Quiet, separator}, Span{Reference, strconv.Itoa(run[0])})
		if separator = ", "; run[1] > run[0] {
			spans = append(spans, Span{Quiet, "–"}, Span{Reference, strconv.Itoa(run[1])})
		}
	}
	if len(spans) == 0 {
		return nil
	}
	return append(spans, Span{Quiet, "]"})
}

// sentence puts each side's citations straight after it.
func sentence(account wording.Account, asserting, denying []int) (spans []Span) {
	for side, pieces := range [][]wording.Piece{account.Asserted, account.Denied} {
		if len(pieces) == 0 {
			continue
		}
		if len(spans) > 0 {
			spans = append(spans, Span{Text: "; "})
		}
		for _, piece := range pieces {
			span := Span{Text: spaced(piece.Text)}
			if piece.End {
				span = Span{Strong, plain.Inline(piece.Text)}
			} else if side == 1 {
				span.Style = Dispute
			}
			if span.Text != "" {
				spans = append(spans, span)
			}
		}
		spans = append(spans, references([][]int{asserting, denying}[side])...)
	}
	return append(spans, Span{Text: "."})
}

// spaced is plain.Inline, but keeps a space at either end.
func spaced(words string) string {
	inline := plain.Inline(words)
	if strings.HasPrefix(words, " ") {
		inline = " " + inline
	}
	if strings.HasSuffix(words, " ") && words != " " {
		inline += " "
	}
	return inline
}
