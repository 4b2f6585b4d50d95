package query

import (
	"cmp"
	"slices"

	"hearsay/graph"
	"hearsay/graph/internal/lists"
	"hearsay/graph/internal/maybe"
	"hearsay/graph/internal/records"
	"hearsay/graph/internal/sets"
	"hearsay/graph/internal/totals"
	"hearsay/graph/provenance"
)

// selector applies a filter to links.
type selector struct {
	*Reader
	graph.Filter
	cut float64
	// exempt holds the entities that were asked for by id, whatever their type.
	exempt, sources, outlets sets.Set
	// known holds the entities loaded so far.
	known map[string]graph.Entity
	// withClaims has keep fill in each link's Claims.
	withClaims bool
	// first and also are further conditions, or nil: on a link as it is stored, and as the filter has it.
	first, also func(graph.Link) bool
}

func (r *Reader) newSelector(filter graph.Filter, exempt ...graph.Entity) (*selector, error) {
	if err := filter.Validate(); err != nil {
		return nil, err
	}
	s := &selector{
		Reader: r, Filter: filter, cut: cmp.Or(filter.Confidence, graph.DefaultConfidence), known: lists.ByKey(exempt, records.IDOfEntity),
		exempt: sets.Of(lists.Map(exempt, records.IDOfEntity)...), sources: sets.Of(filter.Sources...), outlets: sets.Of(lists.Map(filter.Outlets, provenance.OutletKey)...),
	}
	sources, err := r.Entities(filter.Sources)
	s.sources.Add(lists.Map(sources, records.IDOfEntity)...)
	return s, err
}

// filtered answers a question about some entities, which the filter's types do not rule out.
func (r *Reader) filtered(ids []string, filter graph.Filter, answer func(*selector, []graph.Entity) (graph.Subgraph, error)) (graph.Subgraph, error) {
	entities, err := r.Entities(ids)
	if err != nil {
		return graph.Subgraph{}, err
	}
	s, err := r.newSelector(filter, entities...)
	if err != nil {
		return graph.Subgraph{}, err
	}
	return answer(s, entities)
}

func (s *selector) lowered() bool { return s.cut < graph.DefaultConfidence }

// narrows reports whether the filter changes which claims count.
func (s *selector) narrows() bool {
	return s.cut != graph.DefaultConfidence || len(s.sources)+len(s.outlets) > 0 || s.From != "" || s.To != ""
}

// keep returns the links that pass, in order, with their figures as the filter has them.
// A link with only an ID is one that has no claim at the default cut.
func (s *selector) keep(links []graph.Link) ([]graph.Link, error) {
	links = slices.DeleteFunc(slices.Clone(links), func(link graph.Link) bool { return !s.lowered() && !s.mayPass(link) })
	if s.narrows() || s.withClaims {
		claims, err := s.ClaimsByLink(lists.Map(links, records.IDOfLink))
		if err != nil {
			return nil, err
		}
		if links, err = s.recount(links, claims); err != nil {
			return nil, err
		}
	}
	links = slices.DeleteFunc(links, func(link graph.Link) bool { return !s.passes(link) })
	if len(s.Types) == 0 {
		return links, nil
	}
	err := s.need(ends(links))
	return slices.DeleteFunc(links, func(link graph.Link) bool { return !s.shows(s.known[link.Subject]) || !s.shows(s.known[link.Object]) }), err
}

func (s *selector) shows(entity graph.Entity) bool {
	return s.exempt[entity.ID] || allows(s.Types, entity.Type)
}

func allows[T comparable](choices []T, value T) bool {
	return len(choices) == 0 || slices.Contains(choices, value)
}

// mayPass rules a link out by its stored figures, before its claims are loaded.
func (s *selector) mayPass(link graph.Link) bool {
	lastYear := link.Last[:min(len(link.Last), len("2006"))] // a claim dated "2012" sorts before "2012-01", and runs on past it
	return allows(s.Predicates, link.Predicate) && s.hasStance(link) && link.Documents >= s.Origins && s.inPeriod(link.First, lastYear) &&
		(link.Confidence >= s.cut || link.Confirmed || link.Stances[graph.Denied] > 0) && (s.first == nil || s.first(link))
}

func (s *selector) passes(link graph.Link) bool {
	return allows(s.Predicates, link.Predicate) && allows(s.Statuses, link.Status) && s.hasStance(link) && link.Origins >= s.Origins &&
		(s.also == nil || s.also(link))
}

func (s *selector) hasStance(link graph.Link) bool {
	return len(s.Stances) == 0 || slices.ContainsFunc(s.Stances, func(stance graph.Stance) bool { return link.Stances[stance] > 0 })
}

// inPeriod reports whether a range of dates meets the filter's. A date stands for all of its year or month.
func (s *selector) inPeriod(first, last string) bool {
	return s.From == "" && s.To == "" || first != "" && last+"~" >= s.From && first <= s.To+"~"
}

func (s *selector) chooses(claim graph.Evidence) bool {
	return claim.Counts(s.cut) && s.inPeriod(claim.When(), claim.When()) &&
		(len(s.sources) == 0 || s.sources[maybe.Value(claim.Source)]) &&
		(len(s.outlets) == 0 || s.outlets[provenance.OutletKey(claim.Outlet)] || s.outlets[provenance.OutletKey(claim.Credit)])
}

// choose returns the claims of one link that the filter shows, and how many it leaves out.
// If it chooses any, the other side's come with them: a contested link stays contested.
func (s *selector) choose(claims []graph.Evidence) (shown []graph.Evidence, omitted int) {
	standing := slices.DeleteFunc(slices.Clone(claims), func(e graph.Evidence) bool { return !e.Counts(min(s.cut, graph.DefaultConfidence)) })
	assertions, denials := totals.BySide(standing)
	chosen := slices.DeleteFunc(slices.Clone(assertions), func(e graph.Evidence) bool { return !s.chooses(e) })
	switch {
	case len(chosen) > 0:
		return slices.Concat(denials, chosen), len(assertions) - len(chosen)
	case slices.ContainsFunc(denials, s.chooses):
		return standing, 0
	}
	return nil, len(standing)
}

// recount summarizes links afresh from the claims that the filter shows, and drops those with none.
func (s *selector) recount(links []graph.Link, claims map[string][]graph.Evidence) ([]graph.Link, error) {
	var summaries []*totals.Summary
	var sources []string
	for _, link := range links {
		if shown, omitted := s.choose(claims[link.ID]); len(shown) > 0 {
			summary := totals.Summarize(shown)
			summary.Omit(omitted)
			summaries, sources = append(summaries, summary), append(sources, summary.Sources()...)
		}
	}
	err := s.need(sources)
	return lists.Map(summaries, func(summary *totals.Summary) graph.Link {
		link := summary.Link(s.known)
		if s.withClaims {
			link.Claims = summary.Claims()
		}
		return link
	}), err
}
