package drafting

import (
	"slices"

	"hearsay/graph"
	"hearsay/graph/internal/query"
)

// targets returns the claim that a request names, or all those of its link.
func (s *drafter) targets(request Request) ([]graph.Evidence, error) {
	asked, missing := graph.EvidenceQuery{IDs: []string{request.Claim}}, graph.NotFoundf("there is no claim %q", request.Claim)
	switch {
	case request.Claim == "" && request.Link == "":
		return nil, graph.Invalidf("say which link or claim to %s", request.Kind)
	case request.Claim == "":
		asked, missing = graph.EvidenceQuery{Links: []string{request.Link}}, query.NoLink(request.Link)
	}
	claims, err := s.FindEvidence(asked)
	if err == nil && len(claims) == 0 {
		err = missing
	}
	return claims, err
}

func (s *drafter) review(request Request) (d graph.Decision, err error) {
	claims, err := s.targets(request)
	if err != nil {
		return d, err
	}
	what := "a claim that "
	if request.Claim == "" {
		what = "that "
	} else if claims[0].Stance == graph.Denied {
		what = "a denial that "
	}
	// To confirm a link vouches for the claims on show, not for the weak or rejected ones behind them.
	shown := slices.DeleteFunc(slices.Clone(claims), func(e graph.Evidence) bool { return !e.Counts(graph.DefaultConfidence) })
	if request.Kind == graph.Confirm && request.Claim == "" && len(shown) > 0 {
		claims = shown
	}
	if d.Claims, err = s.refer(claims, request); err != nil {
		return d, err
	}
	sentence, err := s.sentence(claims[0])
	d.Summary = map[graph.DecisionKind]string{graph.Confirm: "Confirmed ", graph.Reject: "Rejected "}[request.Kind] + what + sentence
	return d, err
}
