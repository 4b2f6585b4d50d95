package extractor

import (
	"math"
	"slices"

	"hearsay/extractor/model"
	"hearsay/graph"
)

// claim is a reading's claim before its entities have ids. A happening whose
// doer is not given has its victim at both ends, and serves only to make an Event.
type claim struct {
	graph.Claim
	subject, object, source, place *entity
	happening                      bool
}

func (c *claim) written() graph.Claim {
	out := c.Claim
	out.Subject, out.Object = c.subject.ID, c.object.ID
	out.Confidence = min(math.Round(c.Confidence*100)/100, 0.99) // only an analyst is certain
	c.subject.claimed, c.object.claimed = true, true
	if c.source != nil {
		out.Source, c.source.claimed = &c.source.ID, true
	}
	return out
}

// addClaims keeps, of a sentence's claims that say the same, the surest.
func (a *article) addClaims(found []model.Claim, mentions []*mention) {
	first := len(a.claims)
	for _, f := range found {
		c := a.newClaim(f, mentions)
		if c == nil {
			continue
		}
		if i := slices.IndexFunc(a.claims[first:], c.competes); i < 0 {
			a.claims = append(a.claims, c)
		} else if c.Confidence > a.claims[first+i].Confidence {
			a.claims[first+i] = c
		}
	}
}

// competes is true of two readings of one fact. A person's post is the top one or another, not both.
func (c *claim) competes(other *claim) bool {
	sameEnds := c.subject == other.subject && c.object == other.object ||
		c.Predicate.Symmetric() && c.subject == other.object && c.object == other.subject
	samePredicate := c.Predicate == other.Predicate || isPost(c.Predicate) && isPost(other.Predicate)
	return sameEnds && samePredicate && c.Start == other.Start && (c.Stance == graph.Denied) == (other.Stance == graph.Denied)
}

func isPost(p graph.Predicate) bool { return p == graph.Leads || p == graph.WorksFor }

// newClaim gives nil for a claim that is too unlikely, or that the vocabulary does not allow.
func (a *article) newClaim(f model.Claim, mentions []*mention) *claim {
	s, o := mentions[f.Subject], mentions[f.Object]
	c := &claim{subject: s.entity, object: o.entity, happening: f.Event > 0.5}
	c.Predicate, c.Start, c.End = graph.Predicate(f.Predicate), s.Sentence.Start, s.Sentence.End
	if !c.allowed(s == o) {
		return nil
	}
	var polarity float32
	c.Stance, polarity = stanceOf(f)
	if c.Confidence = float64(f.Probability * polarity * min(s.certainty, o.certainty)); c.Confidence < graph.LowestConfidence {
		return nil
	}
	if c.source = sourceOf(f, c.Stance, mentions); c.confesses(a.words(s.Sentence)) {
		c.source = nil
	}
	c.Former = f.Former > 0.5
	if isPost(c.Predicate) {
		c.Post = a.words(f.Post)
	}
	if place, p := likeliest(f.Place, mentions, anyEntity); p > 0.5 && place.Type == graph.Place {
		c.place = place
	}
	c.Date = a.dateOf(f, c, mentions)
	return c
}

func (c *claim) allowed(doerless bool) bool {
	if c.subject == nil || c.object == nil || !c.Predicate.Takes(c.subject.Type, c.object.Type) {
		return false
	}
	if doerless {
		return c.happening && !c.Predicate.Symmetric() && c.Predicate != graph.Owns
	}
	return c.subject != c.object && (c.subject.Type.Named() || c.object.Type.Named())
}
