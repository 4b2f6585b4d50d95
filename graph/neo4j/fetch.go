package neo4j

import (
	"context"
	"fmt"
	"slices"
	"strings"
)

// A record costs the server and the driver ten times what a small row in a list does. So rows come
// in lists, unless they are so many that the server should not hold them all at once.
const mostGathered, rowsAList = 30_000, 100

// rows runs a request.
func (q queries) rows(ctx context.Context, r request) (rows []row, err error) {
	columns := "n." + strings.Join(r.columns, ", n.")
	if !slices.Contains(r.columns, "reading") { // those are too large
		lists, err := q.run(ctx, fmt.Sprintf("%s WITH n LIMIT %d WITH collect([%s]) AS rows WITH CASE size(rows) WHEN %[2]d THEN [[]] ELSE rows END AS rows "+
			"UNWIND range(0, size(rows) - 1, %[4]d) AS first RETURN rows[first..first + %[4]d]", r.body, mostGathered, columns, rowsAList), r.in)
		if rows = unfolded(lists); err != nil || len(rows) == 0 || len(rows[0]) > 0 {
			return rows, err
		}
	}
	return q.run(ctx, r.body+" RETURN "+columns, r.in)
}

// unfolded gives the rows of some records that each have a list of them.
func unfolded(lists []row) (rows []row) {
	for _, record := range lists {
		list, _ := record[0].([]any)
		for _, cells := range list {
			r, _ := cells.(row)
			rows = append(rows, r)
		}
	}
	return rows
}

// fetch returns a function that runs a request and gives its items in order. A
// commit can move a node past a reader in an index, so repeats are dropped.
func fetch[T any](ctx context.Context, q queries, scan func(row) (T, error), compare func(a, b T) int) func(request) ([]T, error) {
	return func(r request) ([]T, error) {
		rows, err := q.rows(ctx, r)
		if err != nil || len(rows) == 0 {
			return nil, err
		}
		items := make([]T, len(rows))
		for i, r := range rows {
			if items[i], err = scan(r); err != nil {
				return nil, fmt.Errorf("%w; run \"hearsay check\": %w", ErrDamaged, err)
			}
		}
		if compare == nil {
			return items, nil
		}
		slices.SortFunc(items, compare)
		return slices.CompactFunc(items, func(a, b T) bool { return compare(a, b) == 0 }), nil
	}
}
