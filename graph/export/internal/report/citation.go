package report

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"hearsay/graph"
	"hearsay/graph/export/internal/plain"
	"hearsay/graph/internal/english"
	"hearsay/graph/wording"
)

// citation is one quote as one source's word. Many links may share it.
type citation struct {
	Quote, Attribution, Document string
	Denial                       bool
	// Copies are the other documents with the same words, and Repeats the one that this goes back to.
	Copies          []string
	Repeats, Credit string
	Review          graph.Review
	Note            string
}

// cite folds a link's claims into citations: assertions before denials, and origins before what repeats them.
func cite(link graph.Link, names wording.Names) (citations []citation, of map[string]int) {
	claims := slices.Clone(link.Claims)
	slices.SortStableFunc(claims, func(a, b graph.Evidence) int {
		return cmp.Or(slices.Index(graph.Stances(), a.Stance)-slices.Index(graph.Stances(), b.Stance),
			min(len(a.Repeats), 1)-min(len(b.Repeats), 1), cmp.Compare(a.Published, b.Published), cmp.Compare(a.Document, b.Document), a.Start-b.Start)
	})
	of = make(map[string]int, len(claims))
	seen := make(map[[5]string]int, len(claims))
	for _, claim := range claims {
		attribution := wording.Attribution(claim, names)
		key := [5]string{claim.Origin, claim.Quote, attribution, string(claim.Review), claim.Note}
		i, known := seen[key]
		if !known {
			i, seen[key] = len(citations), len(citations)
			citations = append(citations, citation{
				Quote: claim.Quote, Attribution: attribution, Document: claim.Document, Denial: claim.Stance == graph.Denied,
				Repeats: claim.Repeats, Credit: claim.Credit, Review: claim.Review, Note: claim.Note,
			})
		} else if c := &citations[i]; c.Document != claim.Document && (len(c.Copies) == 0 || c.Copies[len(c.Copies)-1] != claim.Document) {
			c.Copies = append(c.Copies, claim.Document)
		}
		of[claim.ID] = i
	}
	return citations, of
}

// numbering counts citations in the order that it meets them, so each pass over the links gives the same numbers.
type numbering struct {
	known map[string]int
	last  int
}

// mostShared bounds its memory. Past it, a quote that several links cite has a number for each.
const mostShared = 50_000

func (n *numbering) of(c citation) (number int, first bool) {
	key := graph.Digest(c.Quote, c.Attribution, c.Document, strings.Join(c.Copies, " "), c.Repeats, c.Credit, string(c.Review), c.Note)
	if number, met := n.known[key]; met {
		return number, false
	}
	if n.last++; len(n.known) < mostShared {
		n.known[key] = n.last
	}
	return n.last, true
}

func titleOf(d graph.Document) string {
	if d.Title != "" {
		return "“" + plain.Inline(d.Title) + "”"
	}
	return plain.Inline(cmp.Or(d.Name, "an untitled article"))
}

func joined(separator string, parts ...string) string {
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), separator)
}

// short names a document by its outlet or else its title, and its date.
func short(d graph.Document) string {
	return joined(", ", cmp.Or(plain.Inline(d.Outlet), plain.Clip(titleOf(d), 60)), english.Date(d.Date))
}

func full(d graph.Document) string {
	if d.ID == graph.AnalystDocument {
		return "No article"
	}
	return joined(", ", plain.Inline(d.Author), titleOf(d), plain.Inline(d.Outlet), cmp.Or(english.Date(d.Date), "undated"))
}

func (c citation) quoted() Span {
	if c.Quote == "" {
		return Span{Style: Quiet, Text: "No quote."}
	}
	if c.Document == graph.AnalystDocument {
		return Span{Text: "The analyst's note: " + plain.Inline(c.Quote)}
	}
	return Span{Style: Quote, Text: "“" + plain.Inline(c.Quote) + "”"}
}

func (c citation) attributed() Span {
	if c.Denial {
		return Span{Style: StrongDispute, Text: stop(plain.Inline(c.Attribution))}
	}
	return Span{Style: Strong, Text: stop(plain.Inline(c.Attribution))}
}

func stop(sentence string) string { return strings.TrimSuffix(sentence, ".") + "." }

// mostCopies is how many copies a citation names.
const mostCopies = 10

func (c citation) spans(documents func(id string) graph.Document) []Span {
	document := documents(c.Document)
	spans := []Span{c.attributed(), space, c.quoted(), {Style: Quiet, Text: " " + stop(full(document))}}
	if document.URL != "" {
		spans = append(spans, space, address(document.URL))
	}
	var remarks []string
	if c.Credit != "" {
		remarks = append(remarks, stop("Credited to "+plain.Inline(c.Credit)))
	}
	if c.Repeats != "" {
		remarks = append(remarks, stop("Not independent of "+short(documents(c.Repeats))))
	}
	if len(c.Copies) > 0 {
		var copies []string
		for _, id := range c.Copies[:min(len(c.Copies), mostCopies)] {
			copies = append(copies, short(documents(id)))
		}
		if more := len(c.Copies) - len(copies); more > 0 {
			copies = append(copies, fmt.Sprint("and ", english.Count(more, "other")))
		}
		remarks = append(remarks, stop("The same words are in "+strings.Join(copies, "; ")))
	}
	if c.Review != "" {
		note := plain.Inline(c.Note)
		if c.Note == c.Quote {
			note = ""
		}
		remarks = append(remarks, stop(joined(": ", english.Capital(wording.Review(c.Review)), note)))
	}
	if len(remarks) > 0 {
		spans = append(spans, Span{Style: Quiet, Text: " " + strings.Join(remarks, " ")})
	}
	return spans
}
