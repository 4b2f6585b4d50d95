package cases

import (
	"context"
	"slices"
	"strings"

	"hearsay/graph"
	"hearsay/graph/analysis"
	"hearsay/graph/derive"
	"hearsay/graph/internal/index"
)

// Page gives limit of the cases that List would with no bound on their number, after skipping some, and how many there are.
// It counts every case's articles in the index, and tells only those that may be on the page.
func Page(ctx context.Context, g *derive.Graph, entity string, filter graph.Filter, skip, limit int) (page []Case, total int, err error) {
	narrowed, some := analysis.Only(withEvents(filter), tellsOfCases)
	if !some {
		return nil, 0, filter.Validate()
	}
	chosen, err := g.Select(ctx, narrowed, entity)
	if err != nil {
		return nil, 0, err
	}
	wholeFilter, _ := analysis.Only(Whole(filter), tellsOfCases)
	whole := chosen.Select(wholeFilter)
	all := outlines(chosen, index.Of(entity), whole)
	if skip >= len(all) {
		return nil, len(all), nil
	}
	counts := make([]int, len(all))
	for i, c := range all {
		counts[i] = -c.documents
	}
	slices.Sort(counts)
	most, least := -counts[skip], -counts[min(len(all), skip+limit)-1]
	ahead, _ := slices.BinarySearch(counts, -most)
	for _, c := range all {
		if c.documents >= least && c.documents <= most {
			page = append(page, c.restored(whole).told())
		}
	}
	slices.SortFunc(page, byReports)
	return page[skip-ahead : min(len(page), skip-ahead+limit)], len(all), nil
}

// outline is a case as the index has it.
type outline struct {
	id, party int32
	parts     []part
	documents int
	passes    bool
}

// part is some claims of one link.
type part struct {
	link   *index.Link
	claims []index.Claim
	// places has each claim's among those that the link shows. It is nil for all.
	places []int
}

// partyTo is Party.
func partyTo(s *index.Selection, link *index.Link, shown []index.Claim) int32 {
	if link.Predicate != index.InvolvedIn {
		return link.Object
	}
	if figures := s.Figures(link, shown); figures.IsCase() {
		return link.Subject
	}
	return 0
}

// outlines is Gather over the whole of each party's links, for the cases that have a chosen claim.
func outlines(chosen *index.Selection, scope index.Scope, whole *index.Selection) (all []*outline) {
	// places numbers the parties from 1, by entity. Lists take the place of maps, as a large archive has many.
	places, byParty := make([]int32, len(chosen.Entities)), [][]*outline{nil}
	var passing []*index.Link
	for link, shown := range chosen.Links(scope) {
		if party := partyTo(chosen, link, shown); party != 0 {
			if passing = append(passing, link); places[party] == 0 {
				places[party], byParty = int32(len(byParty)), append(byParty, nil)
			}
		}
	}
	open := func(id, party int32) *outline {
		c := &outline{id: id, party: party}
		all, byParty[places[party]] = append(all, c), append(byParty[places[party]], c)
		return c
	}
	type prosecution struct {
		link   *index.Link
		passes bool
	}
	var prosecutions []prosecution
	for link, shown := range whole.Links(index.Scope{}) {
		passes := len(passing) > 0 && passing[0] == link // the whole has them all, in the same order
		if passes {
			passing = passing[1:]
		}
		switch party := partyTo(whole, link, shown); {
		case places[party] == 0:
		case link.Predicate == index.InvolvedIn:
			c := open(link.Object, party)
			c.parts, c.passes = []part{{link: link, claims: slices.Clone(shown)}}, passes
		default:
			prosecutions = append(prosecutions, prosecution{link, passes})
		}
	}
	for _, p := range prosecutions {
		link := p.link
		var passed []index.Claim
		if p.passes {
			passed = chosen.Show(link)
		}
		shown := whole.Show(link)
		for i := range shown {
			c := outlineOf(whole, &shown[i], byParty[places[link.Object]])
			if c == nil {
				c = open(link.Object, link.Object)
			}
			if len(c.parts) == 0 || c.parts[len(c.parts)-1].link != link {
				c.parts = append(c.parts, part{link: link})
			}
			last := &c.parts[len(c.parts)-1]
			last.claims, last.places = append(last.claims, shown[i]), append(last.places, i)
			if len(passed) > 0 && passed[0].Is(&shown[i]) { // they are in the same order
				c.passes, passed = true, passed[1:]
			}
		}
	}
	all = slices.DeleteFunc(all, func(c *outline) bool { return !c.passes })
	for _, c := range all {
		documents := whole.Scratch()
		for _, p := range c.parts {
			for i := range p.claims {
				documents.Add(p.claims[i].Document)
			}
		}
		c.documents = documents.Len()
	}
	return all
}

func (c *outline) has(wanted func(*index.Claim) bool) bool {
	for _, p := range c.parts {
		for i := range p.claims {
			if wanted(&p.claims[i]) {
				return true
			}
		}
	}
	return false
}

// outlineOf is caseOf.
func outlineOf(s *index.Selection, claim *index.Claim, candidates []*outline) *outline {
	matter := s.Details(claim).Matter
	for _, alike := range []func(*index.Claim) bool{
		func(other *index.Claim) bool { return other.Document == claim.Document },
		func(other *index.Claim) bool {
			return matter != "" && strings.EqualFold(s.Details(other).Matter, matter)
		},
		func(other *index.Claim) bool { return claim.Act != 0 && other.Act == claim.Act },
	} {
		for _, c := range candidates {
			if c.id != c.party && c.has(alike) {
				return c
			}
		}
	}
	if i := slices.IndexFunc(candidates, func(c *outline) bool { return c.id == c.party }); i >= 0 {
		return candidates[i]
	}
	return nil
}

// restored is the case with its claims, not yet told.
func (c *outline) restored(whole *index.Selection) Case {
	count := 0
	for _, p := range c.parts {
		count += len(p.claims)
	}
	restored := Case{ID: whole.Entities[c.id].ID, Party: whole.Entities[c.party].ID, claims: make([]graph.Evidence, 0, count)}
	for _, p := range c.parts {
		restored.claims = whole.AppendEvidence(restored.claims, p.link, whole.Show(p.link), p.places)
	}
	return restored
}
