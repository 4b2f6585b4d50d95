package derive

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"hearsay/graph"
	"hearsay/graph/internal/sets"
)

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
	case input == "" && !holds && len(held.Holders) > 0 && betterDescribed(document, held.best()) == 0:
		// A re-read adds no holder, or the text would outlive its file. It may find a date.
		for path, other := range held.Holders {
			other.Date = cmp.Or(other.Date, document.Date)
			held.Holders[path] = other
		}
		return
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
