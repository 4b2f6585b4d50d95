package resolution

import (
	"slices"

	"hearsay/graph"
	"hearsay/graph/identity"
	"hearsay/graph/internal/blocking"
	"hearsay/graph/internal/decisions"
	"hearsay/graph/internal/lists"
	"hearsay/graph/internal/records"
	"hearsay/graph/internal/sets"
)

// rowsAtOnce bounds the memory that a large alias file takes.
const rowsAtOnce = 2000

// IndexAliases lists the rows of some alias files, or takes those of undone ones off the list, and resolves again the names that they may mean.
func (r *Resolver) IndexAliases(files []*graph.Decision) error {
	for _, file := range files {
		for first := 0; first < len(file.Names); first += rowsAtOnce {
			if err := r.indexRows(file, first, min(first+rowsAtOnce, len(file.Names))); err != nil {
				return err
			}
		}
	}
	return nil
}

func (r *Resolver) indexRows(file *graph.Decision, first, end int) error {
	keys, change := sets.Set{}, records.AliasRowsByKey.Add
	if file.Undone {
		change = records.AliasRowsByKey.Remove
	}
	for number := first; number < end; number++ {
		for _, key := range blocking.RowKeys(file.Names[number]) {
			keys.Add(key)
			change(r.Writer, key, blocking.RowID(file.ID, number))
		}
	}
	if err := r.Flush(); err != nil {
		return err
	}
	postings, err := records.NamesByKey.Entries(r.Reader, sets.Sorted(keys))
	if err != nil || len(postings) == 0 {
		return err
	}
	stored, _, err := r.lookUp(nil, sets.Of(lists.Map(postings, records.MemberOf)...))
	if err == nil {
		_, err = r.regroup(nil, stored, nil)
	}
	return err
}

// applyRows adds a constraint for each row that means something in the block, now that identity has sorted out its namesakes.
func (c *clustering) applyRows(rows []*blocking.AliasRow, things []int, profiles []*identity.Profile, partition identity.Partition) {
	for _, row := range rows {
		if meant := identity.Meant(row.Given, profiles, partition); len(meant) > 0 {
			together := lists.Map(meant, func(i int) string { return c.profiles[things[i]].ID })
			c.constraints = append(c.constraints, &decisions.Constraint{Decision: row.Decision, Together: together, Row: lists.Map(row.Names(), records.TextOfName)})
		}
	}
	slices.SortStableFunc(c.constraints, func(a, b *decisions.Constraint) int { return b.ID - a.ID })
}
