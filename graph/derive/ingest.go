package derive

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"strings"
	"unicode/utf8"

	"hearsay/graph"
	"hearsay/graph/internal/sets"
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

// holding is what is known of a document beside its reading.
type holding struct {
	Model string `json:"model"`
	// Holders maps each input that holds the text to its name, title and so on there.
	Holders map[string]graph.Document `json:"holders"`
}

// best describes a text in a way that does not depend on the order of its holders: by the best described, with the earliest date.
func (h *holding) best() graph.Document {
	best := slices.MinFunc(slices.Collect(maps.Values(h.Holders)), betterDescribed)
	for _, document := range h.Holders {
		best.Date = earliest(best.Date, document.Date)
	}
	return best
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
	return cmp.Or(gaps(a)-gaps(b), strings.Compare(encode(a), encode(b)))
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
		if err := validate(*reading); err != nil {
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

// holdings is a change to who holds some documents.
type holdings struct {
	*session
	// now has nil for a document that is not stored.
	before, now map[string]*holding
	// readings holds the ones to write.
	readings map[string]graph.Reading
	// seen holds the input and document of each arrival so far.
	seen sets.Set
}

func (s *session) loadHoldings(ids []string) (*holdings, error) {
	before, err := load[holding](s.reader, holdingKeys, ids)
	h := &holdings{session: s, before: before, now: map[string]*holding{}, readings: map[string]graph.Reading{}, seen: sets.Set{}}
	for id, held := range before {
		h.now[id] = &holding{held.Model, maps.Clone(held.Holders)}
	}
	return h, err
}

func (h *holdings) hold(arrival Arrival) {
	input, document := arrival.Input, arrival.Reading.Document
	document.Text = ""
	held := h.now[document.ID]
	known, holds := held.Holders[input]
	another := input == "" || h.seen[input+"\x00"+document.ID] || known.Name != document.Name
	h.seen.Add(input + "\x00" + document.ID)
	switch {
	case input == "" && !holds && len(held.Holders) > 0 && document == held.best():
		return // a re-read adds no holder, or the text would outlive its file
	case holds && another: // two uploads, or two rows of one table, with one text
		document = (&holding{Holders: map[string]graph.Document{"old": known, "new": document}}).best()
	case holds:
		document.Date = cmp.Or(document.Date, known.Date)
	}
	held.Holders[input] = document
}

func heldKey(input, document string) string { return heldKeys + graph.Digest(input) + "/" + document }

// save writes the holdings that changed and their readings, and removes the documents that nothing holds.
func (h *holdings) save() (removed int, err error) {
	var redescribed []string
	for _, id := range sets.Sorted(h.now) {
		before, now := valueOf(h.before[id]), h.now[id]
		for input := range before.Holders {
			if _, holds := now.Holders[input]; !holds {
				h.drop(heldKey(input, id))
			}
		}
		for input := range now.Holders {
			if _, held := before.Holders[input]; !held && input != "" {
				h.putText(heldKey(input, id), "")
			}
		}
		switch _, replaced := h.readings[id]; {
		case len(now.Holders) == 0:
			h.drop(holdingKeys + id)
			h.pending.DeleteReadings = append(h.pending.DeleteReadings, id)
			delete(h.fresh, id)
			h.stale.Add(id)
			removed++
			continue
		case !replaced && before.best() != now.best():
			redescribed = append(redescribed, id)
		}
		if before.Model != now.Model || !maps.Equal(before.Holders, now.Holders) {
			h.put(holdingKeys+id, now)
		}
	}
	stored, err := h.reader.readings(redescribed)
	if err != nil {
		return 0, err
	}
	maps.Copy(h.readings, stored)
	for _, id := range sets.Sorted(h.readings) {
		reading := h.readings[id]
		text := reading.Text
		reading.Document = h.now[id].best()
		reading.Text = text
		h.pending.Readings, h.fresh[id] = append(h.pending.Readings, reading), reading
		h.stale.Add(id)
	}
	return removed, h.flush()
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

// Remove erases documents for good. The decision graph.RemoveDocument can be undone instead.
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
