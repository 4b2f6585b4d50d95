package query

import (
	"cmp"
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
		if len(ids) == 0 {
			links, _, err = s.take(scope{}, nil, limit)
		} else {
			links, err = s.adjacent(lists.Map(entities, records.IDOfEntity), limit)
		}
		if err == nil {
			err = s.need(ends(links))
		}
		if err != nil {
			return sub, err
		}
		for i, link := range links {
			if link.Predicate == graph.InvolvedIn {
				links[i].Date = cmp.Or(s.known[link.Object].Date, link.Date)
			}
		}
		links = slices.DeleteFunc(links, func(link graph.Link) bool { return link.Date == "" })
		total := len(links)
		links = links[:min(limit, total)]
		slices.SortStableFunc(links, func(a, b graph.Link) int { return strings.Compare(a.Date, b.Date) })
		sub, err = s.subgraph(nil, links)
		sub.Total = total
		return sub, err
	})
}
