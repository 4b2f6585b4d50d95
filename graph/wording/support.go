package wording

import (
	"cmp"
	"slices"
	"strings"

	"hearsay/graph"
	"hearsay/graph/internal/english"
)

// Support says how much stands behind a link: "Five articles, one origin."
func Support(link graph.Link) string {
	var asserting, denying []string
	rows := map[bool]int{}
	for _, claim := range link.Claims {
		switch {
		case claim.Document == graph.AnalystDocument:
		case graph.IsRow(claim.Document):
			rows[claim.Stance == graph.Denied]++
		case claim.Stance == graph.Denied:
			denying = append(denying, claim.Document)
		default:
			asserting = append(asserting, claim.Document)
		}
	}
	var parts []string
	if where := reach(asserting, rows[false], link.Origins); where != "" {
		parts = append(parts, where)
	} else if link.Status == graph.StatusContested {
		parts = append(parts, "asserted in no article")
	}
	if where := reach(denying, rows[true], link.DenialOrigins); where != "" {
		parts = append(parts, "denied in "+where)
	}
	text := english.Capital(cmp.Or(strings.Join(parts, "; "), "no article")) + "."
	if link.Omitted > 0 {
		text += " The filter leaves out " + english.Count(link.Omitted, "more claim") + "."
	}
	return text
}

func reach(documents []string, rows, origins int) string {
	slices.Sort(documents)
	var parts []string
	articles := len(slices.Compact(documents))
	if articles > 0 {
		parts = append(parts, english.Count(articles, "article"))
	}
	if rows > 0 {
		parts = append(parts, english.Count(rows, "imported row"))
	}
	return english.All(parts) + pick(articles+rows > 1, ", "+english.Count(origins, "origin"), "")
}

// Checked reports whether a claim may be worded as its source's: the analyst has put their word to it, or
// it is a list's own statement. A row that credits someone else may be another program's reading.
func Checked(claim graph.Evidence) bool {
	return claim.Review.ByAnalyst() || claim.Review == graph.Imported && claim.Source == nil
}

// MachineRead marks what nobody has confirmed.
const MachineRead = "machine-read"

// Review says who has checked a claim.
func Review(review graph.Review) string {
	switch review {
	case "":
		return MachineRead
	case graph.Imported:
		return "imported from a list"
	}
	return string(review) + " by the analyst"
}

// LinkReview says who has checked a link. To confirm is to agree that a quote says so, and not that it is true.
func LinkReview(link graph.Link) string {
	switch {
	case !link.Confirmed && link.OnlyImported():
		return Review(graph.Imported)
	case !link.Confirmed && link.Imported > 0:
		return MachineRead + ", and " + Review(graph.Imported)
	case !link.Confirmed:
		return MachineRead
	case slices.ContainsFunc(link.Claims, func(claim graph.Evidence) bool { return claim.Review != graph.Added && claim.Review != graph.Imported }):
		if slices.ContainsFunc(link.Claims, func(claim graph.Evidence) bool { return claim.Review == "" }) {
			return "partly " + Review(graph.Confirmed)
		}
		return Review(graph.Confirmed)
	}
	return Review(graph.Added)
}
