package identity

import (
	"slices"
	"strings"

	"hearsay/graph"
	"hearsay/graph/names"
)

// markApart finds the like names that an article shows to be two things: a claim joins them, or they stand
// side by side. Each gets one side of a mark, and no cluster may hold both sides.
func (s *setting) markApart(described map[string]graph.Name, claims []graph.Claim) {
	profiles, seen := map[string]*Profile{}, map[[2]string]bool{}
	profile := func(id string) *Profile {
		if profiles[id] == nil {
			profiles[id] = Prepare(described[id])
		}
		return profiles[id]
	}
	mark := func(a, b string) {
		if described[a].Text > described[b].Text || described[a].Text == described[b].Text && a > b {
			a, b = b, a
		}
		if a == b || seen[[2]string{a, b}] || !described[a].Type.Named() || !described[b].Type.Named() || !mayBeJoined(profile(a), profile(b)) {
			return
		}
		seen[[2]string{a, b}] = true
		pair := traitPrefixes[apart] + graph.Digest(described[a].Text, described[b].Text)
		for id, side := range map[string]string{a: "<", b: ">"} {
			name := described[id]
			name.Context = slices.Compact(slices.Sorted(slices.Values(append(slices.Clip(name.Context), pair+side))))
			described[id] = name
		}
	}
	for _, claim := range claims {
		if claim.Confidence >= graph.DefaultConfidence {
			mark(claim.Subject, claim.Object)
		}
	}
	for _, pair := range s.parentsAndChildren() {
		mark(pair[0], pair[1])
	}
	for i := 1; i < len(s.mentions); i++ {
		if a, b := s.mentions[i-1], s.mentions[i]; s.sideBySide(a, b) {
			mark(a.Entity, b.Entity)
		}
	}
}

// parentsAndChildren pairs each "Tom Hale Jr." with the article's other Tom Hales. "Thomas Hale Jr." may be only Tom's formal name.
func (s *setting) parentsAndChildren() (pairs [][2]string) {
	for _, child := range s.entities {
		if child.Type != graph.Person || !strings.HasSuffix(strings.TrimSuffix(child.Name, "."), " Jr") {
			continue
		}
		junior := names.ParsePerson(child.Name)
		for _, e := range s.entities {
			if e.Type == graph.Person && e.Name != child.Name {
				if by := names.ComparePeople(junior, names.ParsePerson(e.Name)).By; by.Has(names.BySuffix) && !by.Has(names.ByOneWord|names.ByNickname) {
					pairs = append(pairs, [2]string{child.ID, e.ID})
				}
			}
		}
	}
	return pairs
}

// sideBySide holds for two people's full names, or two firms' with their legal forms, a word or two apart.
func (s *setting) sideBySide(a, b graph.Mention) bool {
	x, y := s.entities[a.Entity], s.entities[b.Entity]
	if x.Type != y.Type || b.Start-a.End < 2 || b.Start-a.End > 24 || strings.ContainsAny(strings.TrimPrefix(string(s.text[a.End:b.Start]), "."), ".(/\n") {
		return false
	}
	if x.Type == graph.Person {
		return strings.Contains(x.Name, " ") && strings.Contains(y.Name, " ") && x.Name[0] == y.Name[0]
	}
	return x.Type == graph.Organization && names.ParseOrganization(x.Name).Form != "" && names.ParseOrganization(y.Name).Form != ""
}

// mayBeJoined spares the mark where nothing would join the two, since each new context costs a clustering.
// An acronym may be joined to any name, by way of another article that explains it.
func mayBeJoined(a, b *Profile) bool {
	if a.listed != nil || b.listed != nil || a.known != "" && b.known != "" {
		return false
	}
	unexplained := func(p *Profile) bool { return p.acronym && p.known == "" }
	return shared(a.keys, b.keys) != "" && (a.kind != graph.Person || b.kind != graph.Person || a.bare || b.bare || a.person.Words[0][0] == b.person.Words[0][0] || Related(a, b)) ||
		a.kind == graph.Organization && b.kind == graph.Organization && (unexplained(a) || unexplained(b)) && !a.generic && !b.generic
}

// opposes reports whether the two hold different sides of one mark.
func (t *traits) opposes(other *traits) bool {
	if len(t[apart]) > len(other[apart]) {
		t, other = other, t
	}
	return slices.ContainsFunc(t[apart], func(mark string) bool {
		opposite := mark[:len(mark)-1] + "<"
		if opposite == mark {
			opposite = mark[:len(mark)-1] + ">"
		}
		_, found := slices.BinarySearch(other[apart], opposite)
		return found
	})
}
