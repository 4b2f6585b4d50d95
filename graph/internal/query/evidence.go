package query

import (
	"cmp"
	"slices"

	"hearsay/graph"
	"hearsay/graph/internal/lists"
	"hearsay/graph/internal/records"
	"hearsay/graph/internal/totals"
	"hearsay/graph/provenance"
)

// tracedTogether is the most claims of one link that are loaded to answer for a page of them.
// Past it, who repeats whom is worked out within each run of that many. The link's own figures stay exact.
const tracedTogether = 1000

// Link returns one link with a page of its claims, denials first and then by date,
// and what they cite. Rejected claims are among them, marked. When no claim counts, its Status is empty.
func (r *Reader) Link(id string, filter graph.Filter, page records.Page) (graph.Subgraph, error) {
	return r.filtered(nil, filter, func(s *selector, _ []graph.Entity) (sub graph.Subgraph, err error) {
		link, claims, more, err := s.evidence(id, page.Cursor)
		if err != nil {
			return sub, err
		}
		total := len(claims)
		if more != "" || page.Cursor != "" {
			total = claimsOf(&link)
		}
		link.Claims = slices.DeleteFunc(claims, func(e graph.Evidence) bool { return e.ID <= page.Cursor })
		if len(link.Claims) > page.Size() {
			link.Claims = link.Claims[:page.Size()]
			more = link.Claims[page.Size()-1].ID
		}
		sub, err = s.subgraph(nil, []graph.Link{link})
		sub.Total, sub.Next = total, more
		if err == nil && len(sub.Links) == 0 {
			err = NoLink(id)
		}
		return sub, err
	})
}

// evidence returns a link and the claims to show for it. Of a very large link it
// returns those after a cursor, and the cursor of the rest.
func (s *selector) evidence(id, after string) (link graph.Link, claims []graph.Evidence, more string, err error) {
	stored, err := s.LinksByID([]string{id})
	if err != nil {
		return link, nil, "", err
	}
	link = stored[id]
	query := graph.EvidenceQuery{Links: []string{id}}
	if !s.narrows() && link.Documents > tracedTogether {
		query.After, query.Limit = after, tracedTogether
	}
	all, err := s.claimsFor(&link, query)
	if err != nil || len(all) == 0 && link.ID == "" {
		return link, nil, "", cmp.Or(err, NoLink(id))
	}
	rejected := slices.DeleteFunc(slices.Clone(all), func(e graph.Evidence) bool { return e.Review != graph.Rejected })
	if query.Limit > 0 {
		if len(all) == query.Limit {
			more = all[len(all)-1].ID
		}
		assertions, denials := totals.BySide(slices.DeleteFunc(all, func(e graph.Evidence) bool { return !e.Counts(s.cut) }))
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

// manyArticles is the number from which a link is found in the index sooner than its claims are read from the store.
const manyArticles = 3

// claimsFor answers a query for the claims of one stored link.
func (s *selector) claimsFor(link *graph.Link, query graph.EvidenceQuery) ([]graph.Evidence, error) {
	if s.selection != nil && link.Documents >= manyArticles {
		if indexed := s.selection.Find(query.Links)[link.ID]; indexed != nil {
			all := slices.DeleteFunc(s.selection.Stored(indexed), func(e graph.Evidence) bool { return e.ID <= query.After })
			return all[:min(len(all), cmp.Or(query.Limit, len(all)))], nil
		}
	}
	return s.FindEvidence(query)
}

// whole summarizes all the claims of one link, and gives a link without a status if none counts.
func (s *selector) whole(all []graph.Evidence) (graph.Link, []graph.Evidence, error) {
	s.withClaims = true
	link := totals.BareLink(all[0])
	links, err := s.recount([]graph.Link{link}, map[string][]graph.Evidence{link.ID: all})
	if len(links) == 0 {
		_, link.Omitted = s.choose(all)
		return link, nil, err
	}
	return links[0], links[0].Claims, err
}

// WithEvidence fills in the claims of a subgraph's links, and what they cite. Rejected claims are left out.
func (r *Reader) WithEvidence(sub graph.Subgraph, filter graph.Filter) (graph.Subgraph, error) {
	return r.filtered(nil, filter, func(s *selector, _ []graph.Entity) (graph.Subgraph, error) {
		s.withClaims = true
		filled, err := s.recountAll(sub.Links)
		if err != nil {
			return sub, err
		}
		dated := map[string]*graph.Link{}
		for i := range sub.Links {
			if link := &sub.Links[i]; link.Date != "" {
				dated[link.ID] = link
			}
		}
		for i := range filled {
			if link, was := &filled[i], dated[filled[i].ID]; was != nil && link.Predicate == graph.InvolvedIn && link.Role != graph.Accused {
				link.Date, link.Dates = was.Date, was.Dates // a timeline's link has its event's date
			}
		}
		sub.Links = filled
		err = s.cite(&sub)
		return sub, err
	})
}

// recountAll is recount for any number of links, whose claims it finds.
func (s *selector) recountAll(all []graph.Link) ([]graph.Link, error) {
	if s.selection != nil {
		return s.recountIndexed(all), nil
	}
	filled := []graph.Link{}
	for links := range slices.Chunk(all, records.Batch) {
		claims, err := s.ClaimsByLink(lists.Map(links, records.IDOfLink))
		if err != nil {
			return nil, err
		}
		recounted, err := s.recount(links, claims)
		if err != nil {
			return nil, err
		}
		filled = append(filled, recounted...)
	}
	return filled, nil
}

// Rejected returns a page of the links that have rejected claims, with those claims alone.
func (r *Reader) Rejected(page records.Page) (graph.Subgraph, error) {
	return r.filtered(nil, graph.Filter{}, func(s *selector, _ []graph.Entity) (sub graph.Subgraph, err error) {
		rejected, err := s.RejectedPage(page)
		if err != nil {
			return sub, err
		}
		ids := rejected.Items
		claims, err := s.ClaimsByLink(ids)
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
		sub, err = s.subgraph(nil, links)
		sub.Next = rejected.Next
		return sub, err
	})
}
