// Package assemble turns what a reader found in an article into a reading. It holds what every
// reader shares: cases, rebuttals, events, and the rule that a speaker does not contradict themselves.
package assemble

import (
	"cmp"
	"math"
	"slices"
	"strconv"

	"hearsay/graph"
)

// Draft is what a reader found. Its claims point at its entities by id.
type Draft struct {
	Document graph.Document
	Mentions []graph.Mention
	Claims   []Claim
	// Steps have a party for Subject, a step for Act, and no Object.
	Steps []Claim
	// Pursuits have whoever took a step in "the case" for Subject, its Act, and no Object.
	Pursuits  []Claim
	Rebuttals []Rebuttal

	entities []*Entity
	byID     map[string]*Entity
}

// Entity is an entity of a Draft.
type Entity struct {
	graph.ReadingEntity
	// Doubtful is for an entity that is left out unless a claim needs it.
	Doubtful bool
}

// Claim is a claim of a Draft. A killing or attack whose doer is not given has no Subject, and serves only to make an Event.
type Claim struct {
	graph.Claim
	// Happening is set for one occasion, as against a lasting tie. Place is the id of where it was, if the text says.
	Happening bool
	Place     string
	// An end is described where the sentence has a pronoun or a description for it, and not its name.
	SubjectDescribed, ObjectDescribed bool
}

// AddEntity gives an entity its id. A Group starts as doubtful.
func (d *Draft) AddEntity(e graph.ReadingEntity) *Entity {
	e.ID = "e" + strconv.Itoa(len(d.entities)+1)
	added := &Entity{ReadingEntity: e, Doubtful: e.Type == graph.Group}
	if d.byID == nil {
		d.byID = map[string]*Entity{}
	}
	d.entities, d.byID[e.ID] = append(d.entities, added), added
	return added
}

// Reading finishes the draft, which must not be used again.
func (d *Draft) Reading() graph.Reading {
	d.dropContradictions()
	d.doubtDescribedPeople()
	d.clearVictims()
	d.creditStates()
	d.shareTotals()
	d.addImpliedSteps()
	d.favourAnswers()
	d.addCollectiveAnswers()
	d.addPursuits()
	d.addDenials()
	d.addEvents()
	d.addCases()

	reading := graph.Reading{Document: d.Document, Entities: []graph.ReadingEntity{}, Mentions: []graph.Mention{}, Claims: []graph.Claim{}}
	needed := map[string]bool{}
	for _, c := range d.Claims {
		if c.Subject == "" || c.Confidence < graph.LowestConfidence {
			continue
		}
		needed[c.Subject], needed[c.Object], needed[c.source()] = true, true, true
		c.Confidence = min(math.Round(c.Confidence*100)/100, 0.99) // only an analyst is certain
		reading.Claims = append(reading.Claims, c.Claim)
	}
	slices.SortStableFunc(reading.Claims, func(x, y graph.Claim) int { return cmp.Compare(x.Start, y.Start) })
	for _, e := range d.entities {
		if needed[e.ID] = needed[e.ID] || !e.Doubtful; needed[e.ID] {
			reading.Entities = append(reading.Entities, e.ReadingEntity)
		}
	}
	for _, m := range d.Mentions {
		if needed[m.Entity] {
			reading.Mentions = append(reading.Mentions, m)
		}
	}
	return reading
}

func (d *Draft) named(id string) bool { return d.byID[id] != nil && d.byID[id].Type.Named() }

func (c Claim) source() string {
	if c.Source == nil {
		return ""
	}
	return *c.Source
}

// Violent holds for a killing or an attack, whatever its stance.
func (c Claim) Violent() bool { return c.Predicate.Definition().Event.Subject == graph.Perpetrator }

func (c Claim) kills() bool { return c.Predicate == graph.Killed && c.Stance != graph.Denied }

func byStart(x, y Claim) int { return cmp.Compare(x.Start, y.Start) }
