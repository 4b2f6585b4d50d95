package records

import (
	"fmt"

	"hearsay/graph"
	"hearsay/graph/internal/lists"
	"hearsay/graph/internal/sets"
)

// Change names what one transaction altered, so that a reader in any process can catch up without reading the whole graph.
type Change struct {
	// Documents are those whose projection was written or dropped.
	Documents []string `json:"documents,omitempty"`
	Entities  []string `json:"entities,omitempty"`
}

// changes are by revision. One may be missing: it is old or too large, or an earlier release wrote that revision.
var changes = Table[Change]{prefix: "change/"}

const (
	keptChanges = 256
	// largestChange is the most ids that a change names.
	largestChange = 200_000
)

func changeID(revision int) string { return fmt.Sprintf("%012d", revision) }

// altered is a Change in the making.
type altered struct {
	documents, entities sets.Set
	// untold is set once it is too large to name.
	untold bool
}

func (a *altered) note(set sets.Set, ids ...string) {
	if a.untold = a.untold || len(a.documents)+len(a.entities) > largestChange; !a.untold {
		set.Add(ids...)
	}
}

func (a *altered) noteEntities(change graph.Change) {
	a.note(a.entities, lists.Map(change.Entities, IDOfEntity)...)
	a.note(a.entities, change.DeleteEntities...)
}

func (w *Writer) logChange() {
	if !w.altered.untold {
		changes.Put(w, changeID(w.Head.Revision), Change{sets.Sorted(w.altered.documents), sets.Sorted(w.altered.entities)})
	}
	if w.Head.Revision > keptChanges {
		changes.Drop(w, changeID(w.Head.Revision-keptChanges))
	}
}

// ChangeBetween joins the changes after one revision, up to another. It reports false if any is missing.
func (r *Reader) ChangeBetween(after, last int) (Change, bool, error) {
	if last < after || last-after > keptChanges {
		return Change{}, false, nil
	}
	var ids []string
	for revision := after + 1; revision <= last; revision++ {
		ids = append(ids, changeID(revision))
	}
	found, err := changes.Load(r, ids)
	documents, entities := sets.Set{}, sets.Set{}
	for _, change := range found {
		documents.Add(change.Documents...)
		entities.Add(change.Entities...)
	}
	return Change{sets.Sorted(documents), sets.Sorted(entities)}, err == nil && len(found) == len(ids), err
}

// Projected lists in order the documents that have a part in the graph: of some, or for nil of all.
func (r *Reader) Projected(among []string) (ids []string, err error) {
	add := func(page []graph.Record) error {
		for _, record := range page {
			ids = append(ids, record.Key[len(Projections.prefix):])
		}
		return nil
	}
	if among == nil {
		err = r.walk(Projections.prefix, add)
		return ids, err
	}
	page, err := r.queries.Records(r.ctx, graph.RecordQuery{Keys: lists.Map(among, Projections.key)})
	_ = add(page) // it never fails
	return ids, err
}
