package main

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strings"
	"text/tabwriter"
	"unicode"

	"hearsay/graph"
)

// printable keeps an article's text on one line, and from steering the terminal.
func printable(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) {
			return ' '
		}
		return r
	}, text)
}

// plural gives "1 article" or "2 articles".
func plural(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	if stem, found := strings.CutSuffix(noun, "y"); found {
		noun = stem + "ie"
	}
	return fmt.Sprintf("%d %ss", n, noun)
}

// table prints rows in aligned columns.
type table struct{ *tabwriter.Writer }

func newTable(out io.Writer, headers ...any) table {
	t := table{tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)}
	t.row(headers...)
	return t
}

func (t table) row(cells ...any) {
	texts := make([]string, len(cells))
	for i, cell := range cells {
		texts[i] = printable(fmt.Sprint(cell))
	}
	fmt.Fprintln(t, strings.Join(texts, "\t"))
}

// printLinks prints each link, and under it each claim with its stance, source, article and quote.
func printLinks(out io.Writer, sub graph.Subgraph) {
	names := map[string]string{graph.AnalystDocument: "the analyst"}
	for _, entity := range slices.Concat(sub.Entities, sub.Sources) {
		names[entity.ID] = entity.Name
	}
	for _, document := range sub.Documents {
		names[document.ID] = document.Name
	}
	for _, link := range sub.Links {
		// The status comes first, so that a denial does not read as a fact.
		fmt.Fprintln(out, printable(fmt.Sprintf("%s: %s %s %s (%s) [%s]", cmp.Or(string(link.Status), "rejected"),
			names[link.Subject], cmp.Or(link.Phrase, link.Predicate.Phrase()), names[link.Object], plural(link.Origins, "origin"), link.ID)))
		for _, claim := range link.Claims {
			about := string(claim.Stance)
			if claim.Source != nil {
				about += " by " + names[*claim.Source]
			}
			about += ", in " + names[claim.Document]
			if claim.Review != "" {
				about += ", " + string(claim.Review)
			}
			fmt.Fprintf(out, "  %s [%s]\n    “%s”\n", printable(about), claim.ID, printable(cmp.Or(claim.Quote, claim.Note)))
		}
	}
}
