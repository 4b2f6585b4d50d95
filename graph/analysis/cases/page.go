package cases

import (
	"context"
	"slices"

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
	teller := &teller{Selection: whole}
	for _, c := range all {
		if c.documents >= least && c.documents <= most {
			page = append(page, teller.tell(c))
		}
	}
	slices.SortFunc(page, byReports)
	return page[skip-ahead : min(len(page), skip-ahead+limit)], len(all), nil
}
