package resolve

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"hearsay/graph"
	"hearsay/graph/names"
)

// resolveListed settles countries, regions and parties, by name or by adjective.
func (a *article) resolveListed() {
	personal := a.personalWords()
	meanings, counts := make([]names.Meaning, len(a.mentions)), map[*names.Listed]int{}
	for i, m := range a.mentions {
		// Jordan and Chad are people too.
		if m.Type == graph.Person && personal[m.key] {
			continue
		}
		if meanings[i] = meaningOf(m); known(meanings[i]) {
			meanings[i] = a.widerMeaning(m, meanings[i])
		}
		if len(meanings[i].Possible) == 0 {
			counts[meanings[i].Usual]++
		}
	}
	for i, m := range a.mentions {
		listed, most := meanings[i].Usual, 0
		if listed != nil {
			most = counts[listed]
		}
		for _, possible := range meanings[i].Possible {
			if counts[possible] > most {
				listed, most = possible, counts[possible]
			}
		}
		if listed == nil {
			continue
		}
		if a.listed[listed] == nil {
			a.listed[listed] = &referent{name: listed.Name, fixed: graph.Place, listed: listed}
			if names.Party(names.Key(listed.Name)).Usual == listed {
				a.listed[listed].fixed = graph.Organization
			}
		}
		m.referent = a.listed[listed]
	}
}

// nameParties gives a party the fuller name that the article has for it: "Democratic Party of Korea".
func (a *article) nameParties() {
	for _, f := range a.forms {
		at := slices.Index(f.core, "party")
		if f.kind != graph.Organization || at < 1 {
			continue
		}
		for start := max(0, at-2); start < at; start++ {
			party := a.listed[names.Party(strings.Join(f.core[start:at], "")).Usual]
			if rest := strings.Join(slices.Concat(f.core[:start], f.core[at+1:]), ""); party != nil && party.into == nil &&
				(rest == "" || known(names.Place(rest)) || known(names.Nationality(rest))) {
				f.referent.absorb(party)
			}
		}
	}
}

// personalWords are the words of people's full names, and the lone words that are mostly typed as a person.
func (a *article) personalWords() map[string]bool {
	personal, lead := map[string]bool{}, map[string]int{}
	for _, m := range a.mentions {
		switch {
		case m.Type != graph.Person:
			lead[m.key]--
		case len(m.person.Words) > 1:
			for _, word := range m.person.Words {
				personal[word] = true
			}
		default:
			lead[m.key]++
		}
	}
	for key, count := range lead {
		personal[key] = personal[key] || count > 1
	}
	return personal
}

func known(meaning names.Meaning) bool { return meaning.Usual != nil || len(meaning.Possible) > 0 }

func meaningOf(m *mention) names.Meaning {
	if meaning := names.Place(m.key); known(meaning) && (meaning.Usual != nil || m.Type == graph.Place || names.Acronym(m.clean)) {
		return meaning
	}
	if meaning := names.Nationality(m.key); known(meaning) && m.Type != graph.Person {
		return meaning
	}
	if m.Type == "" || m.Type == graph.Organization || names.Acronym(m.clean) && len(m.key) == 3 {
		if meaning := names.Party(m.key); known(meaning) && (names.Capitalized(m.clean) || m.Type != "") {
			return meaning
		}
	}
	if m.Type == graph.Place && len(m.core) > 1 && !names.Capitalized(m.clean) && compass(m.core[0]) {
		return names.Meaning{Usual: names.Place(strings.Join(m.core[1:], "")).Usual}
	}
	if m.Type == "" && len(m.core) == 2 {
		return compoundMeaning(m.core[0], m.core[1])
	}
	return names.Meaning{}
}

var (
	wordBefore = regexp.MustCompile(`\p{Lu}\pL+ $`)
	wordAfter  = regexp.MustCompile(`^ \p{Lu}\pL+`)
)

// widerMeaning is that of a listed name which the network cut in two: "Democrat" in "Liberal Democrat", "African" in "South African".
func (a *article) widerMeaning(m *mention, own names.Meaning) names.Meaning {
	before := wordBefore.FindString(string(a.text[max(0, m.Start-16):m.Start]))
	after := wordAfter.FindString(string(a.text[m.End:min(m.End+16, len(a.text))]))
	for _, key := range []string{names.Key(before + m.clean), names.Key(m.clean + after)} {
		if whole := cmp.Or(names.PlaceOrNationality(key), names.Party(key).Usual); whole != nil && key != m.key && after != " Party" {
			return names.Meaning{Usual: whole}
		}
	}
	return own
}

// compoundMeaning reads "Kenyan-born" and "northern Kenyan". "Irish-American" is neither country.
func compoundMeaning(first, second string) names.Meaning {
	switch {
	case strings.Contains(" born based led backed made owned run held controlled ", " "+second+" "):
		if meaning := names.Nationality(first); known(meaning) {
			return meaning
		}
		return names.Place(first)
	case compass(first):
		return names.Nationality(second)
	}
	return names.Meaning{}
}

func compass(word string) bool {
	return strings.HasSuffix(word, "ern") && (strings.HasPrefix(word, "north") || strings.HasPrefix(word, "south") || word == "eastern" || word == "western")
}

var demonymEndings = []string{"n", "an", "ian", "ean", "er", "i", "ese", "ite"}

// resolveDemonyms settles the adjectives that no list has, by the article's own names: "Texan", "Houthi".
func (a *article) resolveDemonyms() {
	byName, byStem := map[string]*referent{}, map[string]*referent{}
	for _, f := range a.forms {
		if r := f.mentions[0].referent; f.kind != graph.Person && r != nil {
			byName[f.key], byName[f.key+"s"], byName[strings.TrimSuffix(f.key, "s")] = r, r, r
			if f.kind == graph.Place && len(f.key) > 3 {
				byStem[f.key], byStem[strings.TrimRight(f.key, "aeiosy")] = r, r
			}
		}
	}
	for _, m := range a.mentions {
		if m.Type != "" || m.referent != nil || !names.Capitalized(m.clean) {
			continue
		}
		m.referent = byName[m.key]
		for _, ending := range demonymEndings {
			if stem, found := strings.CutSuffix(strings.TrimSuffix(m.key, "s"), ending); found && m.referent == nil && len(stem) > 2 {
				m.referent = byStem[stem]
			}
		}
	}
}
