// Package importing stores a list of any size in place of the one with its name, a batch of rows at a time.
package importing

import (
	"cmp"
	"fmt"
	"iter"
	"slices"
	"time"

	"hearsay/graph"
	"hearsay/graph/internal/records"
	"hearsay/graph/internal/sets"
	"hearsay/graph/internal/update"
	"hearsay/graph/internal/words"
)

// Batch is how many rows one transaction takes.
const Batch = 4000

// Store runs a change in a transaction of its own.
type Store func(change func(*update.Transaction) error) error

// Reporter hears how an import goes.
type Reporter struct {
	Skipped  func(where, cause string)
	Progress func(done, total int)
}

// importer holds a few numbers a row, and one batch.
type importer struct {
	store  Store
	report Reporter
	list   graph.List
	id     string
	ids    identities
	// kept holds the digests of the rows that the list now has.
	kept        map[uint64]struct{}
	done, total int
}

// Import reads all the items before it changes the store, so an error among them leaves the list as it was.
func Import(store Store, list graph.List, items iter.Seq2[graph.ListItem, error], report Reporter) (_ graph.List, err error) {
	if list.Name = words.Trim(list.Name); list.Name == "" {
		return list, graph.Invalidf("a list needs a name")
	}
	list.Records, list.Links, list.Skipped, list.Types = 0, 0, 0, map[graph.EntityType]int{}
	list.Imported, list.Unfinished = time.Now().UTC().Truncate(time.Second), true
	m := &importer{store: store, report: report, list: list, id: records.ListID(list.Name), ids: newIdentities(), kept: map[uint64]struct{}{}}
	var things, additions, links spool
	defer things.close()
	defer additions.close()
	defer links.close()
	if err := m.sort(items, &things, &additions, &links); err != nil {
		return list, err
	}
	if things.count+links.count == 0 {
		return m.list, graph.Invalidf("%s has no row that could be read", list.Name)
	}
	m.ids.byNameToo = links.count > 0
	err = steps(
		func() error { return m.putList() },
		func() error { return things.each(m.putRecords) },
		func() error { return additions.each(m.putRecords) },
		func() error { return links.each(m.putLinks) },
		func() error { return Sweep(store, m.id, m.keeps) },
		func() error { return Rescreen(store) },
		func() error { m.list.Unfinished = false; return m.putList() },
	)
	return m.list, err
}

func steps(all ...func() error) error {
	for _, step := range all {
		if err := step(); err != nil {
			return err
		}
	}
	return nil
}

func (m *importer) putList() error {
	return m.store(func(t *update.Transaction) error { return t.PutList(m.list) })
}

func (m *importer) skip(item graph.ListItem, cause string) {
	m.list.Skipped++
	m.report.Skipped(item.Where(), cause)
}

// sort checks the items, and parts the records from the links, which may come before their ends.
func (m *importer) sort(items iter.Seq2[graph.ListItem, error], things, additions, links *spool) error {
	for item, err := range items {
		if err != nil {
			return err
		}
		to := links
		if item.Extends {
			to = additions
		} else if item.Record != nil {
			to = things
		}
		if problem := cmp.Or(item.Problem, accept(&item)); problem != "" {
			m.skip(item, problem)
			continue
		}
		if item.Record != nil {
			m.ids.meet(item.Record)
		}
		m.total++
		if err := to.add(item); err != nil {
			return fmt.Errorf("cannot keep the list in a temporary file: %w", err)
		}
	}
	return nil
}

func (m *importer) keeps(row string) bool {
	_, kept := m.kept[digestOfRow(row)]
	return kept
}

func (m *importer) advance(rows int) {
	m.done += rows
	m.report.Progress(m.done, m.total)
}

// Sweep takes away the rows of a list, but for those to keep.
func Sweep(store Store, list string, keep func(row string) bool) error {
	// Links go first, so that no link is ever without its ends' records.
	for _, prefix := range []string{records.LinkRowID(list, ""), records.RecordRowID(list, "")} {
		for after, more := "", true; more; {
			var ids []string
			err := store(func(t *update.Transaction) error {
				rows, err := t.RowsAfter(prefix, after, Batch)
				ids = sets.Sorted(rows)
				gone := map[string]*graph.Row{}
				for _, id := range slices.DeleteFunc(slices.Clone(ids), keep) {
					gone[id] = nil
				}
				return cmp.Or(err, t.PutRows(gone))
			})
			if err != nil {
				return err
			}
			if more = len(ids) == Batch; more {
				after = ids[Batch-1]
			}
		}
	}
	return nil
}

// Rescreen scores all the entities of the articles against the lists.
func Rescreen(store Store) error {
	var after, next *graph.Position
	for {
		err := store(func(t *update.Transaction) (err error) {
			next, err = t.Rescreen(after)
			return err
		})
		if after = next; err != nil || next == nil {
			return err
		}
	}
}

// Remove takes a list out of the store. The decisions about its records stay, and hold if it comes back.
func Remove(store Store, list graph.List) error {
	list.Unfinished = true
	return steps(
		func() error { return store(func(t *update.Transaction) error { return t.PutList(list) }) },
		func() error { return Sweep(store, records.ListID(list.Name), func(string) bool { return false }) },
		func() error { return Rescreen(store) },
		func() error { return store(func(t *update.Transaction) error { return t.DropList(list.Name) }) },
	)
}

// Copy copies the lists of another store, each in place of the one with its name.
func Copy(from *records.Reader, store Store) error {
	all, err := records.Lists.First(from, 0)
	if err != nil || len(all) == 0 {
		return err
	}
	putLists := func(unfinished bool) error {
		return store(func(t *update.Transaction) (err error) {
			for _, list := range all {
				list.Unfinished = list.Unfinished || unfinished
				err = cmp.Or(err, t.PutList(list))
			}
			return err
		})
	}
	if err := putLists(true); err != nil {
		return err
	}
	for _, list := range all {
		m := &importer{id: records.ListID(list.Name), kept: map[uint64]struct{}{}}
		err := from.WalkRows(m.id, Batch, func(rows map[string]*graph.Row) error {
			for id := range rows {
				m.kept[digestOfRow(id)] = struct{}{}
			}
			return store(func(t *update.Transaction) error { return t.PutRows(rows) })
		})
		if err == nil {
			err = Sweep(store, m.id, m.keeps)
		}
		if err != nil {
			return err
		}
	}
	return steps(func() error { return Rescreen(store) }, func() error { return putLists(false) })
}
