package inputs

import (
	"cmp"
	"maps"

	"hearsay/graph"
	"hearsay/graph/internal/lists"
	"hearsay/graph/internal/maybe"
	"hearsay/graph/internal/records"
	"hearsay/graph/internal/sets"
	"hearsay/graph/internal/words"
)

// Arrival is a reading and the input that it came from.
type Arrival struct {
	Input   string
	Reading graph.Reading
}

// Accept checks an arrival, mends its text and gives its document an id.
func (a *Arrival) Accept() error {
	reading := &a.Reading
	if err := reading.Validate(); err != nil {
		return graph.Invalidf("%s: %v", cmp.Or(reading.Name, reading.ID, "a reading"), err)
	}
	for _, field := range []*string{&a.Input, &reading.Text, &reading.Name, &reading.Title, &reading.Outlet, &reading.Author, &reading.URL} {
		*field = words.Valid(*field)
	}
	reading.ID = graph.DocumentID(reading.Text)
	return nil
}

// Add stores accepted arrivals.
func Add(w *records.Writer, arrivals []Arrival) (Change, error) {
	var tally Tally
	e, err := begin(w, lists.Map(arrivals, func(a Arrival) string { return a.Reading.ID }))
	if err != nil {
		return Change{}, err
	}
	for _, arrival := range arrivals {
		reading := arrival.Reading
		held := e.now[reading.ID]
		switch {
		case held == nil:
			held = &records.Provenance{Model: reading.Model, Inputs: map[string]graph.Document{}}
			e.now[reading.ID], e.readings[reading.ID] = held, reading
			tally.Added++
		case reading.Model != "" && reading.Model != held.Model:
			held.Model, e.readings[reading.ID] = reading.Model, reading
			tally.Replaced++
		default:
			tally.Unchanged++
		}
		date := ""
		if len(held.Inputs) > 0 {
			date = bestDescription(held.Inputs).Date
		}
		e.hold(arrival)
		// A claim's date can hang on the document's, so the copy that gives the date gives the reading too.
		if now := bestDescription(held.Inputs).Date; reading.Model != "" && now != date && now == reading.Date {
			e.readings[reading.ID] = reading
		}
	}
	return e.save(tally)
}

// Remove erases documents, whatever holds them.
func Remove(w *records.Writer, ids []string) (Change, error) {
	e, err := begin(w, ids)
	if err != nil {
		return Change{}, err
	}
	for _, held := range e.now {
		for input := range held.Inputs {
			records.Inputs.Drop(w, input) // its stamp no longer says that all of it is stored
		}
		held.Inputs = nil
	}
	return e.save(Tally{})
}

// Adopt stores readings from another store, with the inputs that hold them there.
func Adopt(w *records.Writer, readings map[string]graph.Reading, theirs map[string]*records.Provenance) (Change, error) {
	e, err := begin(w, sets.Sorted(readings))
	if err != nil {
		return Change{}, err
	}
	for id, reading := range readings {
		if e.now[id] == nil || e.now[id].Model != reading.Model {
			e.readings[id] = reading
		}
		byInput := map[string]graph.Document{}
		maps.Copy(byInput, maybe.Value(e.now[id]).Inputs)
		maps.Copy(byInput, maybe.Value(theirs[id]).Inputs)
		if len(byInput) == 0 { // the source lost this record, and the reading must not be lost with it
			reading.Text = ""
			byInput[""] = reading.Document
		}
		e.now[id] = &records.Provenance{Model: reading.Model, Inputs: byInput}
	}
	return e.save(Tally{})
}
