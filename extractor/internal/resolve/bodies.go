package resolve

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"hearsay/graph"
	"hearsay/graph/names"
)

// resolveBodies settles the acronyms, other spellings and short forms of organizations and places.
func (a *article) resolveBodies() {
	bodies := slices.DeleteFunc(slices.Clone(a.forms), func(f *form) bool { return f.kind == graph.Person })
	a.joinAcronyms(bodies)
	slices.SortStableFunc(bodies, func(a, b *form) int {
		return cmp.Or(cmp.Compare(len(b.core), len(a.core)), cmp.Compare(len(b.mentions), len(a.mentions)))
	})
	index := newWordIndex(len(bodies))
	for _, f := range bodies {
		for _, full := range index.candidates(ends(f.core)) {
			switch {
			case f.defined, f.owner != nil && full.owner != nil && f.owner != full.owner, f.kind == graph.Organization && a.neighbours(f, full, twoParties):
			case a.respelt(full, f):
				full.referent.absorb(f.referent)
			case a.shortens(full, f):
				f.bearers = append(f.bearers, full)
			}
		}
		if len(f.bearers) == 0 {
			index.add(f, f.core)
		} else if !f.claimed && oneReferent(f.bearers) {
			f.bearers[0].referent.absorb(f.referent)
		}
	}
	joinClipped(bodies)
	for _, m := range a.mentions {
		if m.form == nil || m.form.kind == graph.Person || m.settled {
			continue
		}
		chosen := m.form
		if len(chosen.bearers) > 0 {
			chosen = slices.MaxFunc(chosen.bearers, func(a, b *form) int { return a.last - b.last })
		}
		m.referent, chosen.last = chosen.referent, m.index+1
	}
}

// joinAcronyms joins an acronym that the text never explains to the one name that has those initials.
func (a *article) joinAcronyms(bodies []*form) {
	byInitials := map[string][]*form{}
	for _, f := range a.forms {
		for _, initials := range initialsOf(f) {
			if f.kind != graph.Person || len(initials) > 2 {
				byInitials[initials] = append(byInitials[initials], f)
			}
		}
	}
	for _, f := range bodies {
		found := byInitials[f.key]
		if len(found) != 1 || len(f.core) > 1 || f.claimed || f.referent.root().name != f.clean {
			continue
		}
		if full := found[0]; len(f.key) > 3 || names.Acronym(f.clean) && (len(f.key) > 2 || full.kind == f.kind) {
			if full.kind != graph.Person || f.kind != graph.Organization {
				full.referent.absorb(f.referent)
			}
		}
	}
}

// territory is the end of a name that says where a body acts: "for the District of Harbour".
var territory = regexp.MustCompile(` (?:for|in) the \p{Lu}.*$`)

// initialsOf also gives a body's initials without the state before its name, or the territory after it.
func initialsOf(f *form) []string {
	all := names.Initials(f.clean)
	if f.kind != graph.Organization {
		return all
	}
	var shorter []string
	if at := territory.FindStringIndex(f.clean); at != nil {
		shorter = append(shorter, f.clean[:at[0]])
	}
	words := strings.Fields(f.clean)
	for n := 1; n <= 2 && n+2 < len(words); n++ {
		if key := names.Key(strings.Join(words[:n], " ")); known(names.Place(key)) || known(names.Nationality(key)) {
			shorter = append(shorter, strings.Join(words[n:], " "))
		}
	}
	for _, name := range shorter {
		for _, initials := range names.Initials(name) {
			if len(initials) > 2 && !slices.Contains(all, initials) {
				all = append(all, initials)
			}
		}
	}
	return all
}

var clipped = regexp.MustCompile(`^(\p{Lu}\p{Ll}{2,})(\p{Lu}\p{Ll}+)$`)

// joinClipped joins "NorShip" to the one name whose first two words start so: Norvik Shipping.
func joinClipped(bodies []*form) {
	for _, f := range bodies {
		parts := clipped.FindStringSubmatch(f.clean)
		if parts == nil || f.kind != graph.Organization || f.claimed {
			continue
		}
		first, second := names.Key(parts[1]), names.Key(parts[2])
		found := slices.DeleteFunc(slices.Clone(bodies[:min(len(bodies), nearbyMentions)]), func(full *form) bool {
			return full.kind != f.kind || len(full.core) < 2 || !strings.HasPrefix(full.core[0], first) || !strings.HasPrefix(full.core[1], second)
		})
		if oneReferent(found) {
			found[0].referent.absorb(f.referent)
		}
	}
}

func oneReferent(forms []*form) bool {
	return len(forms) > 0 && !slices.ContainsFunc(forms, func(f *form) bool { return f.referent.root() != forms[0].referent.root() })
}

// respelt reports whether two names differ only in how they are spelt.
func (a *article) respelt(usual, other *form) bool {
	if len(usual.core) != len(other.core) || names.Acronym(usual.clean) || names.Acronym(other.clean) || usual.body.Form != other.body.Form && usual.body.Form != "" && other.body.Form != "" {
		return false
	}
	c := names.CompareOrganizations(usual.body, other.body)
	switch by := c.By &^ names.ByLegalForm; {
	case by == 0: // gatherForms had a reason to keep them apart
		return false
	case by.Within(names.ByPlural | names.ByAbbreviation):
		return usual.kind == graph.Organization
	case usual.kind != other.kind || len(usual.core) == 1 && len(usual.key) < 6:
		return false
	default:
		return by.Within(names.BySpelling|names.ByScript) || by.Within(names.BySpelling|names.BySound|names.ByMisprint) && c.Loose == 1 && a.slipOf(usual, other, by)
	}
}
