package graph

import "slices"

// Predicate is what a claim says of its subject and object.
type Predicate string

// The predicates. docs/vocabulary.md says what each covers. RelatedTo is for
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
	InvolvedIn     Predicate = "INVOLVED_IN"
	RelatedTo      Predicate = "RELATED_TO"
)

type definition struct {
	predicate         Predicate
	phrase            string
	symmetric         bool
	subjects, objects []EntityType // nil takes any type
}

var definitions = []definition{
	{predicate: Leads, phrase: "leads", subjects: []EntityType{Person}, objects: []EntityType{Organization, Place}},
	{predicate: WorksFor, phrase: "works for", subjects: []EntityType{Person}, objects: []EntityType{Organization, Place, Person}},
	{predicate: MemberOf, phrase: "is a member of", objects: []EntityType{Organization}},
	{predicate: Founded, phrase: "founded", objects: []EntityType{Organization}},
	{predicate: Owns, phrase: "owns", objects: []EntityType{Organization, Place}},
	{predicate: PartOf, phrase: "is part of", subjects: []EntityType{Organization}, objects: []EntityType{Organization, Place}},
	{predicate: LocatedIn, phrase: "is in", objects: []EntityType{Place}},
	{predicate: From, phrase: "is from", subjects: []EntityType{Person, Organization}, objects: []EntityType{Place}},
	{predicate: FamilyOf, phrase: "is family of", symmetric: true, subjects: []EntityType{Person}, objects: []EntityType{Person}},
	{predicate: StudiedAt, phrase: "studied at", subjects: []EntityType{Person}, objects: []EntityType{Organization}},
	{predicate: Funds, phrase: "funds"},
	{predicate: Trains, phrase: "trains"},
	{predicate: Arms, phrase: "arms"},
	{predicate: Supplies, phrase: "supplies"},
	{predicate: Supports, phrase: "supports"},
	{predicate: CooperatesWith, phrase: "cooperates with", symmetric: true},
	{predicate: Met, phrase: "met", symmetric: true},
	{predicate: SpokeTo, phrase: "spoke to", objects: []EntityType{Organization}},
	{predicate: Visited, phrase: "visited", subjects: []EntityType{Person}, objects: []EntityType{Place, Organization}},
	{predicate: Accuses, phrase: "accuses"},
	{predicate: Opposes, phrase: "opposes"},
	{predicate: Pressures, phrase: "pressures"},
	{predicate: Sanctions, phrase: "sanctions"},
	{predicate: Prosecutes, phrase: "prosecutes"},
	{predicate: Attacked, phrase: "attacked"},
	{predicate: Killed, phrase: "killed", objects: []EntityType{Person, Group}},
	{predicate: InvolvedIn, phrase: "was involved in", objects: []EntityType{Event}},
	{predicate: RelatedTo, phrase: "is related to"},
}

var definitionOf = func() map[Predicate]definition {
	index := make(map[Predicate]definition, len(definitions))
	for _, d := range definitions {
		index[d.predicate] = d
	}
	return index
}()

// Predicates lists every predicate, in the vocabulary's order.
func Predicates() []Predicate {
	all := make([]Predicate, len(definitions))
	for i, d := range definitions {
		all[i] = d.predicate
	}
	return all
}

// Valid reports whether p is in the vocabulary.
func (p Predicate) Valid() bool { return definitionOf[p].predicate != "" }

// Symmetric reports whether subject and object can change places.
func (p Predicate) Symmetric() bool { return definitionOf[p].symmetric }

// Phrase is the predicate as it reads between two names: "works for".
func (p Predicate) Phrase() string { return definitionOf[p].phrase }

// Takes reports whether p can join entities of these types.
func (p Predicate) Takes(subject, object EntityType) bool {
	d, known := definitionOf[p]
	return known && (d.subjects == nil || slices.Contains(d.subjects, subject)) &&
		(d.objects == nil || slices.Contains(d.objects, object))
}
