package scope

import (
	"cmp"
	"context"
	"math"
	"slices"
	"strings"

	"hearsay/graph"
	"hearsay/graph/analysis"
	"hearsay/graph/analysis/internal/first"
	"hearsay/graph/analysis/weight"
	"hearsay/graph/derive"
	"hearsay/graph/internal/index"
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

// ToCheck lists the links that pass a filter and that the analyst has not confirmed, the most harmful first. It is always complete.
func ToCheck(ctx context.Context, g *derive.Graph, filter graph.Filter) (queue []Unchecked, complete bool, err error) {
	queue, _, err = NextToCheck(ctx, g, filter, Unchecked{Harm: math.MaxInt}, math.MaxInt)
	return queue, true, err
}

// NextToCheck gives up to limit links of ToCheck's queue, from a place in it on, and the length of the whole queue.
func NextToCheck(ctx context.Context, g *derive.Graph, filter graph.Filter, from Unchecked, limit int) (next []Unchecked, total int, err error) {
	s, err := g.Select(ctx, filter)
	if err != nil {
		return nil, 0, err
	}
	type waiting struct {
		link *index.Link
		harm int
	}
	scale, best := weight.NewScale(s), first.New(limit, func(a, b *waiting) int {
		if a.harm != b.harm {
			return b.harm - a.harm
		}
		return a.link.ID.Compare(&b.link.ID)
	})
	var w waiting
	for link, shown := range s.Links(index.Scope{}) {
		if figures := s.Figures(link, shown); !figures.Confirmed && !figures.OnlyImported {
			w, total = waiting{link, int(1000 * scale.Harm(link, &figures))}, total+1
			if w.harm < from.Harm || w.harm == from.Harm && link.ID.String() >= from.Link {
				best.Add(&w)
			}
		}
	}
	for _, w := range best.From(0) {
		next = append(next, Unchecked{w.link.ID.String(), w.harm})
	}
	return next, total, nil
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
