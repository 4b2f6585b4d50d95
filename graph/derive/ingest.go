package derive

import (
	"cmp"
	"context"
	"slices"
	"unicode/utf8"

	"hearsay/graph"
)

// Arrival is a reading and the input that it came from.
type Arrival struct {
	// Input is an absolute path or a URL. It is empty for an upload, which no later input replaces.
	Input string
	// Reading needs only its Document when the text is stored already.
	Reading graph.Reading
}

// Tally counts what a change did to documents.
type Tally struct {
	Added, Replaced, Unchanged, Removed int
}

// AddReadings is Add for readings that come from no input.
func (g *Graph) AddReadings(ctx context.Context, readings ...graph.Reading) (Tally, error) {
	return g.Add(ctx, mapped(readings, func(reading graph.Reading) Arrival { return Arrival{Reading: reading} })...)
}

// Add stores readings and updates the graph, all or nothing. A document's id
// becomes graph.DocumentID of its text. A reading of a stored text replaces the old
// one if its Model differs, and the decisions about it hold.
func (g *Graph) Add(ctx context.Context, arrivals ...Arrival) (Tally, error) {
	arrivals = slices.Clone(arrivals)
	for i := range arrivals {
		reading := &arrivals[i].Reading
		if err := reading.Validate(); err != nil {
			return Tally{}, graph.Invalidf("%s: %v", cmp.Or(reading.Name, reading.ID, "a reading"), err)
		}
		for _, field := range []*string{&arrivals[i].Input, &reading.Text, &reading.Name, &reading.Title, &reading.Outlet, &reading.Author, &reading.URL} {
			*field = validText(*field)
		}
		reading.ID = graph.DocumentID(reading.Text)
	}
	return update(ctx, g, func(s *session) (Tally, error) { return s.add(arrivals) })
}

// validText mends bad UTF-8 in a way that keeps offsets in code points.
func validText(text string) string {
	if utf8.ValidString(text) {
		return text
	}
	return string([]rune(text))
}

func (s *session) add(arrivals []Arrival) (tally Tally, err error) {
	h, err := s.loadHoldings(mapped(arrivals, func(a Arrival) string { return a.Reading.ID }))
	if err != nil {
		return tally, err
	}
	for _, arrival := range arrivals {
		reading := arrival.Reading
		held := h.now[reading.ID]
		switch {
		case held == nil:
			held = &holding{Model: reading.Model, Holders: map[string]graph.Document{}}
			h.now[reading.ID], h.readings[reading.ID] = held, reading
			tally.Added++
		case reading.Model != "" && reading.Model != held.Model:
			held.Model, h.readings[reading.ID] = reading.Model, reading
			tally.Replaced++
		default:
			tally.Unchanged++
		}
		date := ""
		if len(held.Holders) > 0 {
			date = held.best().Date
		}
		h.hold(arrival)
		// A claim's date can hang on the document's, so the copy that gives the date gives the reading too.
		if now := held.best().Date; reading.Model != "" && now != date && now == reading.Date {
			h.readings[reading.ID] = reading
		}
	}
	_, err = h.save()
	return tally, err
}

// Stored maps those of some document ids that are stored to the model that read them.
func (g *Graph) Stored(ctx context.Context, ids []string) (map[string]string, error) {
	return view(ctx, g, func(r *reader) (map[string]string, error) {
		holdings, err := load[holding](r, holdingKeys, ids)
		models := make(map[string]string, len(holdings))
		for id, held := range holdings {
			models[id] = held.Model
		}
		return models, err
	})
}

// Remove erases documents for good, but for what decisions quote of them. The decision graph.RemoveDocument can be undone instead.
func (g *Graph) Remove(ctx context.Context, ids ...string) (Tally, error) {
	return update(ctx, g, func(s *session) (tally Tally, err error) {
		h, err := s.loadHoldings(ids)
		if err != nil {
			return tally, err
		}
		for _, held := range h.now {
			for input := range held.Holders {
				s.drop(inputKeys + graph.Digest(input)) // its stamp no longer says that all of it is stored
			}
			held.Holders = nil
		}
		tally.Removed, err = h.save()
		return tally, err
	})
}
