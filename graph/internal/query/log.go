package query

import (
	"cmp"
	"slices"
	"strconv"

	"hearsay/graph"
	"hearsay/graph/internal/decisions"
	"hearsay/graph/internal/lists"
	"hearsay/graph/internal/records"
)

// Decisions lists the log, newest first.
func (r *Reader) Decisions(page records.Page) (list records.List[graph.Decision], err error) {
	log, err := r.Log()
	if err != nil {
		return list, err
	}
	end := len(log.All)
	if page.Cursor != "" {
		if end, err = strconv.Atoi(page.Cursor); err != nil || end < 0 || end > len(log.All) {
			return list, graph.Invalidf("cursor %q is not one that an earlier page gave", page.Cursor)
		}
	}
	start := max(0, end-page.Size())
	list.Items = append([]graph.Decision{}, log.All[start:end]...)
	slices.Reverse(list.Items)
	if start > 0 {
		list.Next = strconv.Itoa(start)
	}
	return list, r.markLapsed(log, list.Items)
}

// Notes lists the notes in force, oldest first, with the ids that their entities and links have today.
func (r *Reader) Notes() ([]graph.Note, error) {
	log, err := r.Log()
	if err != nil {
		return nil, err
	}
	var made []*graph.Decision
	for i, d := range log.All {
		if d.Kind == graph.AddNote && !d.Undone {
			made = append(made, &log.All[i])
		}
	}
	return r.place(log, made)
}

// place gives each of some notes the id that its entity, link or document has today.
func (r *Reader) place(log *decisions.Log, made []*graph.Decision) ([]graph.Note, error) {
	var ids []string
	for _, d := range made {
		ids = append(ids, lists.Map(decisions.NamesOf(d), graph.Name.ID)...)
	}
	entities, err := r.resolve(ids)
	if err != nil {
		return nil, err
	}
	entity := func(name graph.Name) string { return cmp.Or(entities[name.ID()].ID, name.ID()) }
	departures, err := r.departures(log, made)
	return lists.Map(made, func(d *graph.Decision) graph.Note {
		note := graph.Note{Decision: d.ID, Time: d.Time, Text: d.Note, Author: d.Author}
		switch {
		case d.Added != nil:
			note.Link = records.LinkID(entity(d.Added.Subject), d.Added.Predicate, entity(d.Added.Object), d.Added.Phrase)
		case d.Names != nil:
			note.Entity = entity(d.Names[0][0])
		default:
			note.Document = d.Documents[0]
			if gone := departures[d.ID][note.Document]; gone != nil && gone.followed(d) {
				note.Document = gone.versions[0][0]
			}
		}
		return note
	}), err
}
