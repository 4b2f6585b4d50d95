package memo

import (
	"cmp"
	"context"
	"maps"
	"reflect"
	"slices"
	"strings"

	"hearsay/graph"
	"hearsay/graph/internal/maybe"
	"hearsay/graph/internal/records"
)

// Entities implements graph.Queries.
func (q *queries) Entities(ctx context.Context, query graph.EntityQuery) ([]graph.Entity, error) {
	kept, err := q.rows(ctx)
	if err != nil || kept == nil || query.IDs == nil || !reflect.DeepEqual(query, graph.EntityQuery{IDs: query.IDs}) {
		return q.Queries.Entities(ctx, query)
	}
	found, err := kept.entities.fetch(&kept.mutex, mostEntities, distinct(query.IDs), records.IDOfEntity, func(ids []string) ([]graph.Entity, error) {
		return q.Queries.Entities(ctx, graph.EntityQuery{IDs: ids})
	})
	return flatten(found, copyEntity, func(a, b *graph.Entity) int { return cmp.Or(b.Rank-a.Rank, strings.Compare(a.ID, b.ID)) }), err
}

// Evidence implements graph.Queries.
func (q *queries) Evidence(ctx context.Context, query graph.EvidenceQuery) ([]graph.Evidence, error) {
	kept, err := q.rows(ctx)
	var found [][]graph.Evidence
	switch {
	case err != nil || kept == nil || query.After != "" || query.Limit > 0 || query.Links == nil && query.Sources == nil:
		return q.Queries.Evidence(ctx, query)
	case query.Links != nil:
		found, err = kept.byLink.fetch(&kept.mutex, mostClaims, distinct(query.Links), func(e graph.Evidence) string { return e.Link },
			func(ids []string) ([]graph.Evidence, error) {
				return q.Queries.Evidence(ctx, graph.EvidenceQuery{Links: ids})
			})
	default:
		found, err = kept.bySource.fetch(&kept.mutex, mostClaims/4, distinct(query.Sources), func(e graph.Evidence) string { return maybe.Value(e.Source) },
			func(ids []string) ([]graph.Evidence, error) {
				return q.Queries.Evidence(ctx, graph.EvidenceQuery{Sources: ids})
			})
	}
	return flatten(found, copyClaim, func(a, b *graph.Evidence) int { return strings.Compare(a.ID, b.ID) }), err
}

// Links implements graph.Queries.
func (q *queries) Links(ctx context.Context, query graph.LinkQuery) ([]graph.Link, error) {
	kept, err := q.rows(ctx)
	switch {
	case err != nil || kept == nil:
	case query.IDs != nil && reflect.DeepEqual(query, graph.LinkQuery{IDs: query.IDs}):
		found, err := kept.links.fetch(&kept.mutex, mostLinks/2, distinct(query.IDs), records.IDOfLink, func(ids []string) ([]graph.Link, error) {
			return q.Queries.Links(ctx, graph.LinkQuery{IDs: ids})
		})
		return flatten(found, copyLink, func(a, b *graph.Link) int { return compare(a, records.PositionOf(*b)) }), err
	case query.IDs == nil && query.Touching == nil && query.Among == nil:
		return q.byWeight(ctx, kept, query)
	}
	return q.Queries.Links(ctx, query)
}

func compare(link *graph.Link, position *graph.Position) int {
	return cmp.Or(position.Score-link.Weight, strings.Compare(link.ID, position.ID))
}

// byWeight answers from the strongest links as far as they reach, and asks the store for the rest.
func (q *queries) byWeight(ctx context.Context, kept *rows, query graph.LinkQuery) (links []graph.Link, err error) {
	kept.mutex.Lock()
	strongest, complete := kept.strongest, kept.complete
	kept.mutex.Unlock()
	start, beyond := 0, false
	if query.After != nil {
		var exact bool
		start, exact = slices.BinarySearchFunc(strongest, query.After, func(link graph.Link, after *graph.Position) int { return compare(&link, after) })
		if beyond = start == len(strongest); exact {
			start++
		}
	}
	for i := start; i < len(strongest); i++ {
		link := &strongest[i]
		if (query.Predicates == nil || slices.Contains(query.Predicates, link.Predicate)) && (query.Statuses == nil || slices.Contains(query.Statuses, link.Status)) {
			if links = append(links, copyLink(*link)); len(links) == query.Limit {
				return links, nil
			}
		}
	}
	if complete {
		return links, nil
	}
	if query.Limit = max(0, query.Limit-len(links)); !beyond && len(strongest) > 0 {
		query.After = records.PositionOf(strongest[len(strongest)-1])
	}
	more, err := q.Queries.Links(ctx, query)
	if err == nil && !beyond && query.Predicates == nil && query.Statuses == nil {
		kept.extend(len(strongest), more, query.Limit == 0 || len(more) < query.Limit)
	}
	return append(links, more...), err
}

// extend adds the links that follow the first so many, unless another view has done so.
func (r *rows) extend(after int, links []graph.Link, last bool) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	if len(r.strongest) != after || after+len(links) > mostLinks {
		return
	}
	for _, link := range links {
		r.strongest = append(r.strongest, copyLink(link))
	}
	r.complete = last
}

func distinct(ids []string) []string { return slices.Compact(slices.Sorted(slices.Values(ids))) }

// flatten copies rows out in order. It sorts pointers, as the rows are large.
func flatten[T any](groups [][]T, clone func(T) T, compare func(a, b *T) int) []T {
	var order []*T
	for _, group := range groups {
		for i := range group {
			order = append(order, &group[i])
		}
	}
	slices.SortFunc(order, compare)
	rows := slices.Grow([]T(nil), len(order))
	for _, row := range order {
		rows = append(rows, clone(*row))
	}
	return rows
}

// A caller may change what it is given, so each copy has lists of its own.

func copyEntity(e graph.Entity) graph.Entity {
	e.Aliases, e.Terms = slices.Clone(e.Aliases), slices.Clone(e.Terms)
	return e
}

func copyLink(l graph.Link) graph.Link {
	l.Stances, l.Acts, l.Amounts, l.Shares = maps.Clone(l.Stances), slices.Clone(l.Acts), slices.Clone(l.Amounts), slices.Clone(l.Shares)
	for _, list := range []*[]string{&l.Matters, &l.Dates, &l.Sources, &l.Deniers, &l.Quotes, &l.DenialQuotes} {
		*list = slices.Clone(*list)
	}
	return l
}

func copyClaim(e graph.Evidence) graph.Evidence {
	e.Source, e.SubjectSpan, e.ObjectSpan = maybe.Copy(e.Source), maybe.Copy(e.SubjectSpan), maybe.Copy(e.ObjectSpan)
	return e
}
