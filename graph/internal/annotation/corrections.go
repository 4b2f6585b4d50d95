package annotation

import (
	"slices"

	"hearsay/graph"
	"hearsay/graph/internal/decisions"
	"hearsay/graph/internal/lists"
)

// ReviewsOfAdded lists the reviews of the claim that a decision added, in whichever version of the document they were made.
func (a *Document) ReviewsOfAdded(d *graph.Decision) []decisions.Review { return a.log.OfAdded[d.ID] }

// CorrectsReading reports whether a decision corrects a claim that was read, itself or through earlier corrections.
func (a *Document) CorrectsReading(d *graph.Decision) bool {
	for d = &a.log.All[d.ID-1]; d.Kind == graph.Correct; d = &a.log.All[d.Claims[0].Added-1] {
		if d.Claims[0].Added == 0 {
			return true
		}
	}
	return false
}

// outcome returns the claim that a correction has come to after later ones, or nil if it was rejected or became another link.
func (a *Document) outcome(correction *graph.Decision) *graph.AddedClaim {
	for d := &a.log.All[correction.ID-1]; d.Kind == graph.Correct && d.Claims[0].SameLink; {
		later := a.ReviewsOfAdded(d)
		if len(later) == 0 || later[len(later)-1].Confirms() {
			here := slices.IndexFunc(a.Decisions, func(other *graph.Decision) bool { return other.ID == d.ID })
			if here < 0 {
				return nil
			}
			return a.Decisions[here].Added
		}
		d = later[len(later)-1].Decision
	}
	return nil
}

// amendEvents has an event follow a correction that leaves the link as it is, and changes its stance, source or date.
func (a *Document) amendEvents() {
	for _, v := range a.Reviews {
		now := a.outcome(v.Decision)
		was := slices.IndexFunc(a.Claims, func(claim graph.Claim) bool { return a.rejects(v, claim) && !a.implicates(v, claim) })
		if now == nil || was < 0 {
			continue
		}
		parts := lists.Map(a.Claims, func(claim graph.Claim) bool { return a.rejects(v, claim) && a.implicates(v, claim) })
		for i, amended := range parts {
			if !amended {
				continue
			}
			part := &a.Claims[i]
			part.Stance, part.Source, part.Confidence = now.Stance, ClaimOf(now).Source, 1
			if now.Date != a.Claims[was].Date {
				a.redate(part.Object, now.Date)
			}
		}
		a.amended[v.Decision.ID] = true
	}
}

func (a *Document) redate(event, date string) {
	for i, entity := range a.Entities {
		if entity.ID == event {
			a.Entities[i].Date = date
		}
	}
	for i, claim := range a.Claims {
		if claim.Object == event {
			a.Claims[i].Date = date
		}
	}
}
