package update

import (
	"slices"
	"time"

	"hearsay/graph"
	"hearsay/graph/internal/decisions"
	"hearsay/graph/internal/passages"
	"hearsay/graph/internal/sets"
	"hearsay/graph/internal/words"
)

// Decide logs a drafted decision, and returns it with its id and time.
func (t *Transaction) Decide(d graph.Decision, reason string) (graph.Decision, error) {
	d.ID, d.Time, d.Reason = len(t.Log.All)+1, time.Now().UTC().Truncate(time.Second), words.Trim(reason)
	return d, t.Record(d)
}

// Record appends decisions to the log, and marks what they put in or out of force.
func (t *Transaction) Record(added ...graph.Decision) error {
	before := t.Log
	t.Log = t.logs.Append(t.Writer, before, added)
	return t.revisit(t.Log.Since(before))
}

func (t *Transaction) revisit(reach decisions.Reach) error {
	versions, err := passages.Search(t.Reader, reach.Passages, reach.Documents)
	if err != nil {
		return err
	}
	t.Stale.Add(slices.Concat(versions...)...)
	t.Stale.Add(sets.Sorted(reach.Documents)...)
	t.released.Add(sets.Sorted(reach.Names)...)
	if err := t.Redo(reach.Names, nil); err != nil {
		return err
	}
	if err := t.IndexAliases(reach.AliasFiles); err != nil {
		return err
	}
	return t.rescreenNames(sets.Sorted(reach.Names))
}
