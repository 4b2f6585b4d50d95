package query

import (
	"cmp"
	"slices"

	"hearsay/graph"
	"hearsay/graph/internal/lists"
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
	exempt, sources, outlets, documents sets.Set
	// near holds the entities that are near enough to a list for their links to pass.
	near sets.Set
	// known holds the entities loaded so far.
	known map[string]graph.Entity
	// indexed has one claim of each link that the filter's sources or documents give, once they are loaded.
	indexed map[string]graph.Evidence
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
		documents: sets.Of(filter.Documents...),
	}
	near, err := r.nearLists(filter.ListFilter)
	if err != nil {
		return nil, err
	}
	s.near = near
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
	return s.cut != graph.DefaultConfidence || s.hasIndex() || len(s.outlets) > 0 || s.From != "" || s.To != "" || s.Confirmed
}

// hasIndex reports whether the store can list the claims that the filter chooses from.
func (s *selector) hasIndex() bool { return len(s.sources)+len(s.documents) > 0 }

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
	links, err := s.keepNearLists(slices.DeleteFunc(links, func(link graph.Link) bool { return !s.passes(link) }))
	if err != nil || len(s.Types) == 0 {
		return links, err
	}
	err = s.need(ends(links))
	return slices.DeleteFunc(links, func(link graph.Link) bool { return !s.shows(s.known[link.Subject]) || !s.shows(s.known[link.Object]) }), err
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
