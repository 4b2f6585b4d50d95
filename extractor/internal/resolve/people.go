package resolve

import (
	"cmp"
	"slices"
	"strings"

	"hearsay/graph"
	"hearsay/graph/names"
)

// resolvePeople gives each short form of a person's name to its likeliest bearer.
func (a *article) resolvePeople() {
	people := slices.DeleteFunc(slices.Clone(a.forms), func(f *form) bool { return f.kind != graph.Person })
	slices.SortStableFunc(people, func(a, b *form) int {
		return cmp.Or(cmp.Compare(len(b.person.Words), len(a.person.Words)), cmp.Compare(initials(a), initials(b)), cmp.Compare(len(b.mentions), len(a.mentions)))
	})
	index, traits := newWordIndex(len(people)), map[*form]*bearer{}
	for _, f := range people {
		for _, full := range index.candidates(append(ends(f.person.Words), f.key, strings.TrimSuffix(f.key, "s"), strings.TrimSuffix(f.key, "es"))) {
			if a.namesFamily(full, f) {
				f.referent = nil
			} else if !f.defined && a.covers(full, f) && !namesFather(full, f) && !traits[full].overshadowedBy(f) {
				f.bearers = append(f.bearers, full)
			}
		}
		if f.referent == nil {
			f.bearers = nil
			continue
		}
		if len(f.bearers) == 0 || len(f.person.Words) == 1 {
			traits[f] = a.newBearer(f)
		}
		if len(f.bearers) == 0 && (!f.claimed || len(f.person.Words) > 1) {
			index.add(f, append(strings.Fields(f.person.Called), f.person.Words...))
		} else if len(f.bearers) == 1 && len(f.person.Words) > 1 {
			traits[f.bearers[0]].learn(a.newBearer(f))
		}
	}
	for _, m := range a.mentions {
		if m.form == nil || m.form.kind != graph.Person || m.settled {
			continue
		}
		chosen := m.form
		if len(m.form.bearers) > 0 {
			chosen = a.likeliestBearer(m, traits)
		}
		if chosen != m.form && len(m.form.bearers) == 1 && len(m.person.Words) > 1 && !m.form.claimed {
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

// shortenings are the ways in which an article may write a name again.
const shortenings = names.BySpacing | names.ByScript | names.ByMiddleInitial | names.ByNickname | names.ByNoMiddleName | names.ByOrder |
	names.ByNoSecondSurname | names.ByFirstInitial | names.ByNoSurname | names.ByNoFirstName | names.ByOneWord | names.BySuffix

// covers reports whether short can be a way of writing full.
func (a *article) covers(full, short *form) bool {
	x, y := full.person, short.person
	x.Title, y.Title = "", "" // each mention has its own
	by := names.ComparePeople(x, y).By
	if x.Called == short.key {
		return true
	}
	if len(y.Words) == 1 {
		return (y.Generation == "" || y.Generation == x.Generation || y.Generation == "sr" && x.Generation == "") &&
			(slices.Contains(x.Words, y.Words[0]) || by.Within(shortenings|names.BySpelling|names.ByMisprint) && !a.neighbours(short, full, twoParties))
	}
	switch {
	case by.Has(names.BySuffix) && (y.Generation != "" || x.Generation == "jr" || x.Generation == "sr"), a.neighbours(short, full, oneSentence):
		return false
	case by.Within(shortenings), by.Within(shortenings|names.BySpelling) && slices.Contains(x.Words, y.Words[len(y.Words)-1]):
		return true
	}
	return by.Within(shortenings|names.BySpelling|names.BySound|names.ByMisprint) &&
		(a.slipOf(full, short, by) || len(x.Words) > 3 && len(y.Words) < len(x.Words) && short.first() > full.first())
}

// namesFather reports whether short, named in its own right, is the father's name inside a child's: Ali Omar, then Samir Ali Omar.
func namesFather(full, short *form) bool {
	words := short.person.Words
	if len(words) < 2 || !slices.Equal(full.person.Words[1:], words) || len(full.person.Words[0]) == 1 {
		return false
	}
	return len(words) > 2 && slices.Contains(names.Words(short.clean), "al") || short.first() < full.first() && short.first() > 2 && len(short.mentions) > 1
}

// namesFamily holds for "the Kesslers", who are no one person.
func (a *article) namesFamily(full, short *form) bool {
	return !short.claimed && full.person.OfFamily(short.key) && slices.Equal(a.wordsBefore(short.mentions[0], 1), []string{"the"})
}
