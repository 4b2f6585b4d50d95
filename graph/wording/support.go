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
	for _, claim := range link.Claims {
		switch {
		case claim.Document == graph.AnalystDocument:
		case claim.Stance == graph.Denied:
			denying = append(denying, claim.Document)
		default:
			asserting = append(asserting, claim.Document)
		}
	}
	var parts []string
	if len(asserting) > 0 {
		parts = append(parts, reach(asserting, link.Origins))
	} else if link.Status == graph.StatusContested {
		parts = append(parts, "asserted in no article")
	}
	if len(denying) > 0 {
		parts = append(parts, "denied in "+reach(denying, link.DenialOrigins))
	}
	text := english.Capital(cmp.Or(strings.Join(parts, "; "), "no article")) + "."
	if link.Omitted > 0 {
		text += " The filter leaves out " + english.Count(link.Omitted, "more claim") + "."
	}
	return text
}

func reach(documents []string, origins int) string {
	slices.Sort(documents)
	if articles := len(slices.Compact(documents)); articles > 1 {
		return english.Count(articles, "article") + ", " + english.Count(origins, "origin")
	}
	return "one article"
}

// MachineRead marks what nobody has confirmed.
const MachineRead = "machine-read"

// Review says who has checked a claim.
func Review(review graph.Review) string {
	if review == "" {
		return MachineRead
	}
	return string(review) + " by the analyst"
}

// LinkReview says who has checked a link. To confirm is to agree that a quote says so, and not that it is true.
func LinkReview(link graph.Link) string {
	switch {
	case !link.Confirmed:
		return MachineRead
	case slices.ContainsFunc(link.Claims, func(claim graph.Evidence) bool { return claim.Review != graph.Added }):
		if slices.ContainsFunc(link.Claims, func(claim graph.Evidence) bool { return claim.Review == "" }) {
			return "partly " + Review(graph.Confirmed)
		}
		return Review(graph.Confirmed)
	}
	return Review(graph.Added)
}
