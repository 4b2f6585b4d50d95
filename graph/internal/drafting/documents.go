package drafting

import (
	"cmp"
	"fmt"

	"hearsay/graph"
	"hearsay/graph/internal/lists"
	"hearsay/graph/internal/query"
	"hearsay/graph/internal/sets"
)

func (s *drafter) removeDocuments(request Request) (d graph.Decision, err error) {
	if len(request.Documents) == 0 {
		return d, graph.Invalidf("say which document to remove")
	}
	d.Documents = sets.Sorted(sets.Of(request.Documents...))
	documents, err := s.DocumentsByID(d.Documents)
	if err != nil {
		return d, err
	}
	for _, id := range d.Documents {
		if _, stored := documents[id]; !stored {
			return d, query.NoDocument(id)
		}
		if s.log.Removed[id] {
			return d, graph.Invalidf("%s is removed already", documents[id].Label())
		}
	}
	d.Summary = "Removed " + enumerate(lists.Map(d.Documents, func(id string) string { return documents[id].Label() }))
	return d, nil
}

func (s *drafter) editDocument(request Request) (d graph.Decision, err error) {
	if len(request.Documents) != 1 {
		return d, graph.Invalidf("say which one document to edit")
	}
	documents, err := s.DocumentsByID(request.Documents)
	document, stored := documents[request.Documents[0]]
	if err != nil || !stored {
		return d, cmp.Or(err, query.NoDocument(request.Documents[0]))
	}
	if err := graph.CheckDate(request.Date); err != nil {
		return d, err
	}
	d.Documents, d.Edit = request.Documents, &graph.DocumentEdit{}
	var changes []string
	cleared := sets.Of(request.Clear...)
	for _, field := range []struct {
		name, was, now string
		edit           **string
	}{
		{"title", document.Title, request.Title, &d.Edit.Title},
		{"date", document.Date, request.Date, &d.Edit.Date},
		{"outlet", document.Outlet, request.Outlet, &d.Edit.Outlet},
	} {
		switch {
		case cleared[field.name] && field.was != "":
			*field.edit, changes = new(""), append(changes, "no "+field.name)
		case !cleared[field.name] && field.now != "" && field.now != field.was:
			*field.edit, changes = &field.now, append(changes, fmt.Sprintf("the %s “%s”", field.name, field.now))
		}
		delete(cleared, field.name)
	}
	switch {
	case len(cleared) > 0:
		return d, graph.Invalidf("%q cannot be cleared: use title, date or outlet", sets.Sorted(cleared)[0])
	case len(changes) == 0:
		return d, graph.Invalidf("that changes nothing of %s; give another title, date or outlet", document.Label())
	}
	d.Summary = fmt.Sprintf("Gave %s %s", document.Label(), enumerate(changes))
	return d, nil
}
