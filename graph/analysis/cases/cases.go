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
	"hearsay/graph/internal/cases"
	"hearsay/graph/internal/index"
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
}

// IsCase reports whether a link joins a party to its case.
func IsCase(link graph.Link) bool { return partyEnd(&link) == graph.SubjectEnd }

func partyEnd(link *graph.Link) graph.End {
	return cases.PartyEnd(link.Predicate, link.Role, len(link.Acts) > 0)
}

// Party is whom a link tells of a step against, or empty.
func Party(link graph.Link) string {
	switch partyEnd(&link) {
	case graph.SubjectEnd:
		return link.Subject
	case graph.ObjectEnd:
		return link.Object
	}
	return ""
}

// Gather finds the cases in a subgraph that has its claims: the most reported first, then the latest.
// A PROSECUTES claim joins the party's case that its article tells of, or that has its step, and names who took that step.
func Gather(sub graph.Subgraph) []Case {
	teller := tellerOf(sub)
	found := append([]Case{}, lists.Map(outlines(teller.Selection, nil), teller.tell)...)
	slices.SortFunc(found, byReports)
	return found
}

func byReports(a, b Case) int {
	if order := cmp.Or(b.Documents-a.Documents, len(b.Steps)-len(a.Steps)); order != 0 {
		return order
	}
	return cmp.Or(strings.Compare(b.latest(), a.latest()), strings.Compare(a.ID+a.Party, b.ID+b.Party))
}

// teller words cases one by one. Claims are large, so it uses the same room for those of each.
type teller struct {
	*index.Selection
	// mirror is set when the selection is one, and then has the claims.
	mirror         *index.Mirror
	claims, sorted []graph.Evidence
}

// tellerOf tells the cases of a subgraph that has its claims.
func tellerOf(sub graph.Subgraph) *teller {
	mirror := index.MirrorOf(graph.Subgraph{Links: lists.Filter(sub.Links, func(link graph.Link) bool { return Party(link) != "" })})
	return &teller{Selection: mirror.Selection, mirror: mirror}
}

// load puts a case's claims at hand.
func (t *teller) load(c *outline) {
	if t.claims = t.claims[:0]; t.mirror != nil {
		c.eachClaim(t.Selection, func(claim *index.Claim) { t.claims = append(t.claims, *t.mirror.Claim(claim)) })
		return
	}
	if c.own != nil {
		t.claims = t.AppendEvidence(t.claims, c.own, t.Show(c.own), nil)
	}
	for _, p := range c.parts {
		t.claims = t.AppendEvidence(t.claims, p.link, t.Show(p.link), p.places)
	}
}

// tell words a case, and leaves its claims at hand.
func (t *teller) tell(c *outline) Case {
	t.load(c)
	t.sorted = slices.Grow(t.sorted[:0], len(t.claims))
	found := Case{
		ID: t.EntityID(c.id), Party: t.EntityID(c.party), Documents: c.documents, Steps: stepsOf(t.claims, t.sorted),
		Matters: claims.Distinct(t.claims, assertedMatter), Links: claims.Distinct(t.claims, func(claim graph.Evidence) string { return claim.Link }),
	}
	found.Standing, found.Answer = standing(found.Steps)
	return found
}

func assertedMatter(claim graph.Evidence) string {
	if claim.Stance == graph.Denied {
		return ""
	}
	return claim.Matter
}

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
