package query

import (
	"cmp"
	"slices"

	"hearsay/graph"
	"hearsay/graph/internal/index"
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
	// indexed has the ends of each link that the filter's sources or documents give, once they are loaded.
	indexed map[string][2]string
	// selection is set when the index answers in place of the store.
	selection *index.Selection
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
	table, err := r.IndexAtHand()
	if err != nil {
		return graph.Subgraph{}, err
	}
	entities, err := r.entitiesIn(table, ids)
	if err != nil {
		return graph.Subgraph{}, err
	}
	s, err := r.newSelector(filter, entities...)
	if err != nil {
		return graph.Subgraph{}, err
	}
	if table != nil {
		s.selection = s.over(table)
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
		var err error
		if links, err = s.refigure(links); err != nil {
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

// refigure is recount for links as they are stored. Most have few claims, all of which a filter shows or none, and so keep their figures.
func (s *selector) refigure(links []graph.Link) ([]graph.Link, error) {
	var unsure []string
	for i := range links {
		if !s.showsAllOf(&links[i]) {
			unsure = append(unsure, links[i].ID)
		}
	}
	claims, err := s.ClaimsByLink(unsure)
	if err != nil {
		return nil, err
	}
	kept, summaries := links[:0], map[int]*totals.Summary{}
	for _, link := range links {
		if !s.showsAllOf(&link) {
			shown, omitted := s.choose(claims[link.ID])
			switch {
			case len(shown) == 0:
				continue
			case omitted > 0 || len(shown) != claimsOf(&link):
				summaries[len(kept)] = totals.Summarize(shown)
				summaries[len(kept)].Omit(omitted)
			case s.withClaims:
				link.Claims = totals.Traced(shown)
			}
		}
		kept = append(kept, link)
	}
	return kept, s.finish(kept, summaries)
}

func claimsOf(link *graph.Link) (count int) {
	for _, n := range link.Stances {
		count += n
	}
	return count
}

// recount summarizes links afresh from the claims that the filter shows, and drops those with none.
func (s *selector) recount(links []graph.Link, claims map[string][]graph.Evidence) ([]graph.Link, error) {
	summaries := map[int]*totals.Summary{}
	for _, link := range links {
		if shown, omitted := s.choose(claims[link.ID]); len(shown) > 0 {
			summary := totals.Summarize(shown)
			summary.Omit(omitted)
			summaries[len(summaries)] = summary
		}
	}
	recounted := make([]graph.Link, len(summaries))
	return recounted, s.finish(recounted, summaries)
}

// finish puts the link of each summary in its place.
func (s *selector) finish(links []graph.Link, summaries map[int]*totals.Summary) error {
	var sources []string
	for _, summary := range summaries {
		sources = append(sources, summary.Sources()...)
	}
	err := s.need(sources)
	for i, summary := range summaries {
		if links[i] = summary.Link(s.known); s.withClaims {
			links[i].Claims = summary.Claims()
		}
	}
	return err
}
