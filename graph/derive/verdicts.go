package derive

import (
	"slices"
	"strings"
	"unicode/utf8"

	"hearsay/graph"
	"hearsay/graph/internal/words"
	"hearsay/graph/provenance"
)

// verdict is what a decision says of one claim: it confirms it, or else rejects it.
type verdict struct {
	decision *graph.Decision
	*graph.ClaimRef
}

func (v verdict) confirms() bool { return v.decision.Kind == graph.Confirm }

func verdictsOn(document string, decisions []*graph.Decision) (verdicts []verdict) {
	for _, d := range decisions {
		for i, ref := range d.Claims {
			if ref.Document == document {
				verdicts = append(verdicts, verdict{d, &d.Claims[i]})
			}
		}
	}
	return verdicts
}

// inherit takes on the rejections and corrections made in other versions of the text, where this one has the very same sentence.
func (s *subject) inherit(fingerprint provenance.Fingerprint, rules *rules) {
	shared := map[verdict]int{}
	for _, key := range fingerprint.Keys {
		for _, v := range rules.byShingle[shingleFolder(key)] {
			if shared[v]++; shared[v] != provenance.SharedKeys || v.Document == s.ID || v.Quote == "" {
				continue
			}
			if before, _, found := strings.Cut(s.Text, v.Quote); found {
				ref, start := *v.ClaimRef, utf8.RuneCountInString(before)
				ref.Span = &graph.Span{Start: start, End: start + utf8.RuneCountInString(v.Quote)}
				s.verdicts = append(s.verdicts, verdict{v.decision, &ref})
				if v.decision.Added != nil {
					correction, added := *v.decision, *v.decision.Added
					added.Document, added.Span, correction.Added = s.ID, *ref.Span, &added
					s.decisions = append(slices.Clip(s.decisions), &correction)
					s.nameEnds(&correction)
				}
			}
		}
	}
	slices.SortStableFunc(s.verdicts, func(a, b verdict) int { return a.decision.ID - b.decision.ID })
}

// latestVerdict returns the decision that holds for a claim, or nil.
func (s *subject) latestVerdict(claim graph.Claim) *graph.Decision {
	for _, v := range slices.Backward(s.verdicts) {
		if v.Added == 0 && (s.vouchesFor(v, claim) || s.rejects(v, claim)) {
			return v.decision
		}
	}
	return nil
}

// vouchesFor is strict: to confirm an allegation is not to confirm a fact, or another source's word.
func (s *subject) vouchesFor(v verdict, claim graph.Claim) bool {
	was := v.Confirmed
	return was != nil && was.Stance == claim.Stance && was.Role == claim.Role && overlaps(was.Span, claim) && s.links(v, claim, s.isCalled) &&
		(was.Source == nil && claim.Source == nil || was.Source != nil && claim.Source != nil && s.isCalled(*claim.Source, spellings(*was.Source)))
}

// rejects is lenient, so that a re-read cannot bring a claim back. A link that
// was rejected for its denials must not return as an assertion either.
func (s *subject) rejects(v verdict, claim graph.Claim) bool {
	denial := claim.Stance == graph.Denied
	return !v.confirms() && (v.Denial == denial || v.Span == nil && !denial) && s.concerns(v, claim)
}

// concerns reports whether a claim, whatever its stance, is the one of a verdict or its event's version of it.
func (s *subject) concerns(v verdict, claim graph.Claim) bool {
	return (v.Span == nil || overlaps(*v.Span, claim)) && (s.links(v, claim, s.answersTo) || s.implicates(v, claim))
}

func overlaps(span graph.Span, claim graph.Claim) bool {
	return span.Start < claim.End && claim.Start < span.End || span == graph.Span{Start: claim.Start, End: claim.End}
}

// links reports whether a claim has a verdict's predicate and ends.
func (s *subject) links(v verdict, claim graph.Claim, is func(entity string, names []string) bool) bool {
	return v.Predicate == claim.Predicate && (is(claim.Subject, v.Subject) && is(claim.Object, v.Object) ||
		claim.Predicate.Symmetric() && is(claim.Object, v.Subject) && is(claim.Subject, v.Object))
}

func (s *subject) isCalled(entity string, names []string) bool {
	return sameName(names, s.calls(entity))
}

