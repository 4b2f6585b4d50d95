package identity

import (
	"cmp"
	"slices"

	"hearsay/graph"
	"hearsay/graph/names"
)

// joinBareNames settles people whom an article names by one word. It comes last, and such a name joins
// only on a tie to its bearer, or when it is rare and the news of its country has one well-known bearer.
func (c clustering) joinBareNames(groups []*group) {
	bearers, sexes := map[string][]member{}, map[*cluster]names.Sex{}
	spellings := map[string][]string{}
	things, familiar := map[string][]member{}, map[string][]member{}
	for _, g := range groups {
		switch {
		case g.kind == graph.Organization || g.kind == graph.Place:
			for _, key := range append([]string{g.key}, g.aliases...) {
				if key == g.key || len(key) > 3 || slices.Contains(g.acronyms, key) { // "Del" is not Delaware
					things[key] = append(things[key], g.entities...)
				}
			}
		case g.kind == graph.Person && !g.bare:
			for _, surname := range g.surnames() {
				if sound := names.Sound(surname); !slices.Contains(spellings[sound], surname) {
					spellings[sound] = append(spellings[sound], surname)
				}
				bearers[surname] = append(bearers[surname], g.entities...)
			}
			if given := g.familiarName(); given != "" {
				familiar[given] = append(familiar[given], g.entities...)
			}
			for _, m := range g.entities {
				sexes[m.root()] = cmp.Or(sexes[m.root()], g.person.Sex())
			}
		}
	}
	for _, g := range groups {
		if g.bare {
			all := slices.Clone(bearers[g.key])
			for _, surname := range spellings[names.Sound(g.key)] {
				if surname != g.key && sameSurname(surname, g.key) {
					// Only a well-known name is likelier respelt than someone else's.
					all = append(all, slices.DeleteFunc(slices.Clone(bearers[surname]), func(m member) bool { return m.root().size < wellAttested })...)
				}
			}
			word := bareWord{
				clustering: c, group: g, bearers: bestKnownFirst(distinct(all)), things: distinct(things[g.key]),
				familiar: distinct(familiar[g.key]), sexes: sexes, counts: map[counted]int{},
			}
			word.settle()
		}
	}
	for _, g := range groups {
		if g.kind == graph.Organization && len(g.core) == 1 {
			c.joinMisreadSurname(g, bestKnownFirst(distinct(slices.Concat(bearers[g.key], familiar[g.key]))))
		}
	}
}

// joinMisreadSurname gives a famous politician the stray uses of her surname that were read as an organization's name.
func (c clustering) joinMisreadSurname(g *group, bearers []member) {
	if len(bearers) == 0 || names.CommonSurname.Has(g.key) {
		return
	}
	first := bearers[0].root()
	if !slices.Contains(first.traits[walkOfLife], "politics") || len(bearers) > 1 && first.size < dominance*bearers[1].root().size {
		return
	}
	for _, m := range g.entities {
		if stray := m.root(); misread(stray, first) && !slices.ContainsFunc(stray.profiles, func(p *Profile) bool { return !p.mayBeASurname() }) {
			c.join(bearers[0], m, 0.75, "a famous surname in a political story, read as another type")
		}
	}
}

// bareWord is all the uses of one word as a person's whole name.
type bareWord struct {
	clustering
	*group
	// bearers are the people whose surname it is, the best known first, and things the organizations and places that it names.
	bearers, things []member
	// familiar are the people whom some article calls by it, their given name.
	familiar []member
	sexes    map[*cluster]names.Sex
	counts   map[counted]int
}

