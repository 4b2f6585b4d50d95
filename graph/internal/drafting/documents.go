package drafting

import (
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
