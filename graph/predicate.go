package graph

import "slices"

// Predicate is what a claim says of its subject and object.
type Predicate string

// The predicates. The table in definitions.go says what each is. RelatedTo is for
// links that an analyst adds; the reader never gives it.
const (
	Leads          Predicate = "LEADS"
	WorksFor       Predicate = "WORKS_FOR"
	MemberOf       Predicate = "MEMBER_OF"
	Founded        Predicate = "FOUNDED"
	Owns           Predicate = "OWNS"
	PartOf         Predicate = "PART_OF"
	LocatedIn      Predicate = "LOCATED_IN"
	From           Predicate = "FROM"
	FamilyOf       Predicate = "FAMILY_OF"
	StudiedAt      Predicate = "STUDIED_AT"
	Funds          Predicate = "FUNDS"
	Trains         Predicate = "TRAINS"
	Arms           Predicate = "ARMS"
	Supplies       Predicate = "SUPPLIES"
	Supports       Predicate = "SUPPORTS"
	CooperatesWith Predicate = "COOPERATES_WITH"
	Met            Predicate = "MET"
	SpokeTo        Predicate = "SPOKE_TO"
	Visited        Predicate = "VISITED"
	Accuses        Predicate = "ACCUSES"
	Opposes        Predicate = "OPPOSES"
	Pressures      Predicate = "PRESSURES"
	Sanctions      Predicate = "SANCTIONS"
	Prosecutes     Predicate = "PROSECUTES"
	Attacked       Predicate = "ATTACKED"
	Killed         Predicate = "KILLED"
	Defrauded      Predicate = "DEFRAUDED"
	InvolvedIn     Predicate = "INVOLVED_IN"
	RelatedTo      Predicate = "RELATED_TO"
)

// Family is the broad kind of a link, which a picture shows by colour.
type Family string

// The families.
const (
	Hostile    Family = "hostile"
	Backing    Family = "backing"
	Money      Family = "money"
	Legal      Family = "legal"
	Background Family = "background"
)

// Families lists every family.
func Families() []Family { return []Family{Hostile, Backing, Money, Legal, Background} }

// Definition is all that Hearsay knows of one predicate. Its lists are shared: do not change them.
type Definition struct {
	Predicate Predicate `json:"name"`
	// Covers says which sentences it stands for.
	Covers string `json:"covers"`
	// Word is its name in the training labels. It is empty when the network does not learn it.
	Word string `json:"word,omitempty"`

	// Subjects and Objects are the types that its ends take.
	Subjects  []EntityType `json:"subjects"`
	Objects   []EntityType `json:"objects"`
	Symmetric bool         `json:"symmetric"`

	// Phrase is its plain name between two names: "prosecutes". That can say more than a sentence
	// that it covers, so a claim with no act reads with Verb, or with Label where room is short.
	Phrase string `json:"phrase"`
	Verb   string `json:"verb"`
	Label  string `json:"label"`
	// Acts are its finer kinds. Those of INVOLVED_IN are the steps of a case.
	Acts []ActDefinition `json:"acts,omitempty"`

	Family Family `json:"family"`
	// Weight is how much one of its links adds to the rank of its ends.
	Weight int `json:"weight"`
	// Wrongdoing is the end that a false claim would libel, if there is one. An act may name one too.
	Wrongdoing End `json:"wrongdoing,omitempty"`
	// Post is set when its claims may give the title of a post.
	Post bool `json:"post,omitempty"`
	// Deniable is set when a bare denial ("That is false") can be about it.
	Deniable bool `json:"deniable,omitempty"`
	// Victim is set when its object suffers it, and so is not the one who denies it.
	Victim bool `json:"victim,omitempty"`

	// Event is what a dated or placed claim of it makes, if anything.
	Event EventForm `json:"event,omitzero"`
	// FollowTheMoney is the schema that can hold it, if any.
	FollowTheMoney Schema `json:"followTheMoney,omitzero"`
}

// End is one end of a claim.
type End string

// The ends.
const (
	SubjectEnd End = "subject"
	ObjectEnd  End = "object"
)

// EventForm is the Event that a predicate makes, and the roles that the claim's ends have in it.
type EventForm struct {
	Kind EventKind `json:"kind"`
	// Name is a format for fmt, of the subject's name and the object's.
	Name    string `json:"name"`
	Subject Role   `json:"subject"`
	Object  Role   `json:"object"`
}

// Schema is a FollowTheMoney schema, and its properties for a link's ends and for its wording.
type Schema struct {
	Name    string `json:"name"`
	Subject string `json:"subject"`
	Object  string `json:"object"`
	Wording string `json:"wording"`
}

// Definitions lists every predicate's definition, in the vocabulary's order.
func Definitions() []Definition { return slices.Clone(definitions) }

var definitionOf = func() map[Predicate]*Definition {
	index := make(map[Predicate]*Definition, len(definitions))
	for i, d := range definitions {
		index[d.Predicate] = &definitions[i]
	}
	return index
}()

// Definition is p's row of the vocabulary, or the zero Definition if it has none.
func (p Predicate) Definition() Definition {
	if d := definitionOf[p]; d != nil {
		return *d
	}
	return Definition{}
}

// Predicates lists every predicate, in the vocabulary's order.
func Predicates() []Predicate {
	all := make([]Predicate, len(definitions))
	for i, d := range definitions {
		all[i] = d.Predicate
	}
	return all
}

// Valid reports whether p is in the vocabulary.
func (p Predicate) Valid() bool { return definitionOf[p] != nil }

// Symmetric reports whether subject and object can change places.
func (p Predicate) Symmetric() bool { return p.Valid() && definitionOf[p].Symmetric }

// Phrase is the predicate as it reads between two names: "works for".
func (p Predicate) Phrase() string { return p.Definition().Phrase }

// Takes reports whether p can join entities of these types.
func (p Predicate) Takes(subject, object EntityType) bool {
	d := definitionOf[p]
	return d != nil && slices.Contains(d.Subjects, subject) && slices.Contains(d.Objects, object)
}

// Act returns what an act means under p, and whether p has it.
func (p Predicate) Act(act Act) (ActDefinition, bool) {
	for _, a := range p.Definition().Acts {
		if a.Act == act {
			return a, true
		}
	}
	return ActDefinition{}, false
}
