package extractor

import (
	"slices"

	"hearsay/extractor/internal/assemble"
	"hearsay/extractor/model"
	"hearsay/graph"
)

// addClaims adds a window's claims: one for each act, and for each member of a plural end.
func (a *article) addClaims(w window) {
	var claims []assemble.Claim
	for _, f := range w.Claims {
		s, o := w.mentions[f.Subject], w.mentions[f.Object]
		c := a.newClaim(f, w, graph.Predicate(f.Predicate))
		if !a.mayActIn(s, c.Predicate, "") || !a.mayActIn(o, c.Predicate, "") {
			continue
		}
		a.heedNextSentence(&c, f, w)
		violent := c.Violent()
		for _, act := range actsOf(f, c.Predicate) {
			if c.Act = a.checked(act, c); !a.bearsOut(c) || !a.mayFace(o, c.Act) {
				continue
			}
			if c.Act == graph.ActBought {
				a.completeDeal(&c, w)
			}
			if c.Predicate == graph.Owns && (a.onlyItsUnit(o) || !a.heedSale(&c, s, o)) {
				continue
			}
			if c.Predicate == graph.Sanctions {
				a.heedLifting(&c)
			}
			for _, object := range o.entities {
				c.Object = object.ID
				if (s == o || slices.ContainsFunc(s.entities, isThing)) && violent && c.Predicate.Takes(graph.Group, object.Type) {
					c.Happening = true
					claims = keepSurest(claims, c)
				}
				for _, subject := range s.entities {
					if s != o && allowed(subject, c.Predicate, object) && a.canHold(c, subject, object, o) && (!violent || !a.sharesFate(subject, o, w)) {
						claims = keepSurest(claims, a.madeBy(subject, c))
					}
				}
			}
		}
	}
	a.draft.Claims = append(a.draft.Claims, claims...)
}

// addSingles adds the steps, pursuits and rebuttals of a window.
func (a *article) addSingles(w window) {
	var steps, pursuits []assemble.Claim
	for _, f := range w.Singles {
		m, act := w.mentions[f.Subject], actsOf(f, graph.InvolvedIn)[0]
		if denies := f.Predicate == model.Rebuts || act == graph.ActDisputed; denies && noContest.MatchString(a.words(m.Sentence)) {
			continue
		}
		if f.Predicate == model.Rebuts {
			a.addRebuttal(m, f.Probability*m.certainty)
			continue
		}
		c := a.newClaim(f, w, graph.InvolvedIn)
		if c.Act = act; !a.bearsOut(c) || f.Predicate == model.Step && (!a.mayActIn(m, c.Predicate, c.Act) || !a.mayFace(m, c.Act)) {
			continue
		}
		for _, e := range m.entities {
			switch f.Predicate {
			case model.Step:
				c.Matter = a.matterOf(f, m.Sentence)
				steps = keepSurest(steps, a.madeBy(e, c))
			case model.Pursues:
				pursuits = keepSurest(pursuits, a.madeBy(e, c))
			}
		}
	}
	a.draft.Steps, a.draft.Pursuits = append(a.draft.Steps, steps...), append(a.draft.Pursuits, pursuits...)
}

// newClaim gives a finding all but its ends and act.
func (a *article) newClaim(f model.Claim, w window, predicate graph.Predicate) assemble.Claim {
	s, o := w.mentions[f.Subject], w.mentions[f.Object]
	c := assemble.Claim{Happening: f.Event > 0.5, SubjectDescribed: s.Type.Refers(), ObjectDescribed: o.Type.Refers()}
	c.Predicate, c.Start, c.End, c.Former = predicate, s.Sentence.Start, s.Sentence.End, f.Former > 0.5
	var polarity float32
	if a.soleException(s) {
		f.Stance[0], f.Stance[3] = f.Stance[0]+f.Stance[3], 0
	}
	c.Stance, polarity = stanceOf(f)
	c.Confidence = float64(f.Probability * polarity * min(s.certainty, o.certainty))
	if source := sourceOf(f, c.Stance, w.mentions); source != nil {
		c.Source = &source.ID
	}
	if predicate.Definition().Post {
		c.Post = a.words(f.Post)
	}
	if place, p := likeliest(f.Place, w.mentions, anyEntity); p > 0.5 && place.Type == graph.Place {
		c.Place = place.ID
	}
	c.Amount, c.Share = figureOf(f, w, predicate)
	c.Date = a.dateOf(f, c, w.mentions)
	return c
}

// madeBy gives a claim its subject, and settles whose word it is.
func (a *article) madeBy(subject *entity, c assemble.Claim) assemble.Claim {
	c.Subject = subject.ID
	if confesses(c.Claim, a.quote(c)) {
		c.Source = nil
	}
	a.creditTurn(&c.Claim)
	return c
}

func allowed(subject *entity, predicate graph.Predicate, object *entity) bool {
	return subject != object && !isThing(subject) && predicate.Takes(subject.Type, object.Type) && (subject.Type.Named() || object.Type.Named())
}

// keepSurest adds a claim, unless it is too unlikely or its sentence has a surer reading of the same fact.
func keepSurest(claims []assemble.Claim, c assemble.Claim) []assemble.Claim {
	if c.Confidence < graph.LowestConfidence {
		return claims
	}
	i := slices.IndexFunc(claims, func(other assemble.Claim) bool { return compete(c.Claim, other.Claim) })
	if i < 0 {
		return append(claims, c)
	}
	if c.Confidence > claims[i].Confidence {
		claims[i] = c
	}
	return claims
}

// compete is true of two readings of one fact. A person's post is the top one or another, not both, and a sum goes one way.
func compete(c, other graph.Claim) bool {
	if c.Start != other.Start || (c.Stance == graph.Denied) != (other.Stance == graph.Denied) {
		return false
	}
	oneSum := c.Predicate.Definition().Family == graph.Money && c.Amount == other.Amount && c.Share == other.Share
	sameEnds := c.Subject == other.Subject && c.Object == other.Object ||
		(c.Predicate.Symmetric() || oneSum) && c.Subject == other.Object && c.Object == other.Subject
	samePredicate := c.Predicate == other.Predicate || c.Predicate.Definition().Post && other.Predicate.Definition().Post
	return sameEnds && samePredicate && (c.Act == other.Act || c.Act == "" || other.Act == "")
}
