package identity

import (
	"cmp"
	"slices"
	"strings"

	"hearsay/graph"
	"hearsay/graph/names"
)

// variant is a group of fuller names that one group resembles.
type variant struct {
	*group
	likeness
}

// resemble compares two groups of names. Its answer is stored, so it must depend on nothing but the two.
func resemble(full, short *naming) likeness {
	found := compare(full, short)
	if found.reason != "" && twoDifferences(full, short) {
		found.needs = max(found.needs, moreThanCountry)
	}
	return found
}

func closestFirst(variants []variant) {
	slices.SortFunc(variants, func(a, b variant) int { return cmp.Or(cmp.Compare(a.needs, b.needs), fuller(&a.naming, &b.naming)) })
}

// rivals reports whether articles give an acronym to different things in different countries.
func rivals(variants []variant) bool {
	var bearers []member
	for _, v := range variants {
		if v.short && v.needs <= notFarApart && len(v.acronyms) > 0 {
			bearers = append(bearers, v.entities...)
		}
	}
	return slices.ContainsFunc(bearers, func(m member) bool { return m.root().traits.farApart(&bearers[0].root().traits) })
}

// worldwide holds for an acronym that many countries' news use and none explains, as with a news agency's.
// One that is mostly in one country's news belongs there. That says little of the United States, which most news in English names.
func (c clustering) worldwide(g *group, variants []variant) bool {
	if !g.acronym || slices.ContainsFunc(variants, func(v variant) bool { return slices.Contains(v.acronyms, g.key) }) {
		return false
	}
	var own []string
	uses, most := map[string]int{}, 0
	for _, index := range g.indexes {
		own = union(own, c.profiles[index].traits[ownCountry])
		for _, country := range c.profiles[index].traits[setIn] {
			if uses[country]++; country != unitedStates {
				most = max(most, uses[country])
			}
		}
	}
	return len(g.indexes) >= wellAttested && len(uses) > fewCountries && len(own) < 2 && 2*most < len(g.indexes)
}

// joinVariants joins an entity to its other spellings, and to the one fuller name for which it can stand.
func (c clustering) joinVariants(g *group, m member, variants []variant) {
	var fullForms, doubts []member
	// barred is the size of the best-known bearer whom some article sets against the short name. Its other uses may still mean that one.
	barred := 0
	groupOf := map[int]*group{}
	reasons, closest := map[int]string{}, analystsWord
	for _, v := range variants {
		for _, other := range v.entities {
			full, short := other.root(), m.root()
			if full == short {
				continue
			}
			how, met := v.needs.met(full, short)
			why := conflict(full, short, g.ordinarySurname() && max(full.size, short.size) < wellAttested)
			if reason := strayOf(v.group, full, g, short); reason != "" && why == "" && c.join(other, m, 0.8, reason) {
				continue
			}
			if why == "" && suffixDropped(v.group, full, g, short) && c.join(other, m, 0.8, "the same name but for Jr., and many articles give both the same office") {
				continue
			}
			if v.short && full.traits.opposes(&short.traits) {
				barred = max(barred, full.size)
			}
			met = met && (!mayBeAnother(v, full, g, short) || full.traits.tie(&short.traits) != "")
			switch {
			case why != "" && (v.needs > notFarApart || full.traits.farApart(&short.traits)):
			case why != "":
				doubts, reasons[other.index] = append(doubts, other), v.reason+", but "+why
			case !met && (v.needs <= notFarApart || !full.traits.farApart(&short.traits)):
				doubts, reasons[other.index] = append(doubts, other), v.reason
			case !met:
			case !v.short:
				c.join(other, m, score(v.needs), v.reason+how)
			case v.needs <= closest: // what an article showed outranks a guess
				groupOf[other.index] = v.group
				fullForms, reasons[other.index], closest = append(fullForms, other), v.reason+how, v.needs
			}
		}
	}
	fullForms = distinct(fullForms)
	chosen, sure := choose(fullForms, &m.root().traits)
	// A well-known short name shows that the rarer uses of one full name are the same too.
	famous := m.kind == graph.Person && m.root().size >= wellAttested
	sameName := func(other member) bool { return groupOf[other.index] == groupOf[chosen.index] }
	sure = sure || famous && len(fullForms) > 0 && !slices.ContainsFunc(fullForms, func(other member) bool { return !sameName(other) })
	sure = sure && (m.kind != graph.Person || m.root().size == 1 || barred < chosen.root().size || m.root().size > barred)
	for _, other := range fullForms {
		if sure && (other == chosen || famous && sameName(other)) {
			c.join(other, m, score(closest), reasons[other.index])
		}
	}
	doubts = distinct(append(bestKnownFirst(fullForms), doubts...))
	doubts = slices.DeleteFunc(doubts, func(other member) bool { return other.root() == m.root() })
	for _, other := range doubts[:min(len(doubts), mostSuggestions)] {
		likelihood := 0.5
		if other.root().traits.sharedCountry(&m.root().traits) != "" {
			likelihood = 0.7
		}
		c.suggest(other, m, likelihood, reasons[other.index])
	}
}

