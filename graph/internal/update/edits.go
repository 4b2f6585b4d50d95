package update

import (
	"slices"

	"hearsay/graph"
	"hearsay/graph/internal/inputs"
	"hearsay/graph/internal/lists"
	"hearsay/graph/internal/maybe"
	"hearsay/graph/internal/passages"
	"hearsay/graph/internal/records"
	"hearsay/graph/internal/sets"
)

// A stored document shows the analyst's title, date and outlet, so that search and Cypher see them.
// What its inputs say stays in records.DocumentInputs, for an undo.

// applyEdits brings the descriptions of some readings in line with the edits in force, here and in the store.
func (t *Transaction) applyEdits(readings map[string]graph.Reading, places map[string]*records.Text) error {
	if !t.Log.HasEdits {
		return nil
	}
	given, err := inputs.Descriptions(t.Reader, sets.Sorted(readings))
	for _, id := range sets.Sorted(given) {
		reading, document := readings[id], given[id]
		document.Text = reading.Text
		if document = t.Log.Edit(passages.NewVersion(document, maybe.Value(places[id]).Fingerprint)); document != reading.Document {
			reading.Document = document
			readings[id], t.fresh[id], t.Pending.Readings = reading, reading, append(t.Pending.Readings, reading)
		}
	}
	return err
}

// Add stores accepted arrivals. A re-read brings a stored document back as it was shown, and the edits in it must not pass for an input's word.
func (t *Transaction) Add(arrivals []inputs.Arrival) (inputs.Change, error) {
	if !t.Log.HasEdits {
		return inputs.Add(t.Writer, arrivals)
	}
	ids := lists.Map(arrivals, func(a inputs.Arrival) string { return a.Reading.ID })
	shown, err := t.DocumentsByID(ids)
	if err != nil {
		return inputs.Change{}, err
	}
	given, err := inputs.Descriptions(t.Reader, ids)
	if err != nil {
		return inputs.Change{}, err
	}
	arrivals = slices.Clone(arrivals)
	for i, arrival := range arrivals {
		r, was, own := &arrivals[i].Reading, shown[arrival.Reading.ID], given[arrival.Reading.ID]
		if arrival.Input == "" && was != own && r.Name == was.Name && r.Title == was.Title && r.Outlet == was.Outlet {
			r.Title, r.Outlet = own.Title, own.Outlet
			if was.Date != own.Date {
				r.Date = own.Date
			}
		}
	}
	return inputs.Add(t.Writer, arrivals)
}
