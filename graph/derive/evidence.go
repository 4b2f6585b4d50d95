package derive

import (
	"cmp"
	"context"
	"slices"

	"hearsay/graph"
	"hearsay/graph/internal/sets"
	"hearsay/graph/provenance"
)

// tracedTogether is the most claims of one link that are loaded to answer for a page of them.
// Past it, who repeats whom is worked out within each run of that many. The link's own figures stay exact.
const tracedTogether = 1000

// Link returns one link with a page of its claims, denials first and then by date,
// and what they cite. Rejected claims are among them, marked. When no claim counts, its Status is empty.
func (g *Graph) Link(ctx context.Context, id string, filter graph.Filter, page Page) (graph.Subgraph, error) {
	return sifting(ctx, g, nil, filter, func(s *sieve, _ []graph.Entity) (sub graph.Subgraph, err error) {
		link, claims, more, err := s.evidence(id, page.Cursor)
		if err != nil {
			return sub, err
		}
		total := len(claims)
		if more != "" || page.Cursor != "" {
			total = 0
			for _, count := range link.Stances {
				total += count
			}
		}
		link.Claims = slices.DeleteFunc(claims, func(e graph.Evidence) bool { return e.ID <= page.Cursor })
		if len(link.Claims) > page.limit() {
			link.Claims = link.Claims[:page.limit()]
			more = link.Claims[page.limit()-1].ID
		}
		sub, err = s.subgraph(nil, []graph.Link{link})
		sub.Total, sub.Next = total, more
		if err == nil && len(sub.Links) == 0 {
			err = noLink(id)
		}
		return sub, err
	})
}

// evidence returns a link and the claims to show for it. Of a very large link it
// returns those after a cursor, and the cursor of the rest.
func (s *sieve) evidence(id, after string) (link graph.Link, claims []graph.Evidence, more string, err error) {
	stored, err := s.links([]string{id})
	if err != nil {
		return link, nil, "", err
	}
	link = stored[id]
	query := graph.EvidenceQuery{Links: []string{id}}
	if !s.narrows() && link.Documents > tracedTogether {
		query.After, query.Limit = after, tracedTogether
	}
	all, err := s.queries.Evidence(s.ctx, query)
	if err != nil || len(all) == 0 && link.ID == "" {
		return link, nil, "", cmp.Or(err, noLink(id))
	}
	rejected := slices.DeleteFunc(slices.Clone(all), func(e graph.Evidence) bool { return e.Review != graph.Rejected })
	if query.Limit > 0 {
		if len(all) == query.Limit {
			more = all[len(all)-1].ID
		}
		assertions, denials := bySide(slices.DeleteFunc(all, func(e graph.Evidence) bool { return !counts(e, s.cut) }))
		provenance.Trace(assertions)
		provenance.Trace(denials)
		claims = slices.Concat(denials, assertions)
	} else if link, claims, err = s.whole(all); err != nil {
		return link, nil, "", err
	}
	claims = append(claims, rejected...)
	slices.SortFunc(claims, func(a, b graph.Evidence) int { return cmp.Compare(a.ID, b.ID) })
	return link, claims, more, nil
}

// whole summarizes all the claims of one link, and gives a link without a status if none counts.
func (s *sieve) whole(all []graph.Evidence) (graph.Link, []graph.Evidence, error) {
	s.withClaims = true
	link := bareLink(all[0])
	links, err := s.recount([]graph.Link{link}, map[string][]graph.Evidence{link.ID: all})
	if len(links) == 0 {
		_, link.Omitted = s.choose(all)
		return link, nil, err
	}
	return links[0], links[0].Claims, err
}

// WithEvidence fills in the claims of a subgraph's links, and what they cite. Rejected claims are left out.
func (g *Graph) WithEvidence(ctx context.Context, sub graph.Subgraph, filter graph.Filter) (graph.Subgraph, error) {
	return sifting(ctx, g, nil, filter, func(s *sieve, _ []graph.Entity) (graph.Subgraph, error) {
		s.withClaims = true
		filled := []graph.Link{}
		for links := range slices.Chunk(sub.Links, batch) {
			claims, err := s.claimsOf(mapped(links, linkID))
			if err != nil {
				return sub, err
			}
			recounted, err := s.recount(links, claims)
			if err != nil {
				return sub, err
			}
			given := indexed(links, linkID)
			for _, link := range recounted {
				link.Date = cmp.Or(given[link.ID].Date, link.Date) // a timeline's link has its event's date
				filled = append(filled, link)
			}
		}
		sub.Links = filled
		err := s.cite(&sub)
		return sub, err
	})
}

// Rejected returns a page of the links that have rejected claims, with those claims alone.
func (g *Graph) Rejected(ctx context.Context, page Page) (graph.Subgraph, error) {
	return sifting(ctx, g, nil, graph.Filter{}, func(s *sieve, _ []graph.Entity) (sub graph.Subgraph, err error) {
		postings, next, err := s.reader.page(rejectedKeys, page)
		if err != nil {
			return sub, err
		}
		ids := sets.Sorted(sets.Of(mapped(postings, func(r graph.Record) string { return segment(r.Key, 1) })...))
		claims, err := s.claimsOf(ids)
		if err != nil {
			return sub, err
		}
		var links []graph.Link
		for _, id := range ids {
			if len(claims[id]) == 0 {
				continue
			}
			link, _, err := s.whole(claims[id])
			if err != nil {
				return sub, err
			}
			link.Claims = slices.DeleteFunc(claims[id], func(e graph.Evidence) bool { return e.Review != graph.Rejected })
			links = append(links, link)
		}
		if sub, err = s.subgraph(nil, links); next != "" {
			sub.Next = ids[len(ids)-1] + "/~"
		}
		return sub, err
	})
}
