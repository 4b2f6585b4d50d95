package annotation

import (
	"slices"
	"strings"
	"unicode/utf8"

	"hearsay/graph"
	"hearsay/graph/internal/decisions"
	"hearsay/graph/internal/records"
	"hearsay/graph/provenance"
)

func reviewsOf(document string, made []*graph.Decision) (reviews []decisions.Review) {
	for _, d := range made {
		for i, ref := range d.Claims {
			if ref.Document == document {
				reviews = append(reviews, decisions.Review{Decision: d, ClaimRef: &d.Claims[i]})
			}
		}
	}
	return reviews
}

// inherit takes on the rejections and corrections made in other versions of the text, where this one has the very same sentence.
func (a *Document) inherit(fingerprint provenance.Fingerprint, log *decisions.Log) {
	shared := map[decisions.Review]int{}
	for _, key := range fingerprint.Keys {
		for _, v := range log.ByShingle[records.ShingleKey(key)] {
			if shared[v]++; shared[v] != provenance.SharedKeys || v.Document == a.ID || v.Quote == "" {
				continue
			}
			if before, _, found := strings.Cut(a.Text, v.Quote); found {
				ref, start := *v.ClaimRef, utf8.RuneCountInString(before)
				ref.Span = &graph.Span{Start: start, End: start + utf8.RuneCountInString(v.Quote)}
				a.Reviews = append(a.Reviews, decisions.Review{Decision: v.Decision, ClaimRef: &ref})
				if v.Decision.Added != nil {
					correction, added := *v.Decision, *v.Decision.Added
					added.Document, added.Span, correction.Added = a.ID, *ref.Span, &added
					a.Decisions = append(slices.Clip(a.Decisions), &correction)
				}
			}
		}
	}
	slices.SortStableFunc(a.Reviews, func(a, b decisions.Review) int { return a.Decision.ID - b.Decision.ID })
}

// LatestReview returns the decision that holds for a claim, or nil.
func (a *Document) LatestReview(claim graph.Claim) *graph.Decision {
	for _, v := range slices.Backward(a.Reviews) {
		if v.Added == 0 && (a.vouchesFor(v, claim) || a.rejects(v, claim)) {
			return v.Decision
		}
	}
	return nil
}

// CorrectsReading reports whether a decision corrects a claim that was read, itself or through earlier corrections.
func (a *Document) CorrectsReading(d *graph.Decision) bool {
	if d.Kind != graph.Correct {
		return false
	}
	earlier := slices.IndexFunc(a.Decisions, func(other *graph.Decision) bool { return other.ID == d.Claims[0].Added })
	return earlier < 0 || a.CorrectsReading(a.Decisions[earlier])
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
	return v.Predicate == claim.Predicate && (is(claim.Subject, v.Subject) && is(claim.Object, v.Object) ||
		claim.Predicate.Symmetric() && is(claim.Object, v.Subject) && is(claim.Subject, v.Object))
}

// implicates reports whether a claim is the event's version of a review'a. Without "A met B" or "A arrested B",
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
