package report

import (
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"hearsay/graph/export/internal/plain"
	"hearsay/graph/wording"
)

// Kind is the part that a block plays in a report.
type Kind int

// The kinds of block.
const (
	Title Kind = iota
	Standfirst
	// Figure has its caption as its spans.
	Figure
	Heading
	Subheading
	// Remark explains a section.
	Remark
	Paragraph
	// Finding has its number as its Label. The Detail, Against and Note blocks that follow belong to it.
	Finding
	Detail
	// Against is a denial, or the answer to a charge.
	Against
	Note
	Table
	// Citation has its number as its Label.
	Citation
	// Statement is a link in the full list, and Entity an entity.
	Statement
	Entity
)

// Block is a paragraph or a table of a report.
type Block struct {
	Kind  Kind
	Label string
	Spans []Span
	// WithNext keeps it on one page with the next block, so that no finding is parted from its denial.
	WithNext bool
	// Columns and Rows are a table's.
	Columns []Column
	Rows    []Row

	// quote is the one that an Against block prints.
	quote passage
}

// Column has a share of its table's width.
type Column struct {
	Heading string
	Share   float64
}

// Row has a cell for each column.
type Row [][]Span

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

func text(style Style, words string) []Span {
	if words = spaced(words); words == "" {
		return nil
	}
	return []Span{{style, words}}
}

// spaced is plain.Inline, but keeps a space at either end.
func spaced(words string) string {
	inline := plain.Inline(words)
	if strings.HasPrefix(words, " ") {
		inline = " " + inline
	}
	if strings.HasSuffix(words, " ") && inline != " " {
		inline += " "
	}
	return inline
}

// sentences puts a space between the parts that are not empty.
func sentences(parts ...[]Span) (spans []Span) {
	for _, part := range parts {
		if len(spans) > 0 && len(part) > 0 {
			spans = append(spans, Span{Text: " "})
		}
		spans = append(spans, part...)
	}
	return spans
}

// stopped ends some spans with one full stop.
func stopped(spans []Span) []Span {
	if len(spans) == 0 {
		return nil
	}
	last := spans[len(spans)-1]
	if strings.HasSuffix(last.Text, ".") {
		return spans
	}
	if last.Style != Quiet && last.Style != Dispute {
		last.Style = Plain
	}
	return append(slices.Clip(spans), Span{last.Style, "."})
}

// worded sets a sentence's names in bold.
func worded(style Style, pieces []wording.Piece) (spans []Span) {
	for _, piece := range pieces {
		if piece.End {
			spans = append(spans, text(Strong, strings.TrimSpace(piece.Text))...)
		} else {
			spans = append(spans, text(style, piece.Text)...)
		}
	}
	return spans
}

func address(raw string) []Span {
	if !plain.WebAddress(raw) {
		return text(Quiet, raw)
	}
	return []Span{{Address, raw}}
}

func references(numbers []int) (spans []Span) {
	separator := " ["
	for _, number := range slices.Compact(slices.Sorted(slices.Values(numbers))) {
		spans, separator = append(spans, Span{Quiet, separator}, Span{Reference, strconv.Itoa(number)}), ", "
	}
	if spans == nil {
		return nil
	}
	return append(spans, Span{Quiet, "]"})
}

func unstyled(spans []Span) string {
	var all strings.Builder
	for _, span := range spans {
		all.WriteString(span.Text)
	}
	return all.String()
}

// A printed page holds about so many lines of so many characters.
const (
	linesAPage      = 56
	charactersALine = 112
)

// lines estimates the height of some text in a share of the page's width, with the space after it.
func lines(spans []Span, share float64) float64 {
	return math.Ceil(float64(utf8.RuneCountInString(unstyled(spans)))/(charactersALine*share)) + 0.3
}

func height(blocks []Block) (total float64) {
	for _, block := range blocks {
		total += lines(block.Spans, 1)
		for _, row := range block.Rows {
			total += row.height(block.Columns)
		}
	}
	return total
}

func (r Row) height(columns []Column) (tallest float64) {
	for i, cell := range r {
		tallest = max(tallest, lines(cell, columns[i].Share))
	}
	return tallest
}
