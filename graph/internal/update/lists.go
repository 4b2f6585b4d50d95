package update

import (
	"slices"

	"hearsay/graph"
	"hearsay/graph/internal/lists"
	"hearsay/graph/internal/maybe"
	"hearsay/graph/internal/records"
	"hearsay/graph/internal/screening"
	"hearsay/graph/internal/sets"
)

// PutList stores what is known of a list. It comes before the list's rows.
func (t *Transaction) PutList(list graph.List) error {
	_, known, err := records.Lists.Get(t.Reader, records.ListID(list.Name))
	if !known {
		t.Head.Lists++
	}
	records.Lists.Put(t.Writer, records.ListID(list.Name), list)
	return err
}

// DropList forgets a list whose rows are gone.
func (t *Transaction) DropList(name string) error {
	_, known, err := records.Lists.Get(t.Reader, records.ListID(name))
	if known {
		t.Head.Lists--
	}
	records.Lists.Drop(t.Writer, records.ListID(name))
	return err
}

// PutRows stores rows by id, where nil takes one away. The articles' matches wait for Rescreen.
func (t *Transaction) PutRows(rows map[string]*graph.Row) error {
	stored, err := records.Rows.Load(t.Reader, sets.Sorted(rows))
	for id, row := range rows {
		old := stored[id]
		switch {
		case row == nil:
			records.Rows.Drop(t.Writer, id)
		case old == nil:
			records.Rows.Put(t.Writer, id, *row)
		case records.Encode(old) == records.Encode(row):
			continue
		default:
			records.Rows.Put(t.Writer, id, *row)
			if old.Place = row.Place; records.Encode(old) == records.Encode(row) {
				continue // it only moved, which nothing derived knows of
			}
		}
		screening.Index(t.Writer, id, old, row)
		t.Stale.Add(id)
	}
	return err
}

// Rescreen scores the next of the articles' entities, by rank, against the lists. It returns where to go on from, or nil after the last.
func (t *Transaction) Rescreen(after *graph.Position) (*graph.Position, error) {
	entities, err := t.FindEntities(graph.EntityQuery{After: after, Limit: records.Batch})
	// What an article names outranks all that only a list does.
	entities = lists.Filter(entities, func(e graph.Entity) bool { return e.Rank > 1 })
	t.Unscreened.Add(lists.Map(entities, records.IDOfEntity)...)
	if len(entities) < records.Batch {
		return nil, err
	}
	last := entities[len(entities)-1]
	return &graph.Position{Score: last.Rank, ID: last.ID}, err
}

func (t *Transaction) screen() error {
	s := screening.Screener{Writer: t.Writer, Profiles: t.Profiles, Log: t.Log}
	for ids := range slices.Chunk(sets.Sorted(t.Unscreened), records.DocumentBatch) {
		if err := s.Screen(ids); err != nil {
			return err
		}
	}
	clear(t.Unscreened)
	return nil
}

// rescreenNames marks the entities of some names, whose matches a decision may have ruled out or let back.
func (t *Transaction) rescreenNames(ids []string) error {
	if t.Head.Lists == 0 {
		return nil
	}
	names, err := records.Names.Load(t.Reader, ids)
	for _, id := range ids {
		t.Unscreened.Add(maybe.Value(names[id]).Entity)
	}
	delete(t.Unscreened, "")
	return err
}

// reindexRows is a rebuild's part for the lists.
func (t *Transaction) reindexRows() error {
	if t.Head.Lists == 0 {
		return nil
	}
	return t.WalkRows("", records.Batch, func(rows map[string]*graph.Row) error {
		for id, row := range rows {
			screening.Index(t.Writer, id, nil, row)
			t.Stale.Add(id)
		}
		return t.Flush()
	})
}
