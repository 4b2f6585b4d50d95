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
			case shortens(full, f):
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

// shortens reports whether short is a way to write full with words left out.
func shortens(full, short *form) bool {
	at := -1
	for i := 0; at < 0 && i+len(short.core) <= len(full.core); i++ {
		if slices.EqualFunc(full.core[i:i+len(short.core)], short.core, sameWord) {
			at = i
		}
	}
	follows := short.first() > full.first()
	if len(short.core) == len(full.core) || full.kind != short.kind {
		return false
	}
	if at < 0 {
		return follows && full.kind == graph.Organization && dropsMiddle(full.core, short.core)
	}
	before, after := full.core[:at], full.core[at+len(short.core):]
	if full.kind == graph.Place {
		return len(before)+len(after) < 3 && len(before) < 2 && names.KindOfPlace.HasAll(slices.Concat(before, after)) && !slices.Contains(after, "state") ||
			at == 0 && len(after) > 1 && names.Site.Has(after[len(after)-1]) && !slices.Contains(after, "airport") && follows
	}
	switch common := names.Body | names.Unit | names.Trade | names.Field; {
	case common.HasAll(short.core):
		// "The Commission", once the article has said which.
		return (follows || len(before) == 1 && len(after) == 0 && len(short.core) > 1) && (len(after) == 0 || at == 0) &&
			(len(short.core) == 1 && heads(full, short.core[0]) || ofCountry(slices.Concat(before, after), short) || len(before) == 1 && len(before[0]) < 4)
	case at == 0 && names.Trade.HasAll(after):
		return true
	case names.Acronym(short.clean) || slices.ContainsFunc(after, (names.Unit|names.Body).Has):
		return false
	case at == 0:
		return follows && (len(short.core) == 1 && len(after) < 4 || ofCountry(after, short))
	}
	return follows && len(after) == 0 || ofCountry(before, short) && names.Trade.HasAll(after) || follows && len(short.core) == 1 && ofCountry(after, short)
}

func sameWord(a, b string) bool {
	return a == b || len(a) > 6 && names.Alike(a, b) && names.Sound(a) == names.Sound(b)
}

// dropsMiddle holds for "Norvik Bank" and "Norvik Mutual Bank".
func dropsMiddle(full, short []string) bool {
	return len(short) == 2 && len(full) == 3 && full[0] == short[0] && full[2] == short[1] &&
		!(names.Body | names.Field | names.Unit).Has(full[0]) && !known(names.Place(full[0])) && !known(names.Nationality(full[0]))
}

// heads reports whether a word says what the body is. In "Friends of the Court", Court does not.
func heads(full *form, word string) bool {
	words := names.Words(full.clean)
	at := slices.Index(words, word)
	return !slices.ContainsFunc(words[:max(at, 0)], func(before string) bool { return before != "and" && names.Joiner.Has(before) })
}

// ofCountry reports whether the words name a country that can be the short form's own.
func ofCountry(words []string, short *form) bool {
	key := names.CoreKey(words)
	country := cmp.Or(names.Place(key).Usual, names.Nationality(key).Usual)
	return country != nil && country.Country && (short.owner == nil || short.owner.listed == country)
}
