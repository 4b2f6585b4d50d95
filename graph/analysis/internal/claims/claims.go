// Package claims sums up a handful of a link's claims: those of one step, one sum or one side.
package claims

import (
	"cmp"
	"slices"
	"strings"

	"hearsay/graph"
	"hearsay/graph/internal/lists"
	"hearsay/graph/internal/sets"
)

// Sides parts assertions from denials. The lists must not be changed, as they may be parts of the one given.
func Sides(claims []graph.Evidence) (assertions, denials []graph.Evidence) {
	first, sorted := 0, true
	for i := range claims {
		if claims[i].Stance == graph.Denied {
			first, sorted = first+1, sorted && i == first
		}
	}
	if sorted { // as a link has them
		return slices.Clip(claims[first:]), slices.Clip(claims[:first])
	}
	for _, claim := range claims {
		if claim.Stance == graph.Denied {
			denials = append(denials, claim)
		} else {
			assertions = append(assertions, claim)
		}
	}
	return assertions, denials
}

var stances = graph.Stances()

// Status is that of a link with these claims alone. There must be one.
func Status(claims []graph.Evidence) graph.Status {
	best, denied := claims[0].Stance, false
	for i := range claims {
		stance := claims[i].Stance
		if denied = denied || stance == graph.Denied; stance != best && slices.Index(stances, stance) < slices.Index(stances, best) {
			best = stance
		}
	}
	if denied && best != graph.Denied {
		return graph.StatusContested
	}
	return graph.Status(best)
}

// better puts first the firmest stance, then what the analyst checked, an original before its repeats, and the surest.
func better(a, b *graph.Evidence) int {
	switch {
	case a.Stance != b.Stance:
		return slices.Index(stances, a.Stance) - slices.Index(stances, b.Stance)
	case a.Review != b.Review:
		return strings.Compare(string(b.Review), string(a.Review))
	case (a.Repeats == "") != (b.Repeats == ""):
		return len(a.Repeats) - len(b.Repeats)
	case a.Confidence != b.Confidence:
		return cmp.Compare(b.Confidence, a.Confidence)
	}
	return strings.Compare(a.ID, b.ID)
}

func pointers(claims []graph.Evidence) []*graph.Evidence {
	all := make([]*graph.Evidence, len(claims))
	for i := range claims {
		all[i] = &claims[i]
	}
	return all
}

// InOrder points at the claims, the best first. They are too large to be worth moving.
func InOrder(claims []graph.Evidence) []*graph.Evidence {
	order := pointers(claims)
	slices.SortFunc(order, better)
	return order
}

// Best lists the best of some claims, if there is any.
func Best(claims []graph.Evidence) []graph.Evidence {
	if len(claims) == 0 {
		return nil
	}
	return []graph.Evidence{*slices.MinFunc(pointers(claims), better)}
}

// BestFirst returns a sorted copy.
func BestFirst(claims []graph.Evidence) []graph.Evidence {
	return lists.Map(InOrder(claims), func(claim *graph.Evidence) graph.Evidence { return *claim })
}

// IDs lists the claims' ids, the best first.
func IDs(claims []graph.Evidence) []string {
	return lists.Map(InOrder(claims), func(claim *graph.Evidence) string { return claim.ID })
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
func Earliest(claims []graph.Evidence, field func(graph.Evidence) string) (date string) {
	for i := range claims {
		date = graph.EarlierDate(date, field(claims[i]))
	}
	return date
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
