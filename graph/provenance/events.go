package provenance

import (
	"slices"
	"strings"

	"hearsay/graph"
	"hearsay/graph/identity"
	"hearsay/graph/internal/sets"
	"hearsay/graph/internal/words"
)

const (
	monthLength = len("2006-01")
	dayLength   = len("2006-01-02")
)

// DescribeEvents gives each Event of a reading a name whose context is its kind,
// date and parties. Those that the reading's claims blame are left out, as
// accounts of one event often differ on that. names are those of the other entities.
func DescribeEvents(reading graph.Reading, names map[string]graph.Name) map[string]graph.Name {
	parties, vague := map[string][]string{}, sets.Set{}
	for _, claim := range reading.Claims {
		if name, known := names[claim.Subject]; known && claim.Predicate == graph.InvolvedIn && claim.Role != graph.Perpetrator && claim.Stance != graph.Denied {
			parties[claim.Object] = append(parties[claim.Object], string(claim.Role)+"="+string(name.Type)+"="+name.Text)
			vague[claim.Object] = vague[claim.Object] || name.Scope != "" && claim.Role != graph.Location
		}
	}
	events := map[string]graph.Name{}
	for _, entity := range reading.Entities {
		if entity.Type != graph.Event {
			continue
		}
		context := append(parties[entity.ID], "kind="+string(entity.Kind), "date="+entity.Date)
		name := graph.Name{Type: graph.Event, Text: entity.Name, Context: sets.Sorted(sets.Of(context...))}
		if !ReadEvent(name).unique() || vague[entity.ID] && len(entity.Date) < dayLength {
			name.Scope = reading.ID
		}
		events[entity.ID] = name
	}
	return events
}

// Event is one account of a happening.
type Event struct {
	Kind graph.EventKind
	Date string

	scoped bool
	// principals are the victims, or failing those the participants, or failing those the places.
	principals, places []graph.Name
}

// ReadEvent unpacks a name that DescribeEvents made.
func ReadEvent(name graph.Name) *Event {
	event := &Event{scoped: name.Scope != ""}
	byRole := map[graph.Role][]graph.Name{}
	for _, trait := range name.Context {
		switch key, value, _ := strings.Cut(trait, "="); key {
		case "kind":
			event.Kind = graph.EventKind(value)
		case "date":
			event.Date = value
		default:
			kind, text, _ := strings.Cut(value, "=")
			byRole[graph.Role(key)] = append(byRole[graph.Role(key)], graph.Name{Type: graph.EntityType(kind), Text: text})
		}
	}
	event.places = byRole[graph.Location]
	for _, role := range []graph.Role{graph.Victim, graph.Participant, graph.Location} {
		if event.principals == nil {
			event.principals = byRole[role]
		}
	}
	return event
}

func (e *Event) personal() bool {
	return slices.ContainsFunc(e.principals, func(n graph.Name) bool { return n.Type == graph.Person })
}

// precision is how much of the date it takes to single the event out: a person
// is killed once and seldom arrested twice in a month, but a city is attacked daily.
func (e *Event) precision() int {
	switch {
	case e.personal() && e.Kind == graph.Killing:
		return 0
	case e.personal() && e.Kind == graph.Arrest, e.Kind == graph.Deal:
		return monthLength
	}
	return dayLength
}

func (e *Event) unique() bool {
	return !e.scoped && len(e.principals) > 0 && len(e.Date) >= e.precision()
}

// Keys are where to look for other accounts: any two that are the same event share one.
func (e *Event) Keys() []string {
	if !e.unique() {
		return nil
	}
	var keys []string
	for _, principal := range e.principals {
		for _, key := range append(slices.Clone(identity.Prepare(principal).Keys()), words.Key(principal.Text)) {
			keys = append(keys, "event:"+string(e.Kind)+":"+e.Date[:e.precision()]+":"+key)
		}
	}
	return keys
}

// SameEvent reports whether two accounts that share a key are of one happening. It is symmetric.
func SameEvent(a, b *Event) bool {
	if a.Kind != b.Kind || !DatesAgree(a, b) {
		return false
	}
	if a.Kind == graph.Meeting || a.Kind == graph.Deal {
		return min(inCommon(a.principals, b.principals), inCommon(b.principals, a.principals)) >= 2
	}
	if a.personal() && b.personal() {
		people := slices.DeleteFunc(slices.Clone(a.principals), func(n graph.Name) bool { return n.Type != graph.Person })
		return inCommon(people, b.principals) > 0
	}
	return inCommon(a.principals, b.principals) > 0 && (len(a.places) == 0 || len(b.places) == 0 || inCommon(a.places, b.places) > 0)
}

// DatesAgree reports whether two accounts can have the same date. Reports of one
// death may differ on the day, so only another year tells namesakes apart.
func DatesAgree(a, b *Event) bool {
	n := min(len(a.Date), len(b.Date))
	if a.precision() == 0 && b.precision() == 0 {
		n = min(n, len("2006"))
	}
	return a.Date[:n] == b.Date[:n]
}

// inCommon counts the names of a that are in b.
func inCommon(a, b []graph.Name) (count int) {
	for _, x := range a {
		if slices.ContainsFunc(b, func(y graph.Name) bool { return sameParty(x, y) }) {
			count++
		}
	}
	return count
}

func sameParty(a, b graph.Name) bool {
	if a.Type != b.Type || words.Key(a.Text) == words.Key(b.Text) {
		return a.Type == b.Type
	}
	if a.ID() > b.ID() {
		a, b = b, a
	}
	x, y := identity.Prepare(a), identity.Prepare(b)
	if !slices.ContainsFunc(x.Keys(), func(key string) bool { return slices.Contains(y.Keys(), key) }) || !identity.Related(x, y) {
		return false
	}
	verdict := pair{sets.NewDisjoint(2)}
	identity.Cluster([]*identity.Profile{x, y}, verdict)
	return verdict.Find(0) == verdict.Find(1)
}

// pair is an identity.Partition that makes every sure join.
type pair struct{ *sets.Disjoint }

func (p pair) Join(join identity.Join) bool {
	if !join.Doubtful {
		p.Union(join.A, join.B)
	}
	return !join.Doubtful
}
