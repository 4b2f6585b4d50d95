// Package inputs keeps track of which input holds which reading. A reading stays stored
// while some input holds it, and is described by the best that its inputs say of it.
package inputs

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"hearsay/graph"
	"hearsay/graph/internal/maybe"
	"hearsay/graph/internal/records"
	"hearsay/graph/internal/sets"
)

// Change is what happened to the stored readings.
type Change struct {
	// Written holds the readings that are new or differ, by id, and Gone the ids of those that were erased.
	Written map[string]graph.Reading
	Gone    []string
	Tally   Tally
}

// Tally counts what a change did to documents.
type Tally struct {
	Added, Replaced, Unchanged, Removed int
}

// bestDescription does not depend on the order of a text's inputs: it is the fullest, with the earliest date.
func bestDescription(byInput map[string]graph.Document) graph.Document {
	best := slices.MinFunc(slices.Collect(maps.Values(byInput)), betterDescribed)
	for _, document := range byInput {
		best.Date = graph.EarlierDate(best.Date, document.Date)
	}
	return best
}

// Descriptions returns what the inputs say of those of some documents that are stored.
func Descriptions(r *records.Reader, ids []string) (map[string]graph.Document, error) {
	held, err := records.DocumentInputs.Load(r, ids)
	documents := make(map[string]graph.Document, len(held))
	for id, provenance := range held {
		documents[id] = bestDescription(provenance.Inputs)
	}
	return documents, err
}

// betterDescribed leaves dates aside: the reader fills one in from the dateline, so a text that arrives unread may lack it.
func betterDescribed(a, b graph.Document) int {
	gaps := func(d graph.Document) (n int) {
		for _, field := range []string{d.Name, d.Title, d.Outlet, d.Author, d.URL} {
			if field == "" {
				n++
			}
		}
		return n
	}
	a.Date, b.Date = "", ""
	return cmp.Or(gaps(a)-gaps(b), strings.Compare(records.Encode(a), records.Encode(b)))
}

// edit is a change in the making to the inputs of some documents.
type edit struct {
	*records.Writer
	// now has nil for a document that is not stored.
	before, now map[string]*records.Provenance
	// readings holds the ones to write.
	readings map[string]graph.Reading
	// seen holds the input and document of each arrival so far.
	seen sets.Set
}

func begin(w *records.Writer, ids []string) (*edit, error) {
	before, err := records.DocumentInputs.Load(w.Reader, ids)
	e := &edit{Writer: w, before: before, now: map[string]*records.Provenance{}, readings: map[string]graph.Reading{}, seen: sets.Set{}}
	for id, held := range before {
		e.now[id] = &records.Provenance{Model: held.Model, Inputs: maps.Clone(held.Inputs)}
	}
	return e, err
}

func (e *edit) hold(arrival Arrival) {
	input, document := arrival.Input, arrival.Reading.Document
	document.Text = ""
	held := e.now[document.ID]
	known, holds := held.Inputs[input]
	another := input == "" || e.seen[input+"\x00"+document.ID] || known.Name != document.Name
	e.seen.Add(input + "\x00" + document.ID)
	switch {
	case input == "" && !holds && len(held.Inputs) > 0 && betterDescribed(document, bestDescription(held.Inputs)) == 0:
		// A re-read adds no input, or the text would outlive its file. It may find a date.
		for path, other := range held.Inputs {
			other.Date = cmp.Or(other.Date, document.Date)
			held.Inputs[path] = other
		}
		return
	case holds && another: // two uploads, or two rows of one table, with one text
		document = bestDescription(map[string]graph.Document{"old": known, "new": document})
	case holds:
		document.Date = cmp.Or(document.Date, known.Date)
	}
	held.Inputs[input] = document
}

// save writes what changed, and erases the documents that no input holds.
func (e *edit) save(tally Tally) (change Change, err error) {
	var redescribed []string
	for _, id := range sets.Sorted(e.now) {
		before, now := maybe.Value(e.before[id]), e.now[id]
		for input := range before.Inputs {
			if _, holds := now.Inputs[input]; !holds {
				records.InputDocuments.Remove(e.Writer, input, id)
			}
		}
		for input := range now.Inputs {
			if _, held := before.Inputs[input]; !held && input != "" {
				records.InputDocuments.Add(e.Writer, input, id)
			}
		}
		switch _, replaced := e.readings[id]; {
		case len(now.Inputs) == 0:
			records.DocumentInputs.Drop(e.Writer, id)
			change.Gone = append(change.Gone, id)
			continue
		case !replaced && bestDescription(before.Inputs) != bestDescription(now.Inputs):
			redescribed = append(redescribed, id)
		}
		if before.Model != now.Model || !maps.Equal(before.Inputs, now.Inputs) {
			records.DocumentInputs.Put(e.Writer, id, *now)
		}
	}
	stored, err := e.ReadingsByID(redescribed)
	if err != nil {
		return change, err
	}
	maps.Copy(e.readings, stored)
	for _, id := range sets.Sorted(e.readings) {
		reading := e.readings[id]
		text := reading.Text
		reading.Document = bestDescription(e.now[id].Inputs)
		reading.Text = text
		e.Pending.Readings, e.readings[id] = append(e.Pending.Readings, reading), reading
	}
	e.Pending.DeleteReadings = change.Gone
	tally.Removed = len(change.Gone)
	change.Written, change.Tally = e.readings, tally
	return change, e.Flush()
}
