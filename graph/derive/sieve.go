package derive

import (
	"cmp"
	"maps"
	"slices"

	"hearsay/graph"
	"hearsay/graph/internal/sets"
	"hearsay/graph/provenance"
)

// sieve applies a filter to links.
type sieve struct {
	*reader
	graph.Filter
	cut float64
	// exempt holds the entities that were asked for by id, whatever their type.
	exempt, sources, outlets sets.Set
	// known holds the entities loaded so far.
	known map[string]graph.Entity
	// withClaims has sift fill in each link's Claims.
	withClaims bool
	// first and also are further conditions, or nil: on a link as it is stored, and as the filter has it.
	first, also func(graph.Link) bool
}

func (r *reader) newSieve(filter graph.Filter, exempt ...graph.Entity) (*sieve, error) {
	if err := filter.Validate(); err != nil {
		return nil, err
	}
	s := &sieve{
		reader: r, Filter: filter, cut: cmp.Or(filter.Confidence, graph.DefaultConfidence), known: indexed(exempt, entityID),
		exempt: sets.Of(mapped(exempt, entityID)...), sources: sets.Of(filter.Sources...), outlets: sets.Of(mapped(filter.Outlets, provenance.OutletKey)...),
	}
	sources, err := r.inOrder(filter.Sources)
	s.sources.Add(mapped(sources, entityID)...)
	return s, err
}

func (s *sieve) lowered() bool { return s.cut < graph.DefaultConfidence }

// narrows reports whether the filter changes which claims count.
func (s *sieve) narrows() bool {
	return s.cut != graph.DefaultConfidence || len(s.sources)+len(s.outlets) > 0 || s.From != "" || s.To != ""
}

// need loads the entities that are not known yet.
func (s *sieve) need(ids []string) error {
	entities, err := s.entities(slices.DeleteFunc(sets.Sorted(sets.Of(ids...)), func(id string) bool { return s.known[id].ID != "" }))
	maps.Copy(s.known, entities)
	return err
}

func ends(links []graph.Link) []string {
	ids := make([]string, 0, 2*len(links))
	for _, link := range links {
		ids = append(ids, link.Subject, link.Object)
	}
	return ids
}

// sift returns the links that pass, in order, with their figures as the filter has them.
// A link with only an ID is one that has no claim at the default cut.
func (s *sieve) sift(links []graph.Link) ([]graph.Link, error) {
	links = slices.DeleteFunc(slices.Clone(links), func(link graph.Link) bool { return !s.lowered() && !s.mayPass(link) })
	if s.narrows() || s.withClaims {
		claims, err := s.claimsOf(mapped(links, linkID))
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

func (s *sieve) shows(entity graph.Entity) bool {
	return s.exempt[entity.ID] || allows(s.Types, entity.Type)
}

func allows[T comparable](choices []T, value T) bool {
	return len(choices) == 0 || slices.Contains(choices, value)
}

// mayPass rules a link out by its stored figures, before its claims are loaded.
func (s *sieve) mayPass(link graph.Link) bool {
	lastYear := link.Last[:min(len(link.Last), len("2006"))] // a claim dated "2012" sorts before "2012-01", and runs on past it
	return allows(s.Predicates, link.Predicate) && s.hasStance(link) && link.Documents >= s.Origins && s.inPeriod(link.First, lastYear) &&
		(link.Confidence >= s.cut || link.Confirmed || link.Stances[graph.Denied] > 0) && (s.first == nil || s.first(link))
}

func (s *sieve) passes(link graph.Link) bool {
	return allows(s.Predicates, link.Predicate) && allows(s.Statuses, link.Status) && s.hasStance(link) && link.Origins >= s.Origins &&
		(s.also == nil || s.also(link))
}

func (s *sieve) hasStance(link graph.Link) bool {
	return len(s.Stances) == 0 || slices.ContainsFunc(s.Stances, func(stance graph.Stance) bool { return link.Stances[stance] > 0 })
}

// inPeriod reports whether a range of dates meets the filter's. A date stands for all of its year or month.
func (s *sieve) inPeriod(first, last string) bool {
	return s.From == "" && s.To == "" || first != "" && last+"~" >= s.From && first <= s.To+"~"
}

func (s *sieve) chooses(claim graph.Evidence) bool {
	return counts(claim, s.cut) && s.inPeriod(claim.When(), claim.When()) &&
		(len(s.sources) == 0 || s.sources[valueOf(claim.Source)]) &&
		(len(s.outlets) == 0 || s.outlets[provenance.OutletKey(claim.Outlet)] || s.outlets[provenance.OutletKey(claim.Credit)])
}

// choose returns the claims of one link that the filter shows, and how many it leaves out.
// If it chooses any, the other side's come with them: a contested link stays contested.
func (s *sieve) choose(claims []graph.Evidence) (shown []graph.Evidence, omitted int) {
	standing := slices.DeleteFunc(slices.Clone(claims), func(e graph.Evidence) bool { return !counts(e, min(s.cut, graph.DefaultConfidence)) })
	assertions, denials := bySide(standing)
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
func (s *sieve) recount(links []graph.Link, claims map[string][]graph.Evidence) ([]graph.Link, error) {
	var summaries []*summary
	var sources []string
	for _, link := range links {
		if shown, omitted := s.choose(claims[link.ID]); len(shown) > 0 {
			summary := summarize(shown)
			summary.partial.Omitted = omitted
			summaries, sources = append(summaries, summary), append(sources, summary.sources()...)
		}
	}
	err := s.need(sources)
	return mapped(summaries, func(summary *summary) graph.Link {
		link := summary.link(s.known)
		if s.withClaims {
			link.Claims = summary.partial.Claims
		}
		return link
	}), err
}

// subgraph puts links together with their ends, which follow first.
func (s *sieve) subgraph(first []graph.Entity, links []graph.Link) (graph.Subgraph, error) {
	if err := s.need(ends(links)); err != nil {
		return graph.Subgraph{}, err
	}
	sub := graph.Subgraph{Entities: append([]graph.Entity{}, first...), Links: []graph.Link{}}
	placed := sets.Of(mapped(first, entityID)...)
	for _, link := range links {
		// In a view of a store that is changing, an end may have gone since the link was read.
		if s.known[link.Subject].ID == "" || s.known[link.Object].ID == "" {
			continue
		}
		sub.Links = append(sub.Links, link)
		for _, end := range []string{link.Subject, link.Object} {
			if !placed[end] {
				sub.Entities, placed[end] = append(sub.Entities, s.known[end]), true
			}
		}
	}
	return sub, s.cite(&sub)
}

// cite fills in the documents and sources of a subgraph's claims.
func (s *sieve) cite(sub *graph.Subgraph) (err error) {
	documents, sources := sets.Set{}, sets.Set{}
	for _, link := range sub.Links {
		for _, claim := range link.Claims {
			documents.Add(claim.Document, cmp.Or(claim.Repeats, claim.Document))
			sources.Add(valueOf(claim.Source))
		}
	}
	sub.Documents, sub.Sources = nil, nil
	if len(documents) == 0 {
		return nil
	}
	for _, id := range append(mapped(sub.Entities, entityID), "") {
		delete(sources, id)
	}
	if sub.Documents, err = s.cited(sets.Sorted(documents)); err != nil {
		return err
	}
	sub.Sources, err = s.inOrder(sets.Sorted(sources))
	return err
}
