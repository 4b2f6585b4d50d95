// Package cases puts each party's steps in order, from accusation to acquittal, with the matter and the party's answer.
package cases

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"hearsay/graph"
	"hearsay/graph/analysis"
	"hearsay/graph/analysis/internal/claims"
	"hearsay/graph/derive"
	"hearsay/graph/internal/lists"
	"hearsay/graph/internal/sets"
)

// Case is a party's steps in one matter.
type Case struct {
	// ID is the case's entity, or the party where only PROSECUTES links tell of it.
	ID    string `json:"id"`
	Party string `json:"party"`
	// Matters has the commonest first.
	Matters []string `json:"matters"`
	Steps   []Step   `json:"steps"`
	// Standing is the latest step against the party, with their answers: "was charged; denied wrongdoing".
	Standing string `json:"standing"`
	// Answer is the latest answer that still stands, if any.
	Answer    graph.Act `json:"answer,omitempty"`
	Links     []string  `json:"links"`
	Documents int       `json:"documents"`

	claims []graph.Evidence
}

// IsCase reports whether a link joins a party to its case.
func IsCase(link graph.Link) bool {
	return link.Predicate == graph.InvolvedIn && (link.Role == graph.Accused || len(link.Acts) > 0)
}

// Party is whom a link tells of a step against, or empty.
func Party(link graph.Link) string {
	switch {
	case IsCase(link):
		return link.Subject
	case link.Predicate == graph.Prosecutes:
		return link.Object
	}
	return ""
}

// Gather finds the cases in a subgraph that has its claims: the most reported first, then the latest.
// A PROSECUTES claim joins the party's case that its article tells of, or that has its step, and names who took that step.
func Gather(sub graph.Subgraph) []Case {
	var all []*Case
	byParty := map[string][]*Case{}
	open := func(id, party string) *Case {
		c := &Case{ID: id, Party: party}
		all, byParty[party] = append(all, c), append(byParty[party], c)
		return c
	}
	for _, link := range sub.Links {
		if IsCase(link) && len(link.Claims) > 0 {
			open(link.Object, link.Subject).claims = slices.Clip(link.Claims)
		}
	}
	for _, link := range sub.Links {
		if link.Predicate != graph.Prosecutes {
			continue
		}
		for _, claim := range link.Claims {
			c := caseOf(claim, byParty[link.Object])
			if c == nil {
				c = open(link.Object, link.Object)
			}
			c.claims = append(c.claims, claim)
		}
	}
	found := make([]Case, len(all))
	for i, c := range all {
		found[i] = c.told()
	}
	slices.SortFunc(found, byReports)
	return found
}

func byReports(a, b Case) int {
	if order := cmp.Or(b.Documents-a.Documents, len(b.Steps)-len(a.Steps)); order != 0 {
		return order
	}
	return cmp.Or(strings.Compare(b.latest(), a.latest()), strings.Compare(a.ID+a.Party, b.ID+b.Party))
}

func caseOf(claim graph.Evidence, candidates []*Case) *Case {
	for _, alike := range []func(*graph.Evidence) bool{
		func(other *graph.Evidence) bool { return other.Document == claim.Document },
		func(other *graph.Evidence) bool {
			return claim.Matter != "" && strings.EqualFold(other.Matter, claim.Matter)
		},
		func(other *graph.Evidence) bool { return claim.Act != "" && other.Act == claim.Act },
	} {
		for _, c := range candidates {
			for i := 0; i < len(c.claims) && c.ID != c.Party; i++ {
				if alike(&c.claims[i]) {
					return c
				}
			}
		}
	}
	if i := slices.IndexFunc(candidates, func(c *Case) bool { return c.ID == c.Party }); i >= 0 {
		return candidates[i]
	}
	return nil
}

// told fills in what follows from the case's claims, and lets go of them.
func (c Case) told() Case {
	assertions, _ := claims.Sides(c.claims)
	c.Matters = claims.Distinct(assertions, matter)
	c.Links = claims.Distinct(c.claims, func(claim graph.Evidence) string { return claim.Link })
	c.Documents = len(sets.Of(lists.Map(c.claims, claims.Document)...))
	c.Steps, c.claims = stepsOf(c.claims), nil
	c.Standing, c.Answer = standing(c.Steps)
	return c
}

func matter(claim graph.Evidence) string { return claim.Matter }

func (c Case) latest() (date string) {
	for _, step := range c.Steps {
		date = max(date, cmp.Or(step.Date, step.Reported))
	}
	return date
}

func tellsOfCases(d graph.Definition) bool {
	return d.Predicate == graph.InvolvedIn || d.Predicate == graph.Prosecutes
}

// List finds the cases that have a link that passes a filter: all, or those against or brought by one entity.
// Each keeps all its steps, so that no filter parts a charge from its answer.
func List(ctx context.Context, g *derive.Graph, entity string, filter graph.Filter) (found []Case, complete bool, err error) {
	chosen, complete, err := analysis.Gather(ctx, g, entity, withEvents(filter), tellsOfCases)
	if err != nil {
		return nil, false, err
	}
	parties, passing := sets.Set{}, sets.Set{}
	for _, link := range chosen.Links {
		if party := Party(link); party != "" {
			parties.Add(party)
			passing.Add(claims.IDs(link.Claims)...)
		}
	}
	whole, err := linksAgainst(ctx, g, parties, Whole(filter))
	passes := func(step Step) bool {
		return slices.ContainsFunc(step.Claims, func(id string) bool { return passing[id] })
	}
	return slices.DeleteFunc(Gather(whole), func(c Case) bool { return !slices.ContainsFunc(c.Steps, passes) }), complete, err
}

// withEvents lets a filter's types pass the link between a party and its case.
func withEvents(filter graph.Filter) graph.Filter {
	if len(filter.Types) > 0 {
		filter.Types = append(slices.Clone(filter.Types), graph.Event)
	}
	return filter
}

// Whole is the filter under which a chosen case shows its steps: only a lowered confidence is kept.
func Whole(filter graph.Filter) graph.Filter {
	return graph.Filter{Confidence: min(filter.Confidence, graph.DefaultConfidence)}
}

// linksAgainst loads the links that tell of some parties' cases, with their claims.
func linksAgainst(ctx context.Context, g *derive.Graph, parties sets.Set, filter graph.Filter) (graph.Subgraph, error) {
	filter, _ = analysis.Only(filter, tellsOfCases)
	sub, err := g.Adjacent(ctx, sets.Sorted(parties), filter, 0)
	if err != nil {
		return sub, err
	}
	sub.Links = slices.DeleteFunc(sub.Links, func(link graph.Link) bool { return !parties[Party(link)] })
	return g.WithEvidence(ctx, sub, filter)
}
