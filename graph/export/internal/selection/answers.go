package selection

import (
	"context"
	"slices"

	"hearsay/graph"
	"hearsay/graph/derive"
)

// Charged is the party that a link tells of a charge or a penalty against, or empty.
func Charged(link graph.Link) string {
	if link.Family() != graph.Legal {
		return ""
	}
	return link.Wrongdoer()
}

// answered reports whether a link is a case with an answer or an outcome.
func answered(link graph.Link) bool {
	return slices.ContainsFunc(link.Acts, func(act graph.LinkAct) bool {
		step, _ := link.Predicate.Act(act.Act)
		return link.Predicate == graph.InvolvedIn && (step.Answer || step.Outcome)
	})
}

var involvement = []graph.Predicate{graph.InvolvedIn}

// answersOf returns the answered cases of some parties, whatever a filter says of dates, sources or steps.
func answersOf(ctx context.Context, g *derive.Graph, parties []string, filter graph.Filter) (graph.Subgraph, error) {
	if len(parties) == 0 {
		return graph.Subgraph{}, nil
	}
	filter = graph.Filter{Predicates: involvement, Confidence: min(filter.Confidence, graph.DefaultConfidence)}
	sub, err := g.Adjacent(ctx, parties, filter, 0)
	if err != nil {
		return sub, err
	}
	sub.Links = slices.DeleteFunc(sub.Links, func(link graph.Link) bool { return !answered(link) })
	return g.WithEvidence(ctx, sub, filter)
}

// answeredIn lists every answered case of a graph, without its claims.
func answeredIn(ctx context.Context, g *derive.Graph) Each[graph.Link] {
	return func(visit func(graph.Link) error) error {
		for page := (derive.Page{Limit: 500}); ; {
			sub, err := g.Links(ctx, graph.Filter{Predicates: involvement}, page)
			if err != nil {
				return err
			}
			if err := Of(sub.Links).where(answered)(visit); err != nil || sub.Next == "" {
				return err
			}
			page.Cursor = sub.Next
		}
	}
}
