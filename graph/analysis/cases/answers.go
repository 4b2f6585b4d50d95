package cases

import (
	"cmp"
	"context"
	"slices"

	"hearsay/graph"
	"hearsay/graph/derive"
	"hearsay/graph/internal/sets"
)

// Answer is a party's denial of the wrongdoing, or its clearing.
type Answer struct {
	Act graph.Act `json:"act"`
	// Phrase follows the party's name.
	Phrase string `json:"phrase"`
	// Date is the answer's own, or else that of its first report.
	Date string `json:"date,omitempty"`
	// Link and Claim are the ids of its best evidence.
	Link  string `json:"link"`
	Claim string `json:"claim"`
}

// Answers gives, by link id, the answers to those of some links that tell of a step against a party.
// It takes no filter, since a charge is never shown without them.
func Answers(ctx context.Context, g *derive.Graph, links []graph.Link) (map[string][]Answer, error) {
	parties := sets.Set{}
	for _, link := range links {
		parties.Add(Party(link))
	}
	if delete(parties, ""); len(parties) == 0 {
		return nil, nil
	}
	// Few parties have an answer, and only theirs are worth loading claims for.
	theirs, err := g.Adjacent(ctx, sets.Sorted(parties), graph.Filter{Steps: answerSteps}, 0)
	if err != nil {
		return nil, err
	}
	answering := sets.Set{}
	for _, link := range theirs.Links {
		if parties[link.Subject] {
			answering.Add(link.Subject)
		}
	}
	if len(answering) == 0 {
		return nil, nil
	}
	whole, err := linksAgainst(ctx, g, answering, graph.Filter{})
	return AnswersIn(whole), err
}

// AnswersIn is Answers for a subgraph that has its claims, and the cases of its parties.
// A PROSECUTES link that no article ties to a case takes the answers of the party's only one.
func AnswersIn(sub graph.Subgraph) map[string][]Answer {
	linkOf := map[string]string{}
	for _, link := range sub.Links {
		for i := range link.Claims {
			if claim := &link.Claims[i]; isAnswer(claim.Act) {
				linkOf[claim.ID] = link.ID
			}
		}
	}
	all, byParty := Gather(sub), map[string][]Case{}
	for _, c := range all {
		if c.ID != c.Party {
			byParty[c.Party] = append(byParty[c.Party], c)
		}
	}
	answers := map[string][]Answer{}
	for _, c := range all {
		steps := c.Steps
		if c.ID == c.Party && len(byParty[c.Party]) == 1 {
			steps = byParty[c.Party][0].Steps
		}
		for _, step := range steps {
			if !isAnswer(step.Act) || step.Status == graph.StatusDenied {
				continue
			}
			answer := Answer{step.Act, step.Phrase, cmp.Or(step.Date, step.Reported), linkOf[step.Claims[0]], step.Claims[0]}
			for _, link := range c.Links {
				if !slices.Contains(answers[link], answer) {
					answers[link] = append(answers[link], answer)
				}
			}
		}
	}
	return answers
}
