package resolve

import (
	"cmp"
	"slices"

	"hearsay/graph"
	"hearsay/graph/names"
)

// resolvePeople gives each short form of a person's name to its likeliest bearer.
func (a *article) resolvePeople() {
	people := slices.DeleteFunc(slices.Clone(a.forms), func(f *form) bool { return f.kind != graph.Person })
	slices.SortStableFunc(people, func(a, b *form) int {
		return cmp.Or(cmp.Compare(len(b.person.Words), len(a.person.Words)), cmp.Compare(initials(a), initials(b)), cmp.Compare(len(b.mentions), len(a.mentions)))
	})
	index, traits := wordIndex{}, map[*form]*bearer{}
	for _, f := range people {
		for _, full := range index.candidates(f.person.Words) {
			if covers(full.person, f.person) && !namesFather(full, f) && !traits[full].overshadowedBy(f) {
				f.bearers = append(f.bearers, full)
			}
		}
		if len(f.bearers) == 0 || len(f.person.Words) == 1 {
			traits[f] = a.newBearer(f)
		}
		if len(f.bearers) == 0 {
			index.add(f, f.person.Words)
		} else if len(f.bearers) == 1 && len(f.person.Words) > 1 {
			traits[f.bearers[0]].learn(a.newBearer(f))
		}
	}
	for _, m := range a.mentions {
		if m.form == nil || m.form.kind != graph.Person {
			continue
		}
		chosen := m.form
		if len(m.form.bearers) > 0 {
			chosen = a.likeliestBearer(m, traits)
		}
		if chosen != m.form && len(m.form.bearers) == 1 && len(m.person.Words) > 1 {
			chosen.referent.absorb(m.form.referent)
		}
		m.referent, chosen.last = chosen.referent, m.index+1
	}
}

func initials(f *form) (count int) {
	for _, word := range f.person.Words {
		if len(word) == 1 {
			count++
		}
	}
	return count
}

// covers reports whether short can be a way of writing full.
func covers(full, short names.Person) bool {
	if len(short.Words) == 1 {
		return (short.Generation == "" || short.Generation == full.Generation) &&
			slices.ContainsFunc(full.Words, func(word string) bool { return names.Alike(word, short.Words[0]) }) ||
			len(full.Words) > 1 && (names.Nickname(full.Words[0], short.Words[0]) || endsIn(full, short))
	}
	if full.Generation != short.Generation && (full.Generation == "jr" || short.Generation == "jr" || full.Generation != "" && short.Generation != "") {
		return false
	}
	if len(full.Words) == 2 && full.Words[0] == short.Words[1] && full.Words[1] == short.Words[0] {
		return true
	}
	rest, exact := full.Words, 0
	for i, word := range short.Words {
		given := i < len(short.Words)-1
		at := slices.IndexFunc(rest, func(other string) bool {
			return names.Alike(word, other) || given && (names.Nickname(word, other) || names.Initial(word, other))
		})
		// An initial stands for a first name only in first place: George W. Bush is not Will Bush.
		if at < 0 || i == 0 && at > 0 && rest[at] != word && names.Initial(word, rest[at]) {
			return false
		}
		if i == 0 && full.Own > 0 && at >= full.Own {
			return false
		}
		if len(word) > 1 && len(rest[at]) > 1 {
			exact++
		}
		rest = rest[at+1:]
	}
	return exact > 0
}

// namesFather reports whether short, named in its own right, is the father's name inside a child's: Ali Omar, then Samir Ali Omar.
func namesFather(full, short *form) bool {
	words := short.person.Words
	return len(words) > 1 && len(full.person.Words) == len(words)+1 && slices.Equal(full.person.Words[1:], words) &&
		short.first() < full.first() && short.first() > 2 && len(full.person.Words[0]) > 1 && len(short.mentions) > 1
}

// endsIn reports whether one word is the last two of a full name run together.
func endsIn(full, short names.Person) bool {
	n := len(full.Words)
	return full.Words[n-2]+full.Words[n-1] == short.Words[0]
}

// wordIndex finds the forms that have a word, or one spelt nearly so.
type wordIndex map[string][]*form

// keysOf gives the two ends of a word's sound, since one slip spoils only one of them.
func keysOf(word string) []string {
	sound := names.Sound(word)
	if len(word) < 5 || len(sound) < 4 {
		return []string{sound}
	}
	return []string{sound, "<" + sound[:3], ">" + sound[len(sound)-3:]}
}

func (x wordIndex) add(f *form, words []string) {
	for _, word := range words {
		for _, key := range append(keysOf(word), names.Formal(word)...) {
			if list := x[key]; len(list) < mostCandidates && !slices.Contains(list, f) {
				x[key] = append(list, f)
			}
		}
	}
}

func (x wordIndex) candidates(words []string) (found []*form) {
	for _, word := range []string{words[len(words)-1], words[0]} {
		for _, key := range append(keysOf(word), names.Formal(word)...) {
			found = append(found, x[key]...)
		}
	}
	slices.SortFunc(found, func(a, b *form) int { return cmp.Compare(a.first(), b.first()) })
	return slices.Compact(found)
}
