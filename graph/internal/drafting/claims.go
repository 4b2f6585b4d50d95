package drafting

import (
	"cmp"
	"fmt"

	"hearsay/graph"
	"hearsay/graph/internal/maybe"
	"hearsay/graph/internal/query"
)

func (s *drafter) correct(request Request) (d graph.Decision, err error) {
	if request.Claim == "" {
		return d, graph.Invalidf("say which claim to correct")
	}
	claims, err := s.targets(request)
	if err != nil {
		return d, err
	}
	old := claims[0]
	request.Subject, request.Object = cmp.Or(request.Subject, End{ID: old.Subject}), cmp.Or(request.Object, End{ID: old.Object})
	request.Source = cmp.Or(request.Source, End{ID: maybe.Value(old.Source)})
	request.Predicate, request.Stance = cmp.Or(request.Predicate, old.Predicate), cmp.Or(request.Stance, old.Stance)
	request.Phrase, request.Date = cmp.Or(request.Phrase, old.Phrase), cmp.Or(request.Date, old.Date)
	request.Documents, request.Start, request.End = []string{old.Document}, old.Start, old.End
	added, now, err := s.claim(request)
	if err != nil {
		return d, err
	}
	added.Former = old.Former
	if added.Predicate == old.Predicate {
		added.Post, added.Role = old.Post, old.Role
	}
	if d.Claims, err = s.refer(claims, request); err != nil {
		return d, err
	}
	was, err := s.sentence(old)
	d.Added, d.Summary = added, fmt.Sprintf("Corrected %s (%s) to %s (%s)", was, old.Stance, now, added.Stance)
	return d, err
}

func (s *drafter) addLink(request Request) (d graph.Decision, err error) {
	added, sentence, err := s.claim(request)
	if err != nil {
		return d, err
	}
	return graph.Decision{Added: added, Summary: fmt.Sprintf("Added that %s (%s)", sentence, added.Stance)}, nil
}

func (s *drafter) claim(request Request) (added *graph.AddedClaim, sentence string, err error) {
	added = &graph.AddedClaim{Predicate: cmp.Or(request.Predicate, graph.RelatedTo), Stance: cmp.Or(request.Stance, graph.Stated), Date: request.Date}
	if added.Predicate == graph.RelatedTo {
		added.Phrase = request.Phrase
	}
	if err := (graph.Filter{Predicates: []graph.Predicate{added.Predicate}, Stances: []graph.Stance{added.Stance}, From: added.Date}).Validate(); err != nil {
		return nil, "", err
	}
	var subject, object graph.Entity
	if added.Subject, subject, err = s.end("subject", request.Subject); err != nil {
		return nil, "", err
	}
	if added.Object, object, err = s.end("object", request.Object); err != nil {
		return nil, "", err
	}
	switch {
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
	return added, subject.Name + " " + cmp.Or(added.Phrase, added.Predicate.Phrase()) + " " + object.Name, err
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