// mayBeAnother holds when a short name is so apt to mean something else that only a tie can join it to the fuller one.
func mayBeAnother(v variant, full *cluster, g *group, short *cluster) bool {
	x, y := &full.traits, &short.traits
	switch {
	case g.kind != v.kind:
		return false
	case g.kind == graph.Person:
		return otherCareer(&v.naming, full, &g.naming, short)
	case g.acronym:
		// Three letters stand for too much to go by a few other articles, unless the country narrows it down. Most news in English names the United States.
		country := x.sharedCountry(y)
		return len(g.key) <= 3 && (len(g.entities) > 1 && otherHomes(full, short) ||
			full.size < wellAttested && (x.placed() != y.placed() || country == unitedStates && full.size+short.size < wellAttested))
	case len(g.core) >= len(v.core):
		return false
	case g.kind == graph.Place:
		return v.short && ((stockWords[g.key] || everydayWord(g.key)) && v.needs <= notFarApart || slices.Contains(y[usedAs], "town") && v.core[len(v.core)-1] != "city")
	}
	// A name with a legal form is whole, and a plain word or a town's name has many other meanings.
	whole := !slices.ContainsFunc(short.profiles, func(p *Profile) bool { return p.parsed.Form == "" }) && !slices.ContainsFunc(full.profiles, func(p *Profile) bool {
		return p.parsed.Form == short.profiles[0].parsed.Form
	})
	return armOf(v.group, full, g) || isTheGroup(short, v.group) || whole || v.short && len(g.core) == 1 && g.plain()
}

// armOf holds for a seldom-named "Norvik Daily News" beside a much-named Norvik. That one article shortens it so says little of the other uses.
func armOf(fullName *group, full *cluster, short *group) bool {
	n := len(short.core)
	ending := fullName.core[n:]
	// A firm that is known everywhere is so without its arm's last word.
	if !slices.Equal(fullName.core[:n], short.core) || short.known == "" && len(short.indexes) < max(wellAttested-1, 2*full.size) {
		return false
	}
	return (len(ending) > 1 || !names.Idle.Has(ending[0])) && (armEndings.hasAny(ending) || !(names.Trade | names.Body).HasAll(ending))
}

// isTheGroup holds for Norvik once it is one with Norvik Group, of which Norvik Steel is only a part.
func isTheGroup(short *cluster, fullName *group) bool {
	grouped := func(core []string) bool { return len(core) > 1 && core[len(core)-1] == "group" }
	return !grouped(fullName.core) && slices.ContainsFunc(short.profiles, func(p *Profile) bool { return grouped(p.parsed.Core) && p.stem == fullName.stem })
}

