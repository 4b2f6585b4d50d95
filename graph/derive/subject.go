package derive

import (
	"maps"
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
	// verdicts bear on its claims, the oldest first.
	verdicts []verdict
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
		mentions: map[string][]graph.Mention{}, own: map[string]string{}, report: reading.ID,
	}
	s.Mentions = slices.SortedStableFunc(slices.Values(reading.Mentions), func(a, b graph.Mention) int { return a.Start - b.Start })
	for _, mention := range s.Mentions {
		s.mentions[mention.Entity] = append(s.mentions[mention.Entity], mention)
	}
	for _, entity := range reading.Entities {
		s.own[entity.ID] = entity.Name
	}
	s.verdicts = verdictsOn(s.ID, s.decisions)
	s.restoreConfirmed()
	s.names = identity.Describe(s.Reading)
	maps.Copy(s.names, provenance.DescribeEvents(s.Reading, s.names))
	s.keepPinned(rules)
	for local, name := range s.names {
		s.names[local] = s.afterSplits(name)
	}
	for _, d := range s.decisions {
		if d.Added != nil {
			s.nameEnds(d)
		}
	}
	return s
}

// nameEnds adds the ends and source of the analyst's claim to the subject's names.
func (s *subject) nameEnds(d *graph.Decision) {
	for _, name := range namesOf(d) {
		s.names[addedEnd(name)] = s.afterSplits(name)
	}
}

// keepPinned puts back the names that decisions point at and that mean something in this
// document alone. A re-read may give one another context, and identity would not join the two.
func (s *subject) keepPinned(rules *rules) {
	for _, pinned := range rules.byScope[s.ID] {
		var heirs []string
		present := false
		for local, name := range s.names {
			if name.Scope != s.ID || name.Type != pinned.Type || words.Key(name.Text) != words.Key(pinned.Text) {
				continue
			}
			present = present || name.ID() == pinned.ID()
			if _, taken := rules.pinned[name.ID()]; !taken {
				heirs = append(heirs, local)
			}
		}
		if !present && len(heirs) == 1 {
			s.names[heirs[0]] = pinned
		}
	}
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
