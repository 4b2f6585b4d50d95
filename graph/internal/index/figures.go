package index

import (
	"hearsay/graph"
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
	for i, act := range acts {
		if k.acts&(1<<i) != 0 {
			link.Acts = append(link.Acts, graph.LinkAct{Act: act})
		}
	}
	return link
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
	f.predicate, f.phrased, f.OnlyImported = link.Predicate, link.phrased, true
	strongest, confirmedDenial, firmest := denied, false, 0.0
	for i := range claims {
		c := &claims[i]
		f.stances, f.acts, strongest = f.stances|1<<c.stance, f.acts|1<<c.Act, min(strongest, c.stance)
		if c.Confidence > f.Confidence {
			f.Confidence = c.Confidence
		}
		f.OnlyImported, f.Dated = f.OnlyImported && c.review != 0 && t.Documents[c.Document].isRow, f.Dated || c.dated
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

// IsCase reports whether the figures are those of a link between a party and its case.
func (f *Figures) IsCase() bool {
	return f.predicate == InvolvedIn && (f.acts != 0 || roles[f.role] == graph.Accused)
}

// articles counts those that have some claims.
func (s *Selection) articles(claims []Claim) (count int) {
	seen := s.Scratch()
	for i := range claims {
		if number := claims[i].Document; seen.Add(number) && !s.Documents[number].isRow && number != analyst {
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
	assertions, denials := Sides(claims)
	f := s.Figures(link, claims)
	return int32(totals.Weight(&graph.Link{
		Origins: s.Origins(assertions), DenialOrigins: s.Origins(denials), Documents: s.articles(assertions), Confidence: f.Confidence, Confirmed: f.Confirmed,
	}))
}
