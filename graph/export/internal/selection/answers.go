package selection

import (
	"context"
	"slices"

	"hearsay/graph"
	"hearsay/graph/derive"
	"hearsay/graph/internal/sets"
)

// Charged is the party that a link tells of a charge or a penalty against, or of wrongdoing by. It is empty for a mere accusation.
func Charged(link graph.Link) string {
	if party := link.Wrongdoer(); party == link.Subject || link.Family() == graph.Legal {
		return party
	}
	return ""
}

// Answered reports whether a link is a case with an answer or an outcome.
func Answered(link graph.Link) bool {
	return slices.ContainsFunc(link.Acts, func(act graph.LinkAct) bool {
		step, _ := link.Predicate.Act(act.Act)
		return link.Predicate == graph.InvolvedIn && (step.Answer || step.Outcome)
	})
}

var involvement = []graph.Predicate{graph.InvolvedIn}

// casesOf returns the answered cases of some parties, and every case of some others, whatever a filter says of dates, sources or steps.
func casesOf(ctx context.Context, g *derive.Graph, charged, shown sets.Set, asked graph.Filter) (graph.Subgraph, error) {
	parties := slices.Concat(sets.Sorted(charged), sets.Sorted(shown))
	if len(parties) == 0 {
		return graph.Subgraph{}, nil
	}
	filter := graph.Filter{Predicates: involvement, Confidence: min(asked.Confidence, graph.DefaultConfidence)}
	sub, err := g.Adjacent(ctx, parties, filter, 0)
	if err != nil {
		return sub, err
	}
	sub.Links = slices.DeleteFunc(sub.Links, func(link graph.Link) bool {
		wanted := charged[link.Subject] && Answered(link) || shown[link.Subject] && link.Role == graph.Accused
		return !wanted
	})
	if sub, err = g.WithEvidence(ctx, sub, filter); asked.Confirmed {
		for i, link := range sub.Links {
			sub.Links[i] = withoutUncheckedSteps(link)
		}
		sub.Links = slices.DeleteFunc(sub.Links, func(link graph.Link) bool { return len(link.Claims) == 0 })
	}
	return sub, err
}

// withoutUncheckedSteps keeps of a case what the analyst confirmed, and all that speaks for the party.
func withoutUncheckedSteps(link graph.Link) graph.Link {
	all := len(link.Claims)
	link.Claims = slices.DeleteFunc(slices.Clone(link.Claims), func(claim graph.Evidence) bool {
		return !claim.Review.ByAnalyst() && !claim.Answers() && claim.Stance != graph.Denied
	})
	lacks := func(has func(graph.Evidence) bool) bool { return !slices.ContainsFunc(link.Claims, has) }
	link.Omitted += all - len(link.Claims)
	link.Acts = slices.DeleteFunc(slices.Clone(link.Acts), func(act graph.LinkAct) bool {
		return lacks(func(claim graph.Evidence) bool { return claim.Act == act.Act })
	})
	link.Amounts = slices.DeleteFunc(slices.Clone(link.Amounts), func(amount graph.Amount) bool {
		return lacks(func(claim graph.Evidence) bool { return claim.Amount == amount })
	})
	link.Matters = slices.DeleteFunc(slices.Clone(link.Matters), func(matter string) bool {
		return lacks(func(claim graph.Evidence) bool { return claim.Matter == matter })
	})
	link.Quotes = slices.DeleteFunc(slices.Clone(link.Quotes), func(quote string) bool {
		return lacks(func(claim graph.Evidence) bool { return claim.Quote == quote })
	})
	return link
}

// answeredIn lists every answered case of a graph, without its claims.
func answeredIn(ctx context.Context, g *derive.Graph) Each[graph.Link] {
	return func(visit func(graph.Link) error) error {
		for page := (derive.Page{Limit: 500}); ; {
			sub, err := g.Links(ctx, graph.Filter{Predicates: involvement}, page)
			if err != nil {
				return err
			}
			if err := Of(sub.Links).where(Answered)(visit); err != nil || sub.Next == "" {
				return err
			}
			page.Cursor = sub.Next
		}
	}
}
