package annotation

import (
	"slices"

	"hearsay/graph"
	"hearsay/graph/internal/decisions"
)

func reviewsOf(document string, made []*graph.Decision) (reviews []decisions.Review) {
	for _, d := range made {
		for i, ref := range d.Claims {
			if ref.Document == document && ref.Added == 0 {
				reviews = append(reviews, decisions.Review{Decision: d, ClaimRef: &d.Claims[i]})
			}
		}
	}
	return reviews
}

// LatestReview returns the decision that holds for a claim, or nil.
func (a *Document) LatestReview(claim graph.Claim) *graph.Decision {
	for _, v := range slices.Backward(a.Reviews) {
		if a.vouchesFor(v, claim) || a.rejects(v, claim) && (!a.amended[v.Decision.ID] || !a.implicates(v, claim)) {
			return v.Decision
		}
	}
	return nil
}

// vouchesFor is strict: to confirm an allegation is not to confirm a fact, another source's word, or another act or sum.
func (a *Document) vouchesFor(v decisions.Review, claim graph.Claim) bool {
	was := v.Confirmed
	return was != nil && was.Stance == claim.Stance && was.Role == claim.Role && sameDetails(was.Details, claim.Details) &&
		Overlaps(was.Span, claim) && a.links(v, claim, a.isCalled) &&
		(was.Source == nil && claim.Source == nil || was.Source != nil && claim.Source != nil && a.isCalled(*claim.Source, was.Source.Spellings()))
}

// rejects is lenient, so that a re-read cannot bring a claim back. A link that
// was rejected for its denials must not return as an assertion either.
func (a *Document) rejects(v decisions.Review, claim graph.Claim) bool {
	denial := claim.Stance == graph.Denied
	return !v.Confirms() && (v.Denial == denial || v.Span == nil && !denial) && a.concerns(v, claim)
}

// concerns reports whether a claim, whatever its stance, is the one of a review or its event's version of it.
func (a *Document) concerns(v decisions.Review, claim graph.Claim) bool {
	return (v.Span == nil || Overlaps(*v.Span, claim)) && (a.links(v, claim, a.answersTo) && a.fitsDetails(v, claim) || a.implicates(v, claim))
}

func sameDetails(x, y graph.Details) bool {
	return x.Act == y.Act && x.Amount.Value == y.Amount.Value && x.Share == y.Share
}

// fitsDetails tells apart the claims of one sentence that have the same ends. Another step is always
// another claim. Another act or sum is the same claim read otherwise, unless the reading has both.
func (a *Document) fitsDetails(v decisions.Review, claim graph.Claim) bool {
	_, isStep := graph.InvolvedIn.Act(v.Act)
	switch {
	case v.Span == nil || v.Details == graph.Details{} || sameDetails(v.Details, claim.Details):
		return true
	case isStep && claim.Act != "" && claim.Act != v.Act:
		return false
	}
	return !slices.ContainsFunc(a.Claims, func(other graph.Claim) bool {
		return other.Predicate == claim.Predicate && other.Subject == claim.Subject && other.Object == claim.Object &&
			Overlaps(*v.Span, other) && sameDetails(v.Details, other.Details)
	})
}

// Overlaps reports whether a claim's quote shares some text with a span.
func Overlaps(span graph.Span, claim graph.Claim) bool {
	return span.Start < claim.End && claim.Start < span.End || span == graph.Span{Start: claim.Start, End: claim.End}
}

// links reports whether a claim has a review's predicate and ends.
func (a *Document) links(v decisions.Review, claim graph.Claim, is func(entity string, names []string) bool) bool {
	return v.Predicate == claim.Predicate && v.Phrase == claim.Phrase && (is(claim.Subject, v.Subject) && is(claim.Object, v.Object) ||
		claim.Predicate.Symmetric() && is(claim.Object, v.Subject) && is(claim.Subject, v.Object))
}

// implicates reports whether a claim is the event's version of a review's. Without "A met B" or "A arrested B",
// that sentence gives no event. Without "A killed B" it still gives B's death, so only A's part goes.
func (a *Document) implicates(v decisions.Review, claim graph.Claim) bool {
	kind := v.Predicate.Definition().Event.Kind
	if claim.Predicate != graph.InvolvedIn || kind == "" || kind == graph.Arrest && v.Span != nil && v.Act != "" && v.Act != graph.ActArrested ||
		!slices.ContainsFunc(a.Entities, func(e graph.ReadingEntity) bool { return e.ID == claim.Object && e.Kind == kind }) {
		return false
	}
	takesPart := func(names []string) bool {
		return slices.ContainsFunc(a.Claims, func(other graph.Claim) bool {
			return other.Object == claim.Object && Overlaps(graph.Span{Start: claim.Start, End: claim.End}, other) && a.answersTo(other.Subject, names)
		})
	}
	if kind == graph.Killing || kind == graph.Attack {
		return claim.Role == graph.Perpetrator && a.answersTo(claim.Subject, v.Subject) && slices.ContainsFunc(a.Claims, func(victim graph.Claim) bool {
			return victim.Object == claim.Object && victim.Role == graph.Victim && a.answersTo(victim.Subject, v.Object)
		})
	}
	return takesPart(v.Subject) && takesPart(v.Object) &&
		(claim.Role == graph.Location || a.answersTo(claim.Subject, v.Subject) || a.answersTo(claim.Subject, v.Object))
}
