package scope

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"hearsay/graph"
	"hearsay/graph/analysis"
	"hearsay/graph/analysis/weight"
	"hearsay/graph/derive"
	"hearsay/graph/wording"
)

// Unchecked is a link that waits for review.
type Unchecked struct {
	Link string
	// Harm is weight.Harm in thousandths.
	Harm int
}

// Compare puts the more harmful first.
func (u Unchecked) Compare(other Unchecked) int {
	return cmp.Or(other.Harm-u.Harm, strings.Compare(u.Link, other.Link))
}

// ToCheck lists the links that pass a filter and that the analyst has not confirmed, the most harmful first.
func ToCheck(ctx context.Context, g *derive.Graph, filter graph.Filter) (queue []Unchecked, complete bool, err error) {
	sub, complete, err := analysis.Strongest(ctx, g, filter, analysis.SurveyedLinks)
	names := wording.NamesIn(sub)
	for _, link := range sub.Links {
		if !link.Confirmed && !link.OnlyImported() {
			queue = append(queue, Unchecked{link.ID, int(1000 * weight.Harm(link, names))})
		}
	}
	slices.SortFunc(queue, Unchecked.Compare)
	return queue, complete, err
}

// Rejected returns the links that have a rejected claim that would pass a filter, with those claims alone.
// Statuses, origins and confidence are not asked, since a rejected claim has no part in them.
func Rejected(ctx context.Context, g *derive.Graph, filter graph.Filter) (all graph.Subgraph, err error) {
	chosen, err := chooser(ctx, g, filter)
	for page := (derive.Page{Limit: 1000}); err == nil; {
		var sub graph.Subgraph
		sub, err = g.Rejected(ctx, page)
		names := wording.NamesIn(sub)
		sub.Links = slices.DeleteFunc(sub.Links, func(link graph.Link) bool {
			return !allows(filter.Types, names(link.Subject).Type) || !allows(filter.Types, names(link.Object).Type) ||
				!slices.ContainsFunc(link.Claims, func(claim graph.Evidence) bool { return chosen(claim) && ofKind(claim, filter) })
		})
		all = analysis.Join(all, sub)
		if page.Cursor = sub.Next; page.Cursor == "" {
			break
		}
	}
	return all, err
}

func ofKind(claim graph.Evidence, filter graph.Filter) bool {
	return allows(filter.Predicates, claim.Predicate) && allows(filter.Stances, claim.Stance) &&
		allows(slices.Concat(filter.Acts, filter.Steps), claim.Act) && analysis.HasAmount(filter, claim.Amount)
}

func allows[T comparable](choices []T, value T) bool {
	return len(choices) == 0 || slices.Contains(choices, value)
}
