package derive

import (
	"context"

	"hearsay/graph"
)

func (s *session) draftNote(request Request) (d graph.Decision, err error) {
	switch {
	case request.Note == "":
		return d, graph.Invalidf("the note is empty")
	case request.Link != "" || request.Claim != "":
		return s.draftLinkNote(request)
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
	documents, err := s.documents(request.Documents)
	document, stored := documents[request.Documents[0]]
	if err == nil && !stored {
		err = noDocument(request.Documents[0])
	}
	return graph.Decision{Documents: request.Documents, Summary: "Noted on " + title(document)}, err
}

func (s *session) draftLinkNote(request Request) (d graph.Decision, err error) {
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

// Notes lists the notes in force, oldest first, with the ids that their entities and links have today.
func (g *Graph) Notes(ctx context.Context) ([]graph.Note, error) {
	return view(ctx, g, func(r *reader) ([]graph.Note, error) {
		rules, err := r.currentRules()
		if err != nil {
			return nil, err
		}
		var decisions []graph.Decision
		var ids []string
		for _, d := range rules.log {
			if d.Kind == graph.AddNote && !d.Undone {
				decisions, ids = append(decisions, d), append(ids, mapped(namesOf(&d), graph.Name.ID)...)
			}
		}
		names, err := load[nameRecord](r, nameKeys, ids)
		entity := func(name graph.Name) string { return valueOf(names[name.ID()]).Entity }
		return mapped(decisions, func(d graph.Decision) graph.Note {
			note := graph.Note{Decision: d.ID, Time: d.Time, Text: d.Note}
			switch {
			case d.Added != nil:
				note.Link = linkOf(entity(d.Added.Subject), d.Added.Predicate, entity(d.Added.Object), d.Added.Phrase)
			case d.Names != nil:
				note.Entity = entity(d.Names[0][0])
			default:
				note.Document = d.Documents[0]
			}
			return note
		}), err
	})
}
