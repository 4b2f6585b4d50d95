package cases

import (
	"context"
	"slices"

	"hearsay/graph"
	"hearsay/graph/analysis"
	"hearsay/graph/derive"
	"hearsay/graph/internal/index"
	"hearsay/graph/internal/lists"
)

// everyOutline gives all the cases at the default confidence, which no filter that keeps it alters. They are shared, so they must not be changed.
func everyOutline(whole *index.Selection) []*outline {
	type key struct{}
	return index.Once(whole.Table, key{}, func() []*outline { return outlines(whole, nil) })
}

// Page gives limit of the cases that List would with no bound on their number, after skipping some, and how many there are.
// It counts every case's articles in the index, and tells only those that may be on the page.
func Page(ctx context.Context, g *derive.Graph, entity string, filter graph.Filter, skip, limit int) (page []Case, total int, err error) {
	narrowed, possible := analysis.Only(withEvents(filter), tellsOfCases)
	if !possible {
		return nil, 0, filter.Validate()
	}
	chosen, err := g.Select(ctx, narrowed, entity)
	if err != nil {
		return nil, 0, err
	}
	wholeFilter, _ := analysis.Only(Whole(filter), tellsOfCases)
	whole := chosen.Select(wholeFilter)
	var all []*outline
	if entity == "" && analysis.Unfiltered(filter) {
		all = everyOutline(whole)
	} else {
		choice := choose(chosen, index.Of(entity))
		if entity == "" && analysis.Unfiltered(Whole(filter)) {
			all = everyOutline(whole)
		} else {
			all = outlines(whole, choice.parties)
		}
		all = lists.Filter(all, func(c *outline) bool { return choice.passes(c, whole) })
	}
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
