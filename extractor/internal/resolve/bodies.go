package resolve

import (
	"cmp"
	"slices"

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
		for _, full := range index.candidates(f.core) {
			switch {
			case f.owner != nil && full.owner != nil && f.owner != full.owner:
			case respelt(full, f):
				full.referent.absorb(f.referent)
			case a.shortens(full, f):
				f.bearers = append(f.bearers, full)
			}
		}
		if len(f.bearers) == 0 {
			index.add(f, f.core)
		} else if !slices.ContainsFunc(f.bearers, func(b *form) bool { return b.referent.root() != f.bearers[0].referent.root() }) {
			f.bearers[0].referent.absorb(f.referent)
		}
	}
	for _, m := range a.mentions {
		if m.form == nil || m.form.kind == graph.Person {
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
		for _, initials := range names.Initials(f.clean) {
			if f.kind != graph.Person || len(initials) > 2 {
				byInitials[initials] = append(byInitials[initials], f)
			}
		}
	}
	for _, f := range bodies {
		found := byInitials[f.key]
		if len(found) != 1 || len(f.core) > 1 || f.referent.root().name != f.clean {
			continue
		}
		if full := found[0]; len(f.key) > 3 || names.Acronym(f.clean) && (len(f.key) > 2 || full.kind == f.kind) {
			if full.kind != graph.Person || f.kind != graph.Organization {
				full.referent.absorb(f.referent)
			}
		}
	}
}

// respelt reports whether two names differ only in how one word is spelt.
func respelt(a, b *form) bool {
	if len(a.core) != len(b.core) || names.Acronym(a.clean) || names.Acronym(b.clean) {
		return false
	}
	differences := 0
	for i, word := range a.core {
		if other := b.core[i]; word != other {
			differences++
			plural := a.kind == graph.Organization && (word == other+"s" || other == word+"s")
			if !plural && (!names.Alike(word, other) || a.kind != b.kind || len(a.core) == 1 && len(word) < 6) {
				return false
			}
		}
	}
	return differences == 1
}
