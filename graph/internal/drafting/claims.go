package drafting

import (
	"cmp"
	"fmt"

	"hearsay/graph"
	"hearsay/graph/internal/cases"
	"hearsay/graph/internal/maybe"
	"hearsay/graph/internal/query"
	"hearsay/graph/internal/records"
)

func (s *drafter) addLink(request Request) (d graph.Decision, err error) {
	added, sentence, err := s.claim(request)
	if err != nil {
		return d, err
	}
	return graph.Decision{Added: added, Summary: fmt.Sprintf("Added that %s (%s)", sentence, added.Stance)}, nil
}

func (r Request) isStep() bool { return r.Predicate == graph.InvolvedIn && r.Act != "" }

// claim returns the analyst's claim, and its sentence.
func (s *drafter) claim(request Request) (added *graph.AddedClaim, sentence string, err error) {
	added = &graph.AddedClaim{
		Predicate: cmp.Or(request.Predicate, graph.RelatedTo), Stance: cmp.Or(request.Stance, graph.Stated),
		Date: request.Date, Former: maybe.Value(request.Former), Post: request.Post, Role: request.role, Details: request.Details,
	}
	if added.Predicate == graph.RelatedTo {
		added.Phrase = request.Phrase
	}
	known := graph.Filter{Predicates: []graph.Predicate{added.Predicate}, Stances: []graph.Stance{added.Stance}}
	if err := cmp.Or(known.Validate(), graph.CheckDate(added.Date), added.ValidateFor(added.Predicate)); err != nil {
		return nil, "", err
	}
	var subject, object graph.Entity
	if added.Subject, subject, err = s.end("subject", request.Subject); err != nil {
		return nil, "", err
	}
	if request.isStep() {
		added.Role = graph.Accused
		added.Object, object, err = s.caseOf(added.Subject, request)
	} else {
		added.Object, object, err = s.end("object", request.Object)
	}
	switch {
	case err != nil:
		return nil, "", err
	case subject.ID == object.ID:
		return nil, "", graph.Invalidf("a link needs two entities, and both ends are %s", subject.Name)
	case !added.Predicate.Takes(subject.Type, object.Type):
		return nil, "", graph.Invalidf("%s cannot go from %s (%s) to %s (%s)", added.Predicate, subject.Name, subject.Type, object.Name, object.Type)
	}
	if request.Source != (End{}) && !request.NoSource {
		source, _, err := s.end("source", request.Source)
		if err != nil {
			return nil, "", err
		}
		added.Source = &source
	}
	added.Document, added.Span, err = s.quote(request)
	claim := graph.Evidence{
		Subject: subject.ID, Predicate: added.Predicate, Object: object.ID, Phrase: added.Phrase, Stance: added.Stance,
		Former: added.Former, Post: added.Post, Role: added.Role, Details: added.Details,
	}
	return added, statement(claim, subject, object), err
}

// caseOf names the case of a step. It is always its party's own: if the request gives a case, only that case's matter is taken.
func (s *drafter) caseOf(party graph.Name, request Request) (graph.Name, graph.Entity, error) {
	account := cases.Account{Party: party, Topics: cases.Topics(request.Matter)}
	if party.Type == graph.Event {
		return graph.Name{}, graph.Entity{}, graph.Invalidf("an event cannot be the party to a case")
	}
	if request.Object.ID != "" {
		name, entity, err := s.end("object", request.Object)
		given := cases.Read(name)
		switch {
		case err != nil || records.IsSplitOff(name) && given != nil:
			return name, entity, err
		case given == nil:
			return name, entity, graph.Invalidf("%s is not a case; leave the object out to add a step to the party's case", entity.Name)
		}
		account.Topics = given.Topics
	}
	name := account.Name()
	return name, graph.Entity{ID: name.ID(), Name: name.Text, Type: graph.Event, Kind: string(graph.Case)}, nil
}

func (s *drafter) end(role string, end End) (graph.Name, graph.Entity, error) {
	if end.ID == "" {
		if end.Name == "" || !end.Type.Valid() {
			return graph.Name{}, graph.Entity{}, graph.Invalidf("the %s needs an entity's id, or a name and one of the types %v", role, graph.EntityTypes())
		}
		name := graph.Name{Type: end.Type, Text: end.Name}
		return name, graph.Entity{ID: name.ID(), Name: end.Name, Type: end.Type}, nil
	}
	entity, err := s.Entity(end.ID)
	if err != nil {
		return graph.Name{}, entity, err
	}
	name, err := s.anchor(entity.ID)
	return name, entity, err
}

func (s *drafter) quote(request Request) (string, graph.Span, error) {
	if len(request.Documents) == 0 || request.Documents[0] == graph.AnalystDocument {
		return graph.AnalystDocument, graph.Span{}, nil
	}
	id, span := request.Documents[0], graph.Span{Start: request.Start, End: request.End}
	readings, err := s.ReadingsByID([]string{id})
	if err != nil {
		return id, span, err
	}
	reading, stored := readings[id]
	if length := len([]rune(reading.Text)); !stored || s.log.Removed[id] {
		err = query.NoDocument(id)
	} else if span.Start < 0 || span.End < span.Start || span.End > length {
		err = graph.Invalidf("the quote from %d to %d is not within the article's %d characters", span.Start, span.End, length)
	}
	return id, span, err
}
