// Package claims sums up a handful of a link's claims: those of one step, one sum or one side.
package claims

import (
	"cmp"
	"slices"
	"strings"

	"hearsay/graph"
	"hearsay/graph/internal/sets"
)

// Sides parts assertions from denials.
func Sides(claims []graph.Evidence) (assertions, denials []graph.Evidence) {
	for _, claim := range claims {
		if claim.Stance == graph.Denied {
			denials = append(denials, claim)
		} else {
			assertions = append(assertions, claim)
		}
	}
	return assertions, denials
}

func firmness(claim graph.Evidence) int { return slices.Index(graph.Stances(), claim.Stance) }

// Status is that of a link with these claims alone. There must be one.
func Status(claims []graph.Evidence) graph.Status {
	if assertions, denials := Sides(claims); len(assertions) > 0 && len(denials) > 0 {
		return graph.StatusContested
	}
	return graph.Status(BestFirst(claims)[0].Stance)
}

// BestFirst returns a sorted copy: the firmest stance, then what the analyst checked, an original before its repeats, and the surest.
func BestFirst(claims []graph.Evidence) []graph.Evidence {
	return slices.SortedFunc(slices.Values(claims), func(a, b graph.Evidence) int {
		return cmp.Or(firmness(a)-firmness(b), strings.Compare(string(b.Review), string(a.Review)), min(len(a.Repeats), 1)-min(len(b.Repeats), 1),
			cmp.Compare(b.Confidence, a.Confidence), strings.Compare(a.ID, b.ID))
	})
}

// IDs lists the claims' ids, the best first.
func IDs(claims []graph.Evidence) []string {
	ids := make([]string, len(claims))
	for i, claim := range BestFirst(claims) {
		ids[i] = claim.ID
	}
	return ids
}

// Origin is shared by the claims of a link that go back to one report.
func Origin(claim graph.Evidence) string { return cmp.Or(claim.Origin, claim.Report, claim.Document) }

// Origins counts the independent reports behind claims of one link. The analyst's own word is no report.
func Origins(claims []graph.Evidence) int {
	return len(slices.DeleteFunc(Distinct(claims, Origin), func(origin string) bool { return origin == graph.AnalystDocument }))
}

// Distinct lists the values that a field has, the commonest first, without the empty one.
func Distinct(claims []graph.Evidence, field func(graph.Evidence) string) []string {
	counts := map[string]int{}
	for _, claim := range claims {
		counts[field(claim)]++
	}
	delete(counts, "")
	values := sets.Sorted(counts)
	slices.SortStableFunc(values, func(a, b string) int { return counts[b] - counts[a] })
	return values
}

// Earliest is the first date that a field has, or empty.
func Earliest(claims []graph.Evidence, field func(graph.Evidence) string) string {
	if dates := Distinct(claims, field); len(dates) > 0 {
		return slices.Min(dates)
	}
	return ""
}

// Date is when the claim's own sentence says that it happened.
func Date(claim graph.Evidence) string { return claim.Date }

// Published is the date of the claim's article.
func Published(claim graph.Evidence) string { return claim.Published }

// Document is the id of the claim's article.
func Document(claim graph.Evidence) string { return claim.Document }

// Source is the id of whom the claim credits, or empty.
func Source(claim graph.Evidence) string {
	if claim.Source == nil {
		return ""
	}
	return *claim.Source
}
