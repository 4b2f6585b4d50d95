// Package report tells a selection as an editor would want it: the figure and the main findings on one
// page, then the detail, then the quotes. It gives blocks, which each format sets in its own way.
package report

import (
	"cmp"
	"slices"
	"strings"

	"hearsay/graph"
	"hearsay/graph/analysis/cases"
	"hearsay/graph/analysis/weight"
	"hearsay/graph/export/internal/selection"
	"hearsay/graph/internal/english"
	"hearsay/graph/internal/sets"
	"hearsay/graph/wording"
)

// A report is written from so many of the weightiest deeds, as much background, and so many claims of a kind for each.
const (
	mostWeighed = 1000
	mostAlike   = 12
)

// aside is what a link weighs, beside one of the entity that a report is about.
const aside = 0.3

// entry is a link, with what was worked out before its claims were thinned. They have the best quote first.
type entry struct {
	graph.Link
	weight          float64
	support, review string
	// reported is the date of the first article that asserts it.
	reported string
	// echo is set on a part in an event that a direct link tells of too: the killing of B, where A killed B.
	echo bool
}

// Report holds what a selection's report and figures are made from.
type Report struct {
	selection *selection.Selection
	index     *selection.Index
	// entries have the weightiest first or, from a table, its order.
	entries []*entry
	byID    map[string]*entry
	claims  map[string]*graph.Evidence
	cases   []cases.Case
	casesOf map[string][]cases.Case
	// outlets has that of each cited article, which a claim may know from the text when the document does not.
	outlets map[string]string
	// headlines has those that were looked for in the text of an article without a title.
	headlines map[string]string
	// lists holds those whose rows are cited.
	lists sets.Set
	// denied holds those whose wrongdoing some claim denies.
	denied                   sets.Set
	links, confirmed, quotes int
}

// New reads a selection's links once.
func New(s *selection.Selection) (*Report, error) {
	index, err := s.Index()
	if err != nil {
		return nil, err
	}
	r := &Report{
		selection: s, index: index, byID: map[string]*entry{}, claims: map[string]*graph.Evidence{},
		casesOf: map[string][]cases.Case{}, outlets: map[string]string{}, headlines: map[string]string{}, denied: sets.Set{}, lists: sets.Set{},
	}
	if err := s.Links(r.add); err != nil {
		return nil, err
	}
	r.keepWeightiest()
	for _, e := range r.entries {
		r.byID[e.ID] = e
		for i, claim := range e.Claims {
			r.claims[claim.ID] = &e.Claims[i]
		}
	}
	r.cases = cases.Gather(r.subgraph(r.entries))
	for _, c := range r.cases {
		r.casesOf[c.Party] = append(r.casesOf[c.Party], c)
	}
	r.findEchoes()
	return r, nil
}

func (r *Report) add(link graph.Link) error {
	if len(link.Claims) == 0 {
		return nil
	}
	e := &entry{Link: link, weight: weight.Of(link), support: wording.Support(link), review: wording.LinkReview(link)}
	if r.selection.Around && !slices.ContainsFunc(r.selection.Asked, func(asked graph.Entity) bool { return asked.ID == link.Subject || asked.ID == link.Object }) {
		e.weight *= aside
	}
	// A case that is only an accusation and its answer says less than the deed that is alleged.
	proceeds := func(step graph.LinkAct) bool { return step.Act != graph.ActAccused && step.Act != graph.ActDisputed }
	if cases.IsCase(link) && !slices.ContainsFunc(link.Acts, proceeds) {
		e.weight *= aside
	}
	for _, claim := range link.Claims {
		if _, met := r.outlets[claim.Document]; !met && claim.Document != graph.AnalystDocument && !graph.IsRow(claim.Document) {
			r.outlets[claim.Document] = claim.Outlet
		}
		if graph.IsRow(claim.Document) {
			r.lists.Add(r.index.Document(claim.Document).List)
		}
		if !denial(claim) || link.Status == graph.StatusDenied {
			e.reported = graph.EarlierDate(e.reported, claim.Published)
		}
	}
	if link.Stances[graph.Denied] > 0 {
		r.denied.Add(selection.Charged(link))
	}
	if r.links, r.quotes = r.links+1, r.quotes+len(link.Claims); link.Confirmed {
		r.confirmed++
	}
	e.Claims, e.State = thinned(r.bestFirst(link.Claims)), ""
	if r.entries = append(r.entries, e); r.links%(2*mostWeighed) == 0 {
		r.keepWeightiest()
	}
	return nil
}

// thinned keeps the first few claims of each act, figure and side.
func thinned(claims []graph.Evidence) (kept []graph.Evidence) {
	type kind struct {
		act           graph.Act
		amount, share float64
		denial        bool
	}
	counts := map[kind]int{}
	for _, claim := range claims {
		key := kind{claim.Act, claim.Amount.Value, claim.Share, denial(claim)}
		if counts[key]++; counts[key] <= mostAlike {
			kept = append(kept, claim)
		}
	}
	return slices.Clone(kept)
}

// keepWeightiest bounds the memory that a report needs. It keeps every answer to a charge, and every row of a table.
func (r *Report) keepWeightiest() {
	if r.selection.Listed() {
		return
	}
	slices.SortFunc(r.entries, func(a, b *entry) int { return cmp.Or(cmp.Compare(b.weight, a.weight), strings.Compare(a.ID, b.ID)) })
	counts := map[bool]int{}
	r.entries = slices.DeleteFunc(r.entries, func(e *entry) bool {
		counts[e.deed()]++
		return counts[e.deed()] > mostWeighed && !r.selection.Rows && !selection.Answered(e.Link)
	})
}

func (r *Report) findEchoes() {
	type telling struct {
		quote passage
		end   string
	}
	direct := map[telling]bool{}
	for _, claim := range r.claims {
		if quote := passageOf(*claim); claim.Predicate.Definition().Event.Kind != "" {
			direct[telling{quote, claim.Subject}], direct[telling{quote, claim.Object}] = true, true
		}
	}
	for _, e := range r.entries {
		e.echo = e.Predicate == graph.InvolvedIn && !cases.IsCase(e.Link) &&
			!slices.ContainsFunc(e.Claims, func(claim graph.Evidence) bool { return !direct[telling{passageOf(claim), claim.Subject}] })
	}
}

func (e *entry) deed() bool { return weight.Deed(e.Link) }

func (e *entry) wholeConfirmed() bool { return e.Confirmed && !e.PartlyConfirmed }

func denial(claim graph.Evidence) bool { return claim.Stance == graph.Denied }

// subgraph gives some entries to package analysis.
func (r *Report) subgraph(entries []*entry) (sub graph.Subgraph) {
	ends := sets.Set{}
	for _, e := range entries {
		sub.Links = append(sub.Links, e.Link)
		ends.Add(e.Subject, e.Object)
	}
	for _, id := range sets.Sorted(ends) {
		sub.Entities = append(sub.Entities, r.index.Entity(id))
	}
	return sub
}

// extent says how much the selection holds.
func (r *Report) extent() string {
	from := english.Count(len(r.outlets), "article")
	if len(r.lists) > 0 {
		from += " and " + english.Count(len(r.lists), "list")
	}
	return english.Joined(" ", english.Capital(english.Count(r.links, "link"))+" among "+english.Count(r.index.Actors(), "entity")+", from "+from+".", r.selection.Filtered)
}
