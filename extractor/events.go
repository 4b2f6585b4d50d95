package extractor

import (
	"fmt"
	"strings"

	"hearsay/graph"
)

// eventForm is the Event that a predicate can make, and the roles of the claim's ends in it.
type eventForm struct {
	kind            graph.EventKind
	name            string // of the subject and the object
	subject, object graph.Role
}

var eventForms = map[graph.Predicate]eventForm{
	graph.Killed:         {graph.Killing, "Killing of %[2]s", graph.Perpetrator, graph.Victim},
	graph.Attacked:       {graph.Attack, "Attack on %[2]s", graph.Perpetrator, graph.Victim},
	graph.Prosecutes:     {graph.Arrest, "Arrest of %[2]s", graph.Participant, graph.Victim},
	graph.Met:            {graph.Meeting, "Meeting of %s and %s", graph.Participant, graph.Participant},
	graph.CooperatesWith: {graph.Deal, "Deal between %s and %s", graph.Participant, graph.Participant},
	graph.Owns:           {graph.Deal, "Deal between %s and %s", graph.Participant, graph.Participant},
}

// addEvents makes an Event of each dated or placed happening. Taking part in it
// keeps the claim's stance and source. A denial makes no Event.
func (a *article) addEvents() {
	byName := map[string][]happening{}
	type part struct {
		who, event *entity
		sentence   int
	}
	taken := map[part]bool{}
	for _, c := range a.claims {
		form, eventful := eventForms[c.Predicate]
		if !eventful || !c.makesEvent(form) {
			continue
		}
		event := a.eventOf(c, form, byName)
		involve := func(who *entity, role graph.Role) {
			if who == nil || taken[part{who, event, c.Start}] {
				return
			}
			taken[part{who, event, c.Start}] = true
			involved := &claim{Claim: c.Claim, subject: who, object: event, source: c.source}
			involved.Predicate, involved.Role, involved.Former = graph.InvolvedIn, role, false
			a.claims = append(a.claims, involved)
		}
		involve(c.object, form.object)
		involve(c.subject, form.subject)
		involve(c.place, graph.Location)
	}
}

// makesEvent asks for the default confidence because an Event is an entity, which no cut would hide.
func (c *claim) makesEvent(form eventForm) bool {
	anchored := c.subject.Type.Named() || c.object.Type.Named() || c.place != nil
	if form.object == graph.Participant {
		anchored = c.subject.Type.Named() && c.object.Type.Named()
	}
	return c.happening && anchored && c.Stance != graph.Denied && c.Confidence >= graph.DefaultConfidence &&
		(c.Date != "" || c.place != nil)
}

// happening is an Event, and the claim that first told of it.
type happening struct {
	event *entity
	first *claim
}

// retoldBy is strict, since a wrong yes gives a happening a perpetrator that it never had.
// A person is killed once; anything else can happen twice.
func (h happening) retoldBy(c *claim) bool {
	if !strings.HasPrefix(c.Date, h.event.Date) && !strings.HasPrefix(h.event.Date, c.Date) {
		return false
	}
	if h.event.Kind == graph.Killing && c.object.Type == graph.Person {
		return true
	}
	samePlace := c.place == nil || h.first.place == nil || c.place == h.first.place
	sameDoer := c.subject == h.first.subject || c.Predicate.Symmetric() || c.subject == c.object || h.first.subject == h.first.object
	return samePlace && (sameDoer || c.Start == h.first.Start)
}

func (a *article) eventOf(c *claim, form eventForm, byName map[string][]happening) *entity {
	first, second := c.subject.Name, c.object.Name
	if form.object == graph.Participant && first > second {
		first, second = second, first
	}
	name := fmt.Sprintf(form.name, first, second)
	if c.object.Type == graph.Group && c.place != nil && !strings.Contains(name, c.place.Name) {
		name += " in " + c.place.Name
	}
	for _, earlier := range byName[name] {
		if earlier.retoldBy(c) {
			earlier.event.Date = max(earlier.event.Date, c.Date)
			return earlier.event
		}
	}
	event := a.newEntity(graph.ReadingEntity{Type: graph.Event, Name: name, Kind: form.kind, Date: c.Date})
	byName[name] = append(byName[name], happening{event, c})
	return event
}
