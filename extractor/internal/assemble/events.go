package assemble

import (
	"fmt"
	"strings"

	"hearsay/graph"
)

// addEvents makes an Event of each happening. Taking part in it keeps the claim's stance and source. A denial makes no Event.
func (d *Draft) addEvents() {
	byName := map[string][]happening{}
	type part struct {
		who, event string
		sentence   int
	}
	taken := map[part]bool{}
	for _, c := range d.Claims {
		form := c.Predicate.Definition().Event
		if !d.makesEvent(c, form) {
			continue
		}
		event := d.eventOf(c, form, byName)
		involve := func(who string, role graph.Role) {
			if who == "" || taken[part{who, event.ID, c.Start}] {
				return
			}
			taken[part{who, event.ID, c.Start}] = true
			involved := c
			involved.Subject, involved.Predicate, involved.Object = who, graph.InvolvedIn, event.ID
			involved.Role, involved.Former, involved.Details = role, false, graph.Details{}
			d.Claims = append(d.Claims, involved)
		}
		involve(c.Object, form.Object)
		involve(c.Subject, form.Subject)
		involve(c.Place, graph.Location)
	}
}

// makesEvent asks for the default confidence because an Event is an entity, which no cut would hide.
// It asks for a date or place too, but for a named victim with no doer, whom no link would show.
func (d *Draft) makesEvent(c Claim, form graph.EventForm) bool {
	if form.Kind == "" || !c.Happening || c.Stance == graph.Denied || c.Confidence < graph.DefaultConfidence {
		return false
	}
	if form.Kind == graph.Arrest && c.Act != "" && c.Act != graph.ActArrested {
		return false
	}
	anchored := d.named(c.Subject) || d.named(c.Object) || c.Place != ""
	if form.Object == graph.Participant {
		anchored = d.named(c.Subject) && d.named(c.Object)
	}
	return anchored && (c.Date != "" || c.Place != "" || c.Subject == "")
}

// happening is an Event, and the claim that first told of it.
type happening struct {
	event *Entity
	first Claim
}

// retoldBy is strict, since a wrong yes gives a happening a perpetrator that it never had.
// A person is killed once; anything else can happen twice.
func (h happening) retoldBy(c Claim, victim graph.EntityType) bool {
	if !strings.HasPrefix(c.Date, h.event.Date) && !strings.HasPrefix(h.event.Date, c.Date) {
		return false
	}
	if h.event.Kind == graph.Killing && victim == graph.Person {
		return true
	}
	samePlace := c.Place == "" || h.first.Place == "" || c.Place == h.first.Place
	sameDoer := c.Subject == h.first.Subject || c.Predicate.Symmetric() || c.Subject == "" || h.first.Subject == ""
	return samePlace && (sameDoer || c.Start == h.first.Start)
}

func (d *Draft) eventOf(c Claim, form graph.EventForm, byName map[string][]happening) *Entity {
	object := d.byID[c.Object]
	first, second := object.Name, object.Name
	if c.Subject != "" {
		first = d.byID[c.Subject].Name
	}
	if form.Object == graph.Participant && first > second {
		first, second = second, first
	}
	name := fmt.Sprintf(form.Name, first, second)
	if place := d.byID[c.Place]; object.Type == graph.Group && place != nil && !strings.Contains(name, place.Name) {
		name += " in " + place.Name
	}
	for _, earlier := range byName[name] {
		if earlier.retoldBy(c, object.Type) {
			earlier.event.Date = max(earlier.event.Date, c.Date)
			return earlier.event
		}
	}
	event := d.AddEntity(graph.ReadingEntity{Type: graph.Event, Name: name, Kind: form.Kind, Date: c.Date})
	byName[name] = append(byName[name], happening{event, c})
	return event
}
