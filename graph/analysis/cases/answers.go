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
	switch indexed, err := g.Indexed(ctx); {
	case err != nil:
		return nil, err
	case indexed:
		return indexedAnswers(ctx, g, parties, links)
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

// indexedAnswers tells only the cases that bear on the links, as a well-known party has many.
func indexedAnswers(ctx context.Context, g *derive.Graph, parties sets.Set, links []graph.Link) (map[string][]Answer, error) {
	filter, _ := analysis.Only(graph.Filter{}, tellsOfCases)
	whole, err := g.Select(ctx, filter)
	if err != nil {
		return nil, err
	}
	answering := sets.Set{}
	for link := range whole.Select(graph.Filter{Predicates: []graph.Predicate{graph.InvolvedIn}, Steps: answerSteps}).Links(index.Scope{Touching: sets.Sorted(parties)}) {
		if party := whole.Entities[link.Subject].ID; parties[party] {
			answering.Add(party)
		}
	}
	if len(answering) == 0 {
		return nil, nil
	}
	chosen := whole.Select(filter)
	chosen.Also = func(link *index.Link, shown []index.Claim) bool {
		return answering[whole.Entities[whole.Party(link, shown)].ID]
	}
	asked, counts := map[index.LinkID]bool{}, map[int32]int{}
	for i := range links {
		asked[index.IDOf(links[i].ID)] = true
	}
	outlined := outlines(chosen, index.Scope{Touching: sets.Sorted(answering)}, whole)
	for _, c := range outlined {
		if c.own != nil {
			counts[c.party]++
		}
	}
	all, linkOf, teller := make([]Case, len(outlined)), map[string]string{}, &teller{Selection: whole}
	for i, c := range outlined {
		answered := false
		c.eachClaim(whole, func(claim *index.Claim) { answered = answered || isAnswer(claim.Act.Word()) })
		bears := slices.ContainsFunc(c.parts, func(p part) bool { return asked[p.link.ID] }) || c.own != nil && (asked[c.own.ID] || counts[c.party] == 1)
		if !bears || !answered && c.own != nil {
			all[i] = Case{ID: whole.Entities[c.id].ID, Party: whole.Entities[c.party].ID}
			continue
		}
		all[i] = teller.restored(c)
		noteAnswers(linkOf, teller.claims, func(claim *graph.Evidence) string { return claim.Link })
	}
	slices.SortFunc(all, byReports)
	return answersOf(all, linkOf), nil
}

// noteAnswers notes the link of each claim that is an answer, by the claim's id.
func noteAnswers(linkOf map[string]string, claims []graph.Evidence, link func(*graph.Evidence) string) {
	for i := range claims {
		if claim := &claims[i]; isAnswer(claim.Act) {
			linkOf[claim.ID] = link(claim)
		}
	}
}

// AnswersIn is Answers for a subgraph that has its claims, and the cases of its parties.
// A PROSECUTES link that no article ties to a case takes the answers of the party's only one.
func AnswersIn(sub graph.Subgraph) map[string][]Answer {
	linkOf := map[string]string{}
	for _, link := range sub.Links {
		noteAnswers(linkOf, link.Claims, func(*graph.Evidence) string { return link.ID })
	}
	return answersOf(Gather(sub), linkOf)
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
