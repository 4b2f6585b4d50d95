package identity

import (
	"slices"

	"hearsay/graph"
	"hearsay/graph/names"
)

// joinBareNames settles people whom an article names by one word. It comes last, and such a name joins
// only on a tie to its bearer, or when it is rare and the news of its country has one well-known bearer.
func (c clustering) joinBareNames(groups []*group) {
	bearers, sexes := map[string][]member{}, map[int]names.Sex{}
	things := map[string][]member{}
	for _, g := range groups {
		switch {
		case g.kind == graph.Organization || g.kind == graph.Place:
			for _, key := range append([]string{g.key}, g.aliases...) {
				things[key] = append(things[key], g.entities...)
			}
		case g.kind == graph.Person && !g.bare:
			for _, surname := range g.surnames() {
				bearers[surname] = append(bearers[surname], g.entities...)
			}
			for _, m := range g.entities {
				sexes[m.index] = g.person.Sex()
			}
		}
	}
	for _, g := range groups {
		if g.bare {
			word := bareWord{clustering: c, group: g, bearers: bestKnownFirst(distinct(bearers[g.key])), things: distinct(things[g.key]), sexes: sexes}
			word.settle()
		}
	}
}

// bareWord is all the uses of one word as a person's whole name.
type bareWord struct {
	clustering
	*group
	// bearers are the people whose surname it is, the best known first, and things the organizations and places that it names.
	bearers, things []member
	sexes           map[int]names.Sex
}

// rare reports whether the word alone says much about who is meant.
func (w bareWord) rare() bool {
	return !commonSurnames[w.key] && !names.GivenName(w.key) && !names.FamilyNameFirst.Has(w.key)
}

func (w bareWord) settle() {
	type verdict struct {
		bare, bearer member
		reason       string
	}
	var verdicts []verdict
	var left []member
	// All are judged before any is joined, so that one guess cannot feed the next.
	for _, index := range w.indexes {
		m := w.begin(index)
		if bearer, reason := w.bearerOf(m); reason != "" {
			verdicts = append(verdicts, verdict{m, bearer, reason})
		} else {
			left = append(left, m)
		}
	}
	for _, v := range verdicts {
		w.join(v.bearer, v.bare, 0.75, v.reason)
	}
	w.gatherUnclaimed(left)
	// A name with no scope comes from the analyst, who means every use of it.
	if listed := slices.IndexFunc(w.indexes, func(i int) bool { return w.profiles[i].Name.Scope == "" }); listed >= 0 {
		for _, index := range w.indexes {
			w.partition.Join(Join{A: w.indexes[listed], B: index, Score: 1, Reason: "a name that the analyst gave"})
		}
	}
}

// possibleBearers are those in the same country's news whom nothing rules out.
func (w bareWord) possibleBearers(m member) []member {
	return slices.DeleteFunc(slices.Clone(w.bearers), func(bearer member) bool {
		wrongSex := slices.ContainsFunc(m.traits[honorific], func(title string) bool { return names.TitleSex(title)*w.sexes[bearer.index] < 0 })
		known := bearer.root()
		renowned := known.size >= 2*wellAttested && w.rare() && (!m.traits.placed() || m.traits.shares(office, &known.traits))
		return wrongSex || known.traits.sharedCountry(&m.traits) == "" && !renowned || conflict(known, m.cluster, true) != ""
	})
}

func (w bareWord) bearerOf(m member) (bearer member, reason string) {
	possible := w.possibleBearers(m)
	if len(possible) == 0 {
		if thing, sure := choose(w.things, &m.traits); sure && w.rare() && !m.showsType() && len(w.bearers) == 0 &&
			thing.root().size > len(w.indexes) && thing.root().traits.sharedCountry(&m.traits) != "" {
			return thing, "the same name, read as another type"
		}
		return member{}, ""
	}
	// An organization in the article, or a line of work, says too little to choose among relatives.
	own := m.traits
	own[nearby], own[walkOfLife] = nil, nil
	bearer, sure := choose(possible, &own)
	foremost := w.bearers[0].root()
	overshadowed := foremost.size >= dominance*bearer.root().size
	if overshadowed && possible[0] == w.bearers[0] && own.shares(office, &foremost.traits) {
		bearer, overshadowed = possible[0], false
	}
	known := bearer.root()
	switch tie := m.traits.tie(&known.traits); {
	case !sure, overshadowed && (!own.shares(office, &known.traits) || own.shares(office, &foremost.traits)):
	case own.tie(&known.traits) != "" || tie != "" && w.rare():
		return bearer, "a surname alone, and " + tie
	case w.rare() && known.size+len(w.indexes) >= wellAttested:
		return bearer, "a surname alone, with one well-known bearer"
	}
	return member{}, ""
}

// gatherUnclaimed joins those that no full name took to each other, when they share an office or the word is someone's only name.
func (w bareWord) gatherUnclaimed(left []member) {
	onlyName := w.rare() && len(w.bearers) == 0 && len(left) >= wellAttested
	var entities []member
	for _, m := range left {
		recent := entities[max(0, len(entities)-mostNearby):]
		if slices.ContainsFunc(recent, func(other member) bool {
			known := other.root()
			country := known.traits.sharedCountry(&m.traits)
			own := m.traits
			own[nearby] = nil
			if tie := own.tie(&known.traits); tie != "" && conflict(known, m.cluster, true) == "" {
				return w.join(other, m, 0.75, "the same single name, and "+tie)
			}
			return onlyName && country != "" && conflict(known, m.cluster, true) == "" && w.join(other, m, 0.7, "a rare single name that recurs in news of "+country)
		}) {
			continue
		}
		entities = append(entities, m)
		if possible := bestKnownFirst(w.possibleBearers(m)); len(possible) > 0 {
			w.suggest(possible[0], m, 0.5, "a surname alone, in the same country's news")
		} else if at := slices.IndexFunc(recent, func(other member) bool { return other.root().traits.sharedCountry(&m.traits) != "" }); at >= 0 && w.rare() {
			w.suggest(recent[at], m, 0.45, "the same single name, in the same country's news")
		}
	}
}
