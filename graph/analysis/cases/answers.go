package cases

import (
	"cmp"
	"context"
	"slices"

	"hearsay/graph"
	"hearsay/graph/analysis"
	"hearsay/graph/derive"
	"hearsay/graph/internal/index"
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
	teller, err := tellerAgainst(ctx, g, parties)
	if err != nil {
		return nil, err
	}
	return teller.answers(parties, links), nil
}

// tellerAgainst gives one that knows at least the cases of those of some parties that have an answer: the index, if it is at hand.
func tellerAgainst(ctx context.Context, g *derive.Graph, parties sets.Set) (*teller, error) {
	switch indexed, err := g.Indexed(ctx); {
	case err != nil:
		return nil, err
	case indexed:
		whole, err := g.Select(ctx, ofCases)
		return &teller{Selection: whole}, err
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
		return tellerOf(graph.Subgraph{}), nil
	}
	whole, err := linksAgainst(ctx, g, answering, graph.Filter{})
	return tellerOf(whole), err
}

var ofCases, _ = analysis.Only(graph.Filter{}, tellsOfCases)

// AnswersIn is Answers for a subgraph that has its claims, and the cases of its parties.
// A PROSECUTES link that no article ties to a case takes the answers of the party's only one.
func AnswersIn(sub graph.Subgraph) map[string][]Answer {
	t := tellerOf(sub)
	return t.answersIn(outlines(t.Selection, nil), sub.Links)
}

// answers looks only at the cases of those of some parties that have an answer.
func (t *teller) answers(parties sets.Set, links []graph.Link) map[string][]Answer {
	answering := make([]bool, len(t.Entities))
	for link := range t.Select(graph.Filter{Predicates: []graph.Predicate{graph.InvolvedIn}, Steps: answerSteps}).Links(index.Scope{Touching: sets.Sorted(parties)}) {
		answering[link.Subject] = parties[t.EntityID(link.Subject)]
	}
	if !slices.Contains(answering, true) {
		return nil
	}
	return t.answersIn(outlines(t.Selection, answering), links)
}

// answersIn tells only those of some cases that bear on the links, as a well-known party has many.
func (t *teller) answersIn(outlined []*outline, links []graph.Link) map[string][]Answer {
	asked, counts := map[index.LinkID]bool{}, map[int32]int{}
	for i := range links {
		asked[index.IDOf(links[i].ID)] = true
	}
	for _, c := range outlined {
		if c.own != nil {
			counts[c.party]++
		}
	}
	all, linkOf := make([]Case, len(outlined)), map[string]string{}
	for i, c := range outlined {
		bears := slices.ContainsFunc(c.parts, func(p part) bool { return asked[p.link.ID] }) || c.own != nil && (asked[c.own.ID] || counts[c.party] == 1)
		answered := c.own == nil
		if bears {
			c.eachClaim(t.Selection, func(claim *index.Claim) { answered = answered || isAnswer(claim.Act.Word()) })
		}
		if !bears || !answered {
			all[i] = Case{ID: t.EntityID(c.id), Party: t.EntityID(c.party)}
			continue
		}
		all[i] = t.tell(c)
		for i := range t.claims {
			if claim := &t.claims[i]; isAnswer(claim.Act) {
				linkOf[claim.ID] = claim.Link
			}
		}
	}
	slices.SortFunc(all, byReports)
	return answersOf(all, linkOf)
}

func answersOf(all []Case, linkOf map[string]string) map[string][]Answer {
	byParty := map[string][]Case{}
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
