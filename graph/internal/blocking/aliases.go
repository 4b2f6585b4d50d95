package blocking

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"hearsay/graph"
	"hearsay/graph/identity"
	"hearsay/graph/internal/decisions"
	"hearsay/graph/internal/lists"
	"hearsay/graph/internal/records"
	"hearsay/graph/internal/sets"
)

// AliasRow is one thing in an alias file. A file may be far larger than the graph, so its
// names are not stored as others are: a row is looked up when a stored name may be one of its own.
type AliasRow struct {
	Decision *graph.Decision
	Number   int
	Given    []identity.Given
}

// Names are the thing's name and then its aliases.
func (row *AliasRow) Names() []graph.Name { return row.Decision.Names[row.Number] }

func (row *AliasRow) fits(p *Profile) bool {
	return p.Thing != nil && slices.ContainsFunc(row.Given, func(given identity.Given) bool { return given.Fits(p.Thing) })
}

const rowFormat = "%d-%d"

// RowID names a row in records.AliasRowsByKey.
func RowID(decision, number int) string { return fmt.Sprintf(rowFormat, decision, number) }

// RowKeys are the keys under which a row is listed, and under which the names that it means are.
func RowKeys(names []graph.Name) (keys []string) {
	for _, name := range names {
		for _, key := range identity.GivenKeys(name) {
			keys = append(keys, graph.Digest(key))
		}
	}
	return keys
}

// AliasRows are the rows that may mean each name, by its id.
type AliasRows map[string][]*AliasRow

// Of lists those of a block, in the order of their files.
func (rows AliasRows) Of(block []*Profile) (found []*AliasRow) {
	for _, p := range block {
		found = append(found, rows[p.ID]...)
	}
	slices.SortFunc(found, func(a, b *AliasRow) int { return cmp.Or(a.Decision.ID-b.Decision.ID, a.Number-b.Number) })
	return slices.Compact(found)
}

// FindAliasRows asks nothing of a store that has no alias file in force.
func FindAliasRows(r *records.Reader, log *decisions.Log, profiles map[string]*Profile) (AliasRows, error) {
	if len(log.AliasFiles) == 0 {
		return nil, nil
	}
	byKey := map[string][]*Profile{}
	for _, p := range profiles {
		for _, key := range p.Keys {
			byKey[key] = append(byKey[key], p)
		}
	}
	entries, err := records.AliasRowsByKey.Entries(r, sets.Sorted(byKey))
	found, prepared := AliasRows{}, map[string]*AliasRow{}
	for _, entry := range entries {
		row := prepared[entry.Member]
		if row == nil {
			var id, number int
			if _, err := fmt.Sscanf(entry.Member, rowFormat, &id, &number); err != nil || id < 1 || id > len(log.All) || number < 0 || number >= len(log.All[id-1].Names) {
				return nil, fmt.Errorf("row %q of an alias file: %w", entry.Member, records.ErrDamaged)
			}
			row = &AliasRow{Decision: &log.All[id-1], Number: number}
			row.Given, prepared[entry.Member] = lists.Map(row.Names(), identity.PrepareGiven), row
		}
		for _, p := range byKey[entry.Group] {
			if !row.Decision.Undone && !slices.Contains(found[p.ID], row) && row.fits(p) {
				found[p.ID] = append(found[p.ID], row)
			}
		}
	}
	return found, err
}

// addAliases brings in the blocks of the stored names that share a row with an added one.
func (p *Pool) addAliases(log *decisions.Log, added map[string]graph.Name) error {
	fresh := map[string]*Profile{}
	for id := range added {
		fresh[id] = p.Profiles[id]
	}
	rows, err := FindAliasRows(p.reader, log, fresh)
	if err != nil || len(rows) == 0 {
		return err
	}
	keys := sets.Set{}
	for _, row := range rows.Of(slices.Collect(maps.Values(fresh))) {
		keys.Add(RowKeys(row.Names())...)
	}
	postings, err := records.NamesByKey.Entries(p.reader, sets.Sorted(keys))
	if err != nil {
		return err
	}
	return p.addBlocksOf(sets.Sorted(sets.Of(lists.Map(postings, records.MemberOf)...)))
}
