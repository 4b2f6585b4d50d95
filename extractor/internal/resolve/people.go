package resolve

import (
	"cmp"
	"slices"
	"strings"

	"hearsay/graph"
	"hearsay/graph/names"
)

// shareSurnames reads "Ana and Juan Ruiz" as two people called Ruiz.
func (a *article) shareSurnames() {
	fullNames, uses := map[string]bool{}, map[string]int{}
	for _, m := range a.mentions {
		fullNames[m.person.Key()] = true
		for _, word := range m.person.Words {
			uses[word]++
		}
	}
	for i := 1; i < len(a.mentions); i++ {
		first, second := a.mentions[i-1], a.mentions[i]
		if first.Type != graph.Person || second.Type != graph.Person || len(first.person.Words) != 1 || len(second.person.Words) != 2 {
			continue
		}
		given, surname := first.person.Words[0], second.person.Name[strings.LastIndexByte(second.person.Name, ' ')+1:]
		if gap, _ := a.between(first, second); gap == " and " && (fullNames[given+second.person.Words[1]] || names.GivenName(given) && uses[given] == 1) {
			first.spelling = spell(first.person.Name + " " + surname)
		}
	}
}

// resolvePeople gives each short form of a person's name to its likeliest bearer.
func (a *article) resolvePeople() {
	people := slices.DeleteFunc(slices.Clone(a.forms), func(f *form) bool { return f.kind != graph.Person })
	slices.SortStableFunc(people, func(a, b *form) int {
		return cmp.Or(cmp.Compare(len(b.person.Words), len(a.person.Words)), cmp.Compare(initials(a), initials(b)), cmp.Compare(len(b.mentions), len(a.mentions)))
	})
	index, traits := newWordIndex(len(people)), map[*form]*bearer{}
	for _, f := range people {
		for _, full := range index.candidates(f.person.Words) {
			if covers(full.person, f.person) && !namesFather(full, f) && !a.namesFamily(full, f) && !traits[full].overshadowedBy(f) {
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
	if full.Generation != short.Generation && (short.Generation != "" || full.Generation == "jr" || full.Generation == "sr") {
		return false
	}
	// George W. Bush is not George H. W. Bush.
	if len(short.Words) > 2 && len(short.Words[1]) == 1 && (!names.Initial(short.Words[1], full.Words[1]) || len(full.Words) > len(short.Words) && len(full.Words[2]) == 1) {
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
	if len(words) < 2 || !slices.Equal(full.person.Words[1:], words) || len(full.person.Words[0]) == 1 {
		return false
	}
	return len(words) > 2 && slices.Contains(names.Words(short.clean), "al") || short.first() < full.first() && short.first() > 2 && len(short.mentions) > 1
}

// namesFamily holds for "the Kesslers".
func (a *article) namesFamily(full, short *form) bool {
	words := full.person.Words
	return short.key == words[len(words)-1]+"s" && slices.Equal(a.wordsBefore(short.mentions[0], 1), []string{"the"})
}

// endsIn reports whether one word is the last two of a full name run together.
func endsIn(full, short names.Person) bool {
	n := len(full.Words)
	return full.Words[n-2]+full.Words[n-1] == short.Words[0]
}
