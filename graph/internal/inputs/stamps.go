package inputs

import (
	"slices"

	"hearsay/graph/internal/lists"
	"hearsay/graph/internal/maybe"
	"hearsay/graph/internal/records"
	"hearsay/graph/internal/sets"
	"hearsay/graph/internal/words"
)

// Outcome is how the reading of an input ended.
type Outcome struct {
	records.Input
	Skipped []records.Skip
	// Documents has the ids of all that it now holds.
	Documents []string
}

// Note records the stamps and skips of inputs. It writes only what differs, so that reading a folder again changes nothing.
func Note(w *records.Writer, outcomes ...Outcome) error {
	byPath := lists.ByKey(outcomes, func(o Outcome) string { return words.Valid(o.Path) })
	stamps, err := records.Inputs.Load(w.Reader, sets.Sorted(byPath))
	if err != nil {
		return err
	}
	skips := map[string][]records.Skip{}
	for path, outcome := range byPath {
		skips[path] = outcome.Skipped
		if stamps[path] == nil || stamps[path].Stamp != outcome.Stamp {
			records.Inputs.Put(w, path, outcome.Input)
		}
	}
	if err := w.ReplaceSkips(skips); err != nil {
		return err
	}
	return w.Flush()
}

// Finish is Note for inputs that were read to their end. They let go of the documents that they no longer hold.
func Finish(w *records.Writer, outcomes []Outcome) (Change, error) {
	if err := Note(w, outcomes...); err != nil {
		return Change{}, err
	}
	kept := map[string]sets.Set{}
	for _, outcome := range outcomes {
		path := words.Valid(outcome.Path)
		if kept[path] == nil {
			kept[path] = sets.Set{}
		}
		kept[path].Add(outcome.Documents...)
	}
	held, err := records.InputDocuments.Entries(w.Reader, sets.Sorted(kept))
	if err != nil {
		return Change{}, err
	}
	released := slices.DeleteFunc(held, func(entry records.Entry) bool { return kept[entry.Group][entry.Member] })
	e, err := begin(w, lists.Map(released, records.MemberOf))
	if err != nil {
		return Change{}, err
	}
	for _, entry := range released {
		delete(maybe.Value(e.now[entry.Member]).Inputs, entry.Group)
	}
	return e.save(Tally{})
}