// answersTo also takes a longer or shorter form of a name that nothing in the reading bears, as models differ on where a name ends.
func (s *subject) answersTo(entity string, names []string) bool {
	if s.isCalled(entity, names) {
		return true
	}
	alike := slices.ContainsFunc(s.calls(entity), func(called string) bool {
		return slices.ContainsFunc(names, func(name string) bool { return hasWordsOf(called, name) || hasWordsOf(name, called) })
	})
	return alike && s.bearerOf(names) == ""
}

func hasWordsOf(long, short string) bool {
	all, wanted := words.Split(long), words.Split(short)
	return len(wanted) > 0 && !slices.ContainsFunc(wanted, func(word string) bool { return !slices.Contains(all, word) })
}

// bearerOf returns the first entity of the reading that has one of these names, or "".
func (s *subject) bearerOf(names []string) string {
	for _, entity := range s.Entities {
		if s.isCalled(entity.ID, names) {
			return entity.ID
		}
	}
	return ""
}

// eventKinds has the kind of event that a claim of each predicate can make.
var eventKinds = map[graph.Predicate]graph.EventKind{
	graph.Killed: graph.Killing, graph.Attacked: graph.Attack, graph.Prosecutes: graph.Arrest,
	graph.Met: graph.Meeting, graph.CooperatesWith: graph.Deal, graph.Owns: graph.Deal,
}

// implicates reports whether a claim is the event's version of a verdict's. Without "A met B" or "A arrested B",
// that sentence gives no event. Without "A killed B" it still gives B's death, so only A's part goes.
func (s *subject) implicates(v verdict, claim graph.Claim) bool {
	kind := eventKinds[v.Predicate]
	if claim.Predicate != graph.InvolvedIn || kind == "" ||
		!slices.ContainsFunc(s.Entities, func(e graph.ReadingEntity) bool { return e.ID == claim.Object && e.Kind == kind }) {
		return false
	}
	takesPart := func(names []string) bool {
		return slices.ContainsFunc(s.Claims, func(other graph.Claim) bool {
			return other.Object == claim.Object && overlaps(graph.Span{Start: claim.Start, End: claim.End}, other) && s.answersTo(other.Subject, names)
		})
	}
	if kind == graph.Killing || kind == graph.Attack {
		return claim.Role == graph.Perpetrator && s.answersTo(claim.Subject, v.Subject) && slices.ContainsFunc(s.Claims, func(victim graph.Claim) bool {
			return victim.Object == claim.Object && victim.Role == graph.Victim && s.answersTo(victim.Subject, v.Object)
		})
	}
	return takesPart(v.Subject) && takesPart(v.Object) &&
		(claim.Role == graph.Location || s.answersTo(claim.Subject, v.Subject) || s.answersTo(claim.Subject, v.Object))
}

// restoreConfirmed puts back the confirmed claims that this reading lacks. What it asserts in their
// place gives way. Its denials stay, since only the analyst may take one out.
func (s *subject) restoreConfirmed() {
	for _, v := range s.verdicts {
		if v.Confirmed == nil || slices.ContainsFunc(s.Claims, func(claim graph.Claim) bool { return s.vouchesFor(v, claim) }) {
			continue
		}
		kept := slices.DeleteFunc(slices.Clone(s.Claims), func(claim graph.Claim) bool {
			return claim.Stance != graph.Denied && s.concerns(v, claim) &&
				!slices.ContainsFunc(s.verdicts, func(other verdict) bool { return s.vouchesFor(other, claim) })
		})
		claim := addedClaim(v.Confirmed)
		claim.Subject, claim.Object = s.restoreEnd(v.Confirmed.Subject, v.Subject), s.restoreEnd(v.Confirmed.Object, v.Object)
		if source := v.Confirmed.Source; source != nil {
			claim.Source = new(s.restoreEnd(*source, spellings(*source)))
		}
		s.Claims = append(kept, claim)
	}
}

// restoreEnd returns the entity that has one of these names, and adds it to the reading if there is none.
func (s *subject) restoreEnd(name graph.Name, names []string) string {
	if id := s.bearerOf(names); id != "" {
		return id
	}
	entity := graph.ReadingEntity{ID: "\x01" + name.ID(), Type: name.Type, Name: name.Text}
	if name.Type == graph.Event {
		event := provenance.ReadEvent(name)
		entity.Kind, entity.Date = event.Kind, event.Date
	}
	s.Entities, s.own[entity.ID] = append(slices.Clip(s.Entities), entity), entity.Name
	return entity.ID
}