// suffixDropped holds for a well-known holder of an office whom only some outlets call Jr. An article that names a father and his son marks them apart.
func suffixDropped(aName *group, a *cluster, bName *group, b *cluster) bool {
	if a.kind != graph.Person || b.kind != graph.Person || aName.person.Generation+bName.person.Generation != "jr" || min(a.size, b.size) < wellAttested ||
		!names.ComparePeople(aName.person, bName.person).By.Within(names.BySuffix|names.ByNickname|names.ByNoMiddleName|names.ByMiddleInitial) {
		return false
	}
	junior, other := a, b
	if bName.person.Generation != "" {
		junior, other = b, a
	}
	held := func(p *Profile) []string { return p.traits[office] }
	post := junior.commonest(held)
	return post != "" && post == other.commonest(held) && 2*len(slices.DeleteFunc(slices.Clone(junior.profiles), func(p *Profile) bool { return !slices.Contains(held(p), post) })) >= junior.size
}

// strayOf says why a name from one context is a garbled form of a household name in the same country's news, or "".
func strayOf(aName *group, a *cluster, bName *group, b *cluster) string {
	if a.size > b.size {
		aName, a, bName, b = bName, b, aName, a
	}
	if a.kind != b.kind || a.traits.sharedCountry(&b.traits) == "" {
		return ""
	}
	if a.kind == graph.Person && b.size >= dominance*a.size && givenNameSlipped(aName, bName, a.size == 1 && (b.size >= dominance*renown || a.traits.tie(&b.traits) != "")) {
		return "a well-known name with a slip in the given name"
	}
	if a.kind == graph.Person && a.size == 1 && b.size >= wellAttested && formalJunior(aName, bName, shared(a.traits[tiedTo], b.traits[tiedTo])) {
		return "a well-known name in full but for Jr., and a post in common"
	}
	if a.size > 1 || b.size < renown {
		return ""
	}
	switch stray, usual := aName.key, bName.key; a.kind {
	case graph.Person:
		// The network ran on into the next word. A word before the name would more often be a relative's given name.
		words, known := aName.person.Words, bName.person.Words
		if len(words) == len(known)+1 && slices.Equal(words[:len(known)], known) && aName.person.Generation == bName.person.Generation &&
			slices.Contains(aName.aliases, usual) && !bName.common() {
			return "a well-known name with a stray word, and the article uses both"
		}
	case graph.Organization:
		// A dropped letter seldom makes another name, as a changed letter or ending does.
		if len(aName.core) == 1 && len(stray) > 6 && len(usual) == len(stray)+1 && names.Slip(stray, usual) && !strings.HasPrefix(usual, stray) {
			return "a well-known name with a letter dropped"
		}
	}
	return ""
}

// formalJunior holds for the full form, middle name and all, that one outlet gives a man in his post, unless that is at the family's firm.
// A story of a well-known man's son would name the father too, which marks them apart.
func formalJunior(stray, usual *group, post string) bool {
	words := stray.person.Words
	return stray.person.Generation == "jr" && usual.person.Generation == "" && len(words) > 2 && slices.Equal(words, usual.person.Words) &&
		post != "" && !strings.Contains(post, words[len(words)-1])
}

// givenNameSlipped holds for a letter doubled or undoubled and, with more to go on, for a slip inside a long word that makes no listed name of it.
// A vowel more or less, or another ending, is too often a relative's name: Mariana and Marina, Daniel and Daniela.
func givenNameSlipped(stray, usual *group, likely bool) bool {
	x, y := stray.person.Words, usual.person.Words
	if len(x) != 2 || len(y) != 2 || x[1] != y[1] || stray.person.Generation != usual.person.Generation || usual.common() {
		return false
	}
	a, b := []rune(x[0]), []rune(y[0])
	if likely && (len(a) == len(b) || vowels(x[0]) == vowels(y[0])) && min(len(a), len(b)) > 5 && a[0] == b[0] && a[len(a)-1] == b[len(b)-1] && !names.GivenName(x[0]) && names.Slip(x[0], y[0]) {
		return true
	}
	return sameButForDoubling(x[0], y[0])
}

func vowels(word string) string {
	return strings.Map(func(r rune) rune {
		if strings.ContainsRune("aeiouy", r) {
			return r
		}
		return -1
	}, word)
}

func score(needs proof) float64 {
	if needs <= notFarApart {
		return 0.9
	}
	return 0.8
}
