package derive

import (
	"fmt"
	"slices"

	"hearsay/graph"
	"hearsay/graph/identity"
	"hearsay/graph/internal/sets"
	"hearsay/graph/internal/words"
	"hearsay/graph/provenance"
)

// subject is a document made ready for projecting.
type subject struct {
	graph.Reading
	// present is false for a document that is gone, or that the analyst removed.
	present   bool
	text      []rune
	outlet    string
	decisions []*graph.Decision
	// names has the reading's entities by their own ids, and the ends of the analyst's claims.
	names map[string]graph.Name
	// mentions has each entity's in the text's order, and own its name in the reading.
	mentions map[string][]graph.Mention
	own      map[string]string
	// report is the first of the document's copies, and copied says whether it has any.
	report string
	copied bool
}

func (s *session) loadSubjects(ids []string) ([]*subject, error) {
	readings, err := s.readings(slices.DeleteFunc(slices.Clone(ids), func(id string) bool { return s.fresh[id].ID != "" }))
	if err != nil {
		return nil, err
	}
	return mapped(ids, func(id string) *subject {
		reading, stored := readings[id]
		if !stored {
			reading, stored = s.fresh[id]
		}
		if !stored && id != graph.AnalystDocument || s.rules.removed[id] {
			return &subject{Reading: graph.Reading{Document: graph.Document{ID: id}}}
		}
		reading.ID = id
		return newSubject(reading, s.rules)
	}), nil
}

func newSubject(reading graph.Reading, rules *rules) *subject {
	s := &subject{
		Reading: reading, outlet: provenance.Outlet(reading.Document), present: true, text: []rune(reading.Text), decisions: rules.byDocument[reading.ID],
		names: map[string]graph.Name{}, mentions: map[string][]graph.Mention{}, own: map[string]string{}, report: reading.ID,
	}
	s.Mentions = slices.SortedStableFunc(slices.Values(reading.Mentions), func(a, b graph.Mention) int { return a.Start - b.Start })
	for _, mention := range s.Mentions {
		s.mentions[mention.Entity] = append(s.mentions[mention.Entity], mention)
	}
	things := identity.Describe(reading)
	events := provenance.DescribeEvents(reading, things)
	for _, entity := range reading.Entities {
		s.own[entity.ID] = entity.Name
		for _, described := range []map[string]graph.Name{things, events} {
			if name, kept := described[entity.ID]; kept {
				s.names[entity.ID] = s.afterSplits(name)
			}
		}
	}
	for _, d := range s.decisions {
		if d.Added != nil {
			for _, name := range namesOf(d) {
				s.names[addedEnd(name)] = s.afterSplits(name)
			}
		}
	}
	return s
}

// addedEnd is the id, within a subject, of an end of the analyst's claim.
func addedEnd(name graph.Name) string { return "\x00" + name.ID() }

// afterSplits returns the name that the latest split of this document puts in a name's place.
func (s *subject) afterSplits(name graph.Name) graph.Name {
	for _, d := range slices.Backward(s.decisions) {
		if d.Kind == graph.Split {
			if off := d.Names[0][0]; off.Type.Named() == name.Type.Named() && sameName([]string{name.Text}, spellings(off)) {
				return off
			}
		}
	}
	return name
}

func spellings(name graph.Name) []string { return append([]string{name.Text}, name.Aliases...) }

func sameName(a, b []string) bool { return shareAny(mapped(a, words.Key), mapped(b, words.Key)) }

// calls lists what the document calls one of its entities.
func (s *subject) calls(entity string) []string {
	texts := sets.Set{}
	if name := s.own[entity]; name != "" {
		texts.Add(name)
	}
	for _, mention := range s.mentions[entity] {
		if mention.Kind != graph.ReferenceMention {
			texts.Add(string(s.text[mention.Start:mention.End]))
		}
	}
	return sets.Sorted(texts)
}

// verdict returns the latest decision on a claim, or nil.
func (s *subject) verdict(claim graph.Claim) *graph.Decision {
	for _, d := range slices.Backward(s.decisions) {
		for _, ref := range d.Claims {
			if ref.Document == s.ID && (s.matches(ref, claim) || d.Kind != graph.Confirm && s.implicates(ref, claim)) {
				return d
			}
		}
	}
	return nil
}

func (s *subject) matches(ref graph.ClaimRef, claim graph.Claim) bool {
	if ref.Predicate != claim.Predicate || !covers(ref, claim) {
		return false
	}
	from, to := s.calls(claim.Subject), s.calls(claim.Object)
	return sameName(ref.Subject, from) && sameName(ref.Object, to) ||
		claim.Predicate.Symmetric() && sameName(ref.Subject, to) && sameName(ref.Object, from)
}

// implicates reports whether a claim is the event's version of another: to
// reject "A killed B" is to reject A's part in the killing of B.
func (s *subject) implicates(ref graph.ClaimRef, claim graph.Claim) bool {
	acts := []graph.Predicate{graph.Killed, graph.Attacked, graph.Prosecutes}
	return claim.Role == graph.Perpetrator && slices.Contains(acts, ref.Predicate) && covers(ref, claim) &&
		sameName(ref.Subject, s.calls(claim.Subject)) &&
		slices.ContainsFunc(s.Claims, func(victim graph.Claim) bool {
			return victim.Object == claim.Object && victim.Role == graph.Victim && sameName(ref.Object, s.calls(victim.Subject))
		})
}

func covers(ref graph.ClaimRef, claim graph.Claim) bool {
	return ref.Denial == (claim.Stance == graph.Denied) && (ref.Span == nil || ref.Span.Start < claim.End && claim.Start < ref.Span.End ||
		*ref.Span == graph.Span{Start: claim.Start, End: claim.End})
}

// validate checks what projecting relies on.
func validate(reading graph.Reading) error {
	length := len([]rune(reading.Text))
	inside := func(start, end int) bool { return 0 <= start && start <= end && end <= length }
	known := sets.Set{}
	for _, entity := range reading.Entities {
		if !entity.Type.Valid() || entity.Name == "" || known[entity.ID] {
			return fmt.Errorf("entity %q lacks a name or a known type, or comes twice", entity.ID)
		}
		known.Add(entity.ID)
	}
	for i, mention := range reading.Mentions {
		if !inside(mention.Start, mention.End) {
			return fmt.Errorf("mention %d lies outside the text", i+1)
		}
	}
	for i, claim := range reading.Claims {
		switch {
		case !known[claim.Subject] || !known[claim.Object] || claim.Source != nil && !known[*claim.Source]:
			return fmt.Errorf("claim %d names an entity that the reading lacks", i+1)
		case !claim.Predicate.Valid() || !claim.Stance.Valid():
			return fmt.Errorf("claim %d has an unknown predicate or stance", i+1)
		case !inside(claim.Start, claim.End) || !(claim.Confidence >= 0 && claim.Confidence <= 1):
			return fmt.Errorf("claim %d lies outside the text, or its confidence outside 0 to 1", i+1)
		}
	}
	return nil
}
