package query

import (
	"slices"
	"strings"

	"hearsay/graph"
	"hearsay/graph/internal/lists"
	"hearsay/graph/internal/records"
)

// Timeline returns, in order of date, the strongest links that have a date of their own: those of
// dated claims and of dated events. With ids, it keeps to the links of those entities.
func (r *Reader) Timeline(ids []string, filter graph.Filter, limit int) (graph.Subgraph, error) {
	return r.filtered(ids, filter, func(s *selector, entities []graph.Entity) (sub graph.Subgraph, err error) {
		limit := records.PageSize(limit)
		s.first = func(link graph.Link) bool { return link.Date != "" || link.Predicate == graph.InvolvedIn }
		s.also = s.first
		var links []graph.Link
		var total int
		if len(ids) == 0 && s.selection != nil {
			links, total, err = s.datedIndexed(limit)
		} else if len(ids) == 0 {
			links, total, err = s.strongestDated(limit)
		} else if links, err = s.adjacent(lists.Map(entities, records.IDOfEntity), 0); err == nil {
			links, err = s.dated(links)
			total = len(links)
		}
		if err != nil {
			return sub, err
		}
		links = links[:min(limit, len(links))]
		slices.SortStableFunc(links, func(a, b graph.Link) int { return strings.Compare(a.Date, b.Date) })
		sub, err = s.subgraph(nil, links)
		sub.Total = total
		return sub, err
	})
}

// strongestDated returns at least the first limit dated links, and how many there are. Only under a filter must it look at all.
func (s *selector) strongestDated(limit int) (links []graph.Link, total int, err error) {
	counted, err := s.Totals()
	if err != nil {
		return nil, 0, err
	}
	known := counted.Dated > 0 && !s.selective() && len(s.Types) == 0
	st, err := s.newStream(scope{}, nil)
	for err == nil && !st.done {
		if known && len(links) >= limit {
			return links, counted.Dated, nil
		}
		var page []graph.Link
		if page, err = st.next(2 * records.Batch); err == nil {
			page, err = s.keep(page)
		}
		if err == nil {
			page, err = s.dated(page)
		}
		if total += len(page); len(links) < limit {
			links = append(links, page...)
		}
	}
	return links, total, err
}

// dated gives each part in an event that event's date, and drops the links that have none.
func (s *selector) dated(links []graph.Link) ([]graph.Link, error) {
	var events []string
	for _, link := range links {
		if link.Predicate == graph.InvolvedIn {
			events = append(events, link.Object)
		}
	}
	err := s.need(events)
	for i, link := range links {
		if date := s.known[link.Object].Date; link.Predicate == graph.InvolvedIn && date != "" {
			links[i].Date, links[i].Dates = date, []string{date}
		}
	}
	return slices.DeleteFunc(links, func(link graph.Link) bool { return link.Date == "" }), err
}
