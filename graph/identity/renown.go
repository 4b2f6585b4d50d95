package identity

import (
	"slices"

	"hearsay/graph/names"
)

// counted is a question put to each of a cluster's profiles.
type counted struct {
	*cluster
	kind  trait
	value string
}

// count is the number of an entity's contexts that have a trait. It is kept, since every use of the word asks again.
func (w bareWord) count(m member, kind trait, value string) int {
	key := counted{m.root(), kind, value}
	n, known := w.counts[key]
	if !known {
		for _, p := range key.profiles {
			if kind == calledSo && slices.Contains(p.aliases, value) || kind != calledSo && slices.Contains(p.traits[kind], value) {
				n++
			}
		}
		w.counts[key] = n
	}
	return n
}

// calledSo makes count look at aliases in place of a trait.
const calledSo = traitKinds

func (w bareWord) asPresident(m member) int { return w.count(m, office, "president") }

// inNewsOf counts the contexts of another that are in the news of the bare name's country.
func (w bareWord) inNewsOf(bare, other member) (most int) {
	for _, country := range bare.traits[setIn] {
		most = max(most, w.count(other, setIn, country))
	}
	return most
}

// ranked keeps the people who score, the highest first.
func (w bareWord) ranked(people []member, score func(member) int) []member {
	people = slices.DeleteFunc(slices.Clone(people), func(m member) bool { return score(m) == 0 })
	slices.SortStableFunc(people, func(a, b member) int { return score(b) - score(a) })
	return people
}

// headOfGovernment settles "the Ruiz administration" by who is called president, since a relative may be more in the news.
func (w bareWord) headOfGovernment(presidents []member) (member, string) {
	most, rival := w.asPresident(presidents[0]), false
	if len(presidents) > 1 {
		// A much-named candidate is now and then called president too, so the share counts as well as the number.
		next := w.asPresident(presidents[1])
		rival = most < dominance*next && most*presidents[1].root().size < dominance*next*presidents[0].root().size
	}
	if rival || most < wellAttested && !w.rare() {
		return member{}, ""
	}
	return presidents[0], "a government called by its president's surname"
}

// householdName settles a common surname or a given name in a political story. An article leaves out
// the rest of a name only when its readers know it, so it means the politician who far outshines all others so called.
func (w bareWord) householdName(m member) (member, string) {
	if w.rare() || !m.traits.has(about) && !m.traits.has(passing) || m.traits.has(usedAs) {
		return member{}, ""
	}
	atHome := func(person member) int { return w.inNewsOf(m, person) }
	titled, people := m.traits.has(honorific) || m.traits.has(office), w.bearers
	if !m.traits.has(honorific) {
		people = distinct(slices.Concat(w.bearers, w.familiar))
	}
	people = w.ranked(people, atHome)
	if len(people) == 0 || len(w.possible(m, people[:1])) == 0 {
		return member{}, ""
	}
	first, known := people[0], people[0].root()
	if atHome(first) < renown || 2*atHome(first) < known.size || len(people) > 1 && atHome(first) < dominance*atHome(people[1]) ||
		known.traits.has(walkOfLife) && m.traits.has(about) && shared(known.traits[walkOfLife], m.traits[about]) == "" || m.traits.differs(office, &known.traits) {
		return member{}, ""
	}
	if !m.traits.has(about) {
		if w.count(first, calledSo, w.key) < renown {
			return member{}, ""
		}
		return first, "a given name alone and in passing, by which many articles call one famous bearer"
	}
	surname := slices.ContainsFunc(w.bearers, func(bearer member) bool { return bearer.root() == known })
	switch {
	case surname && (titled || !names.GivenName(w.key) || w.count(first, calledSo, w.key) >= renown):
		return first, "a surname alone in a political story, with one famous bearer"
	case !surname && (w.count(first, calledSo, w.key) >= renown || w.count(first, calledSo, w.key) > 1 && atHome(first) >= dominance*renown):
		return first, "a given name alone in a political story, by which many articles call one famous bearer"
	}
	return member{}, ""
}
