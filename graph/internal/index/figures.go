package index

import (
	"math/bits"

	"hearsay/graph"
	"hearsay/graph/internal/cases"
	"hearsay/graph/internal/totals"
)

// These work out from a link's claims what package totals does, without a string or a map.

// Sides parts some claims of a link, in their order, into assertions and denials.
func Sides(claims []Claim) (assertions, denials []Claim) {
	first := 0
	for first < len(claims) && claims[first].Denied() {
		first++
	}
	return claims[first:], claims[:first]
}

// Kind is all that says what sort of link one is, and whom it would wrong.
type Kind struct {
	acts      uint64
	predicate Predicate
	role      code
	phrased   bool
}

// Example gives a link of the kind. Its ends are named graph.SubjectEnd and graph.ObjectEnd.
func (k Kind) Example() graph.Link {
	link := graph.Link{Subject: string(graph.SubjectEnd), Predicate: k.predicate.Word(), Object: string(graph.ObjectEnd), Role: roles[k.role]}
	if k.phrased {
		link.Phrase = "is tied to"
	}
	link.Acts = k.linkActs()
	return link
}

func (k Kind) linkActs() (all []graph.LinkAct) {
	for rest := k.acts; rest != 0; rest &= rest - 1 {
		all = append(all, graph.LinkAct{Act: acts[bits.TrailingZeros64(rest)]})
	}
	return all
}

// Figures are those of a graph.Link that one pass over its claims gives.
type Figures struct {
	Kind
	Status                         graph.Status
	Confidence                     float64
	Confirmed, OnlyImported, Dated bool
	// stances has a bit for each, and asserted one for each act that is not only denied.
	stances  uint8
	asserted uint64
}

// Stated reports whether an article states the link in its own voice.
func (f *Figures) Stated() bool { return f.stances&(1<<stated) != 0 }

// Figures sums up some claims of a link. There must be one.
func (t *Table) Figures(link *Link, claims []Claim) (f Figures) {
	f.predicate, f.phrased, f.OnlyImported = link.Predicate, link.phrased, t.OnlyImported(claims)
	strongest, confirmedDenial, firmest := denied, false, 0.0
	for i := range claims {
		c := &claims[i]
		f.stances, f.acts, strongest = f.stances|1<<c.stance, f.acts|1<<c.Act, min(strongest, c.stance)
		if c.Confidence > f.Confidence {
			f.Confidence = c.Confidence
		}
		f.Dated = f.Dated || c.dated
		if c.Denied() {
			confirmedDenial = confirmedDenial || c.byAnalyst()
			continue
		}
		f.Confirmed, f.asserted = f.Confirmed || c.byAnalyst(), f.asserted|1<<c.Act
		if c.role != 0 {
			if firmness := c.Confidence - 2*float64(c.stance-stated); f.role == 0 || firmness > firmest || firmness == firmest && c.role < f.role {
				f.role, firmest = c.role, firmness
			}
		}
	}
	f.acts, f.Status = f.acts&^1, graph.Status(stances[strongest])
	if strongest == denied {
		f.Confirmed = confirmedDenial
	} else if f.stances&(1<<denied) != 0 {
		f.Status = graph.StatusContested
	}
	return f
}

// OnlyImported reports whether some claims are all rows of lists.
func (t *Table) OnlyImported(claims []Claim) bool {
	for i := range claims {
		if claims[i].review == 0 || !t.Documents[claims[i].Document].isRow {
			return false
		}
	}
	return true
}

func (k Kind) partyEnd() graph.End {
	return cases.PartyEnd(k.predicate.Word(), roles[k.role], k.acts != 0)
}

// IsCase reports whether the figures are those of a link between a party and its case.
func (f *Figures) IsCase() bool { return f.partyEnd() == graph.SubjectEnd }

// Party numbers the end that some claims of a link tell of a step against, or gives 0.
func (t *Table) Party(link *Link, claims []Claim) int32 {
	kind := Kind{predicate: link.Predicate}
	if link.Predicate == InvolvedIn && claims[0].Act != 0 {
		kind.acts = 1 << claims[0].Act
	} else if link.Predicate == InvolvedIn { // no other goes by its claims
		kind = t.Figures(link, claims).Kind
	}
	switch kind.partyEnd() {
	case graph.SubjectEnd:
		return link.Subject
	case graph.ObjectEnd:
		return link.Object
	}
	return 0
}

// articles counts those that have some claims.
func (s *Selection) articles(claims []Claim) (count int) {
	seen := s.Scratch()
	for i := range claims {
		if number := claims[i].Document; seen.Add(number) && !s.Documents[number].isRow && number != Analyst {
			count++
		}
	}
	return count
}

// weight is that of the link that some claims make.
func (s *Selection) weight(link *Link, claims []Claim) int32 {
	if len(claims) == 0 {
		return 0
	}
	var counted graph.Link
	s.count(&counted, link, claims)
	return int32(counted.Weight)
}

// count fills in a link's weight, and all that it follows from.
func (s *Selection) count(l *graph.Link, link *Link, claims []Claim) Figures {
	assertions, denials := Sides(claims)
	f := s.Figures(link, claims)
	l.Origins, l.DenialOrigins, l.Documents, l.Confidence, l.Confirmed = s.Origins(assertions), s.Origins(denials), s.articles(assertions), f.Confidence, f.Confirmed
	l.Weight = totals.Weight(l)
	return f
}

// Sketch is Whole for choosing among many links, at a fraction of the cost. It has their status, role, counts, confidence
// and weight, their largest amount as a bare value, and their acts with no status, date or order. It has no words.
func (s *Selection) Sketch(link *Link, shown []Claim) graph.Link {
	sketch := s.Bare(link)
	f := s.count(&sketch, link, shown)
	sketch.Status, sketch.Role, sketch.Acts = f.Status, roles[f.role], f.linkActs()
	assertions, _ := Sides(shown)
	if largest := s.Largest(assertions); largest > 0 {
		sketch.Amounts = []graph.Amount{{Value: largest}}
	}
	return sketch
}

// Largest is the value of the largest amount in some claims.
func (t *Table) Largest(claims []Claim) (largest float64) {
	for i := range claims {
		if claims[i].priced {
			largest = max(largest, t.Details(&claims[i]).Amount.Value)
		}
	}
	return largest
}
