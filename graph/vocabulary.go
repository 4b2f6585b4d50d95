package graph

import "slices"

// EntityType is the kind of thing that an entity is.
type EntityType string

// The entity types. A country is a Place even when it acts. A Group is people
// whom a text describes and does not name.
const (
	Person       EntityType = "Person"
	Organization EntityType = "Organization"
	Place        EntityType = "Place"
	Group        EntityType = "Group"
	Event        EntityType = "Event"
)

// EntityTypes lists every entity type.
func EntityTypes() []EntityType { return []EntityType{Person, Organization, Place, Group, Event} }

// Valid reports whether t is in the vocabulary.
func (t EntityType) Valid() bool { return slices.Contains(EntityTypes(), t) }

// Named reports whether entities of this type have proper names.
func (t EntityType) Named() bool { return t == Person || t == Organization || t == Place }

// Stance is how a text puts a claim.
type Stance string

// The stances, strongest first.
const (
	Stated   Stance = "stated"   // in the article's own voice
	Reported Stance = "reported" // as what someone said, wrote or found
	Alleged  Stance = "alleged"  // marked as unproven
	Denied   Stance = "denied"   // said not to be so
)

// Stances lists every stance, strongest first.
func Stances() []Stance { return []Stance{Stated, Reported, Alleged, Denied} }

// Valid reports whether s is in the vocabulary.
func (s Stance) Valid() bool { return slices.Contains(Stances(), s) }

// Role is the part that an entity plays in an Event.
type Role string

// The roles of an INVOLVED_IN claim.
const (
	Perpetrator Role = "perpetrator"
	Victim      Role = "victim"
	Participant Role = "participant"
	Location    Role = "location"
	Accused     Role = "accused" // the party to a case
)

// Roles lists every role.
func Roles() []Role { return []Role{Perpetrator, Victim, Participant, Location, Accused} }

// EventKind is the kind of happening that an Event is.
type EventKind string

// The kinds of event.
const (
	Killing EventKind = "killing"
	Attack  EventKind = "attack"
	Arrest  EventKind = "arrest"
	Meeting EventKind = "meeting"
	Deal    EventKind = "deal"
	Case    EventKind = "case" // one party's steps in one matter
)

// EventKinds lists every kind of event.
func EventKinds() []EventKind { return []EventKind{Killing, Attack, Arrest, Meeting, Deal, Case} }

// Vocabulary is everything that the graph can say. The file vocabulary.json
// holds it for code that is not in Go; "go generate" writes that file.
type Vocabulary struct {
	Types             []EntityType `json:"types"`
	Predicates        []Definition `json:"predicates"`
	Stances           []Stance     `json:"stances"`
	Statuses          []Status     `json:"statuses"`
	Families          []Family     `json:"families"`
	Acts              []Act        `json:"acts"`
	Steps             []Act        `json:"steps"`
	Roles             []Role       `json:"roles"`
	EventKinds        []EventKind  `json:"eventKinds"`
	DefaultConfidence float64      `json:"defaultConfidence"`
	LowestConfidence  float64      `json:"lowestConfidence"`
}

//go:generate go test . -run TestVocabularyFileIsCurrent -update

// WholeVocabulary gathers the vocabulary.
func WholeVocabulary() Vocabulary {
	return Vocabulary{
		Types: EntityTypes(), Predicates: Definitions(), Stances: Stances(), Statuses: Statuses(), Families: Families(),
		Acts: Acts(), Steps: Steps(), Roles: Roles(), EventKinds: EventKinds(),
		DefaultConfidence: DefaultConfidence, LowestConfidence: LowestConfidence,
	}
}
