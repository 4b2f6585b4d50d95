package drafting

import (
	"hearsay/graph"
	"hearsay/graph/internal/query"
)

func (s *drafter) note(request Request) (d graph.Decision, err error) {
	switch {
	case request.Note == "":
		return d, graph.Invalidf("the note is empty")
	case request.Link != "" || request.Claim != "":
		return s.noteOnLink(request)
	case len(request.Entities) > 0:
		entities, err := s.chosen(request, 1, 1)
		if err != nil {
			return d, err
		}
		anchor, err := s.anchor(entities[0].ID)
		return graph.Decision{Names: [][]graph.Name{{anchor}}, Summary: "Noted on " + entities[0].Name}, err
	case len(request.Documents) != 1:
		return d, graph.Invalidf("a note is on one entity, link or document")
	}
	documents, err := s.DocumentsByID(request.Documents)
	document, stored := documents[request.Documents[0]]
	if err == nil && !stored {
		err = query.NoDocument(request.Documents[0])
	}
	return graph.Decision{Documents: request.Documents, Summary: "Noted on " + document.Label()}, err
}

func (s *drafter) noteOnLink(request Request) (d graph.Decision, err error) {
	claims, err := s.targets(request)
	if err != nil {
		return d, err
	}
	d.Added = &graph.AddedClaim{Predicate: claims[0].Predicate, Phrase: claims[0].Phrase}
	if d.Added.Subject, err = s.anchor(claims[0].Subject); err != nil {
		return d, err
	}
	if d.Added.Object, err = s.anchor(claims[0].Object); err != nil {
		return d, err
	}
	sentence, err := s.sentence(claims[0])
	d.Summary = "Noted on " + sentence
	return d, err
}
