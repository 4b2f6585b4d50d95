package main

import (
	"cmp"
	"fmt"
	"io"
	"slices"

	"github.com/spf13/cobra"

	"hearsay/graph"
	"hearsay/graph/wording"
)

// printLinks prints each link, and under it each claim with its stance, source, article and quote.
func printLinks(out io.Writer, sub graph.Subgraph) {
	names, articles := wording.NamesIn(sub), articleNames(sub)
	for _, link := range sub.Links {
		// The status comes first, so that a denial does not read as a fact.
		words := wording.OfLink(link, names)
		fmt.Fprintln(out, printable(fmt.Sprintf("%s: %s (%s) [%s]", cmp.Or(string(link.Status), string(graph.Rejected)),
			words.Statement, joined("; ", words.Details, plural(link.Origins, "origin")), link.ID)))
		for _, claim := range link.Claims {
			printClaim(out, "  ", claim, names, articles)
		}
	}
}

func printClaim(out io.Writer, indent string, claim graph.Evidence, names wording.Names, articles map[string]string) {
	about := string(claim.Stance)
	if claim.Source != nil {
		about += " by " + names(*claim.Source).Name
	}
	review := string(claim.Review)
	if claim.Corrected {
		review = "corrected"
	}
	if claim.Document == graph.AnalystDocument {
		about += ", added by the analyst"
	} else {
		about = joined(", ", about, "in "+articles[claim.Document], review)
	}
	fmt.Fprintf(out, "%s%s [%s]\n%[1]s  “%[4]s”\n", indent, printable(about), claim.ID, printable(cmp.Or(claim.Quote, claim.Note)))
}

// printBest prints the first assertion and the first denial among some claims' ids.
func printBest(cmd *cobra.Command, sub graph.Subgraph, ids []string, indent string) {
	printed := map[bool]bool{}
	for _, id := range ids {
		for _, link := range sub.Links {
			i := slices.IndexFunc(link.Claims, func(claim graph.Evidence) bool { return claim.ID == id })
			if i >= 0 && !printed[link.Claims[i].Stance == graph.Denied] {
				printed[link.Claims[i].Stance == graph.Denied] = true
				printClaim(cmd.OutOrStdout(), indent, link.Claims[i], wording.NamesIn(sub), articleNames(sub))
			}
		}
	}
}

func articleNames(sub graph.Subgraph) map[string]string {
	names := map[string]string{}
	for _, document := range sub.Documents {
		names[document.ID] = document.Name
	}
	return names
}

func namesOf(ids []string, names wording.Names) string {
	return joined(", ", each(ids, func(id string) string { return names(id).Name })...)
}

func linkIn(sub graph.Subgraph, id string) (graph.Link, bool) {
	if i := slices.IndexFunc(sub.Links, func(link graph.Link) bool { return link.ID == id }); i >= 0 {
		return sub.Links[i], true
	}
	return graph.Link{}, false
}