// rare reports whether the word alone says much about who is meant.
func (w bareWord) rare() bool {
	return !names.CommonSurname.Has(w.key) && !names.GivenName(w.key) && !names.FamilyNameFirst.Has(w.key)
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
		if slices.Contains(m.traits[usedAs], "family") {
			continue
		}
		bearer, reason := w.bearerOf(m)
		if reason == "" {
			bearer, reason = w.householdName(m)
		}
		if reason != "" {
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
	if listed := slices.IndexFunc(w.indexes, func(i int) bool { return w.profiles[i].Name.Scope == "" && w.profiles[i].Name.Type == graph.Person }); listed >= 0 {
		for _, index := range w.indexes {
			w.partition.Join(Join{A: w.indexes[listed], B: index, Score: 1, Reason: "a name that the analyst gave"})
		}
	}
}

// possibleBearers are those in the same country's news whom nothing rules out.
func (w bareWord) possibleBearers(m member) []member { return w.possible(m, w.bearers) }

func (w bareWord) possible(m member, among []member) []member {
	return slices.DeleteFunc(slices.Clone(among), func(bearer member) bool {
		known := bearer.root()
		renowned := known.size >= renown && w.rare() && (!m.traits.placed() || m.traits.shares(office, &known.traits))
		return w.wrongSex(m, bearer) || known.traits.sharedCountry(&m.traits) == "" && !renowned || conflict(known, m.cluster, true) != ""
	})
}

func (w bareWord) wrongSex(m, bearer member) bool {
	return slices.ContainsFunc(m.traits[honorific], func(title string) bool { return names.TitleSex(title)*w.sexes[bearer.root()] < 0 })
}

func (w bareWord) bearerOf(m member) (bearer member, reason string) {
	possible := w.possibleBearers(m)
	if len(possible) == 0 {
		if thing, sure := choose(w.things, &m.traits); sure && w.rare() && !m.showsType() && len(w.bearers) == 0 &&
			thing.root().size > len(w.indexes) && (thing.root().traits.sharedCountry(&m.traits) != "" || thing.root().size >= renown && !m.traits.placed()) {
			return thing, "the same name, read as another type"
		}
		return member{}, ""
	}
	if at := slices.IndexFunc(possible, func(bearer member) bool { return calledByBothNames(m, bearer) }); at >= 0 {
		return possible[at], "an article uses the surname and the given name for one person"
	}
	if m.traits.has(usedAs) {
		if presidents := w.ranked(possible, w.asPresident); len(presidents) > 0 {
			return w.headOfGovernment(presidents)
		}
	}
	// An organization in the article, or a line of work, says too little to choose among relatives.
	own := m.traits
	own[nearby], own[walkOfLife] = nil, nil
	// "Mr Ruiz" is likelier a well-known man than a much less known Ruiz whose given name tells nothing.
	if first := possible[0].root(); m.traits.has(honorific) && w.sexes[first] != 0 && first.size >= renown {
		possible = slices.DeleteFunc(possible, func(other member) bool { return w.sexes[other.root()] == 0 && 2*other.root().size <= first.size })
	}
	bearer, sure := choose(possible, &own)
	foremost := w.bearers[0].root()
	// "Mr Ruiz" is not the famous Ana Ruiz, and may well be her famous husband.
	overshadowed := foremost.size >= dominance*bearer.root().size && (bearer.root().size < renown || !w.wrongSex(m, w.bearers[0]))
	if overshadowed && possible[0] == w.bearers[0] && own.shares(office, &foremost.traits) {
		bearer, overshadowed = possible[0], false
	}
	known := bearer.root()
	switch tie := m.traits.tie(&known.traits); {
	case !sure, overshadowed && (!own.shares(office, &known.traits) || own.shares(office, &foremost.traits)):
	case own.tie(&known.traits) != "" || tie != "" && w.rare():
		return bearer, "a surname alone, and " + tie
	case w.rare() && known.size+len(w.indexes) >= wellAttested && (known.size >= wellAttested || !m.traits.has(walkOfLife) || m.traits.shares(walkOfLife, &known.traits)) && !w.mayBeAFirm(m, known):
		return bearer, "a surname alone, with one well-known bearer"
	}
	return member{}, ""
}

// calledByBothNames holds when an article has a well-known person's given name and surname, though never together.
func calledByBothNames(m, bearer member) bool {
	return bearer.root().size >= renown && slices.ContainsFunc(m.profiles[0].aliases, func(alias string) bool {
		return alias != m.profiles[0].key && alias == bearer.root().commonest(func(p *Profile) []string { return p.person.Words[:min(1, len(p.person.Words)/2)] })
	})
}

// mayBeAFirm holds when nothing shows the word to be a person's, and an organization in the same country's news has it too.
func (w bareWord) mayBeAFirm(m member, bearer *cluster) bool {
	return !m.showsType() && slices.ContainsFunc(w.things, func(thing member) bool {
		return thing.root().kind == graph.Organization && dominance*w.inNewsOf(m, thing) > max(bearer.size, dominance)
	})
}

// gatherUnclaimed joins those that no full name took to each other, when they share an office or the word is someone's only name.
func (w bareWord) gatherUnclaimed(left []member) {
	onlyName := w.rare() && len(w.bearers) == 0 && len(left) >= wellAttested
	var entities []member
	for _, m := range w.gatherGovernments(left) {
		recent := entities[max(0, len(entities)-mostNearby):]
		if slices.ContainsFunc(recent, func(other member) bool {
			known := other.root()
			country := known.traits.sharedCountry(&m.traits)
			own := m.traits
			own[nearby] = nil
			if post := shared(own[office], known.traits[office]); worldOffices[post] {
				return w.join(other, m, 0.75, "the same single name, and the same office, "+post)
			}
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
