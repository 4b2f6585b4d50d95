package query

import (
	"slices"
	"strconv"

	"hearsay/graph"
	"hearsay/graph/internal/decisions"
	"hearsay/graph/internal/lists"
	"hearsay/graph/internal/maybe"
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
	return list, nil
}

// Notes lists the notes in force, oldest first, with the ids that their entities and links have today.
func (r *Reader) Notes() ([]graph.Note, error) {
	log, err := r.Log()
	if err != nil {
		return nil, err
	}
	var notes []graph.Decision
	var ids []string
	for _, d := range log.All {
		if d.Kind == graph.AddNote && !d.Undone {
			notes, ids = append(notes, d), append(ids, lists.Map(decisions.NamesOf(&d), graph.Name.ID)...)
		}
	}
	names, err := records.Names.Load(r.Reader, ids)
	entity := func(name graph.Name) string { return maybe.Value(names[name.ID()]).Entity }
	return lists.Map(notes, func(d graph.Decision) graph.Note {
		note := graph.Note{Decision: d.ID, Time: d.Time, Text: d.Note}
		switch {
		case d.Added != nil:
			note.Link = records.LinkID(entity(d.Added.Subject), d.Added.Predicate, entity(d.Added.Object), d.Added.Phrase)
		case d.Names != nil:
			note.Entity = entity(d.Names[0][0])
		default:
			note.Document = d.Documents[0]
		}
		return note
	}), err
}
