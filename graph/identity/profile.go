package identity

import (
	"cmp"
	"slices"
	"strings"

	"hearsay/graph"
	"hearsay/graph/names"
)

// Profile is a name made ready for comparing. It never changes, so it can be cached and shared.
type Profile struct {
	Name graph.Name
	naming
	traits traits
	keys   []string
}

// naming is a name's words, apart from its context.
type naming struct {
	// id is the same for names that are written alike and may be one entity.
	id   string
	kind graph.EntityType
	text string
	body
	person names.Person
	// bare marks a person's name of one word.
	bare bool
	// aliases are the sorted keys of the other names that the same article gives it, and acronyms those that are acronyms.
	aliases, acronyms []string
	initials          []string
}

func isBare(person names.Person) bool {
	return len(person.Words) < 2 && (len(person.Words) == 0 || strings.Trim(person.Generation, "ivx") != "" || person.Generation == "")
}

// Prepare makes a name ready for comparing.
func Prepare(name graph.Name) *Profile {
	p := &Profile{Name: name, traits: parseTraits(name.Context)}
	p.kind, p.text = readAs(name)
	switch p.kind {
	case graph.Person:
		p.preparePerson()
	case graph.Organization, graph.Place:
		p.prepareBody()
	default:
		p.prepareGroup()
	}
	slices.Sort(p.aliases)
	slices.Sort(p.acronyms)
	for i, key := range p.keys {
		// A digest is short, and free of any character that a store may give a meaning.
		p.keys[i] = graph.Digest(key)
	}
	slices.Sort(p.keys)
	p.keys = slices.Compact(p.keys)
	return p
}

// Keys are where to look for related names: any two that are Related share one.
func (p *Profile) Keys() []string { return p.keys }

// readAs corrects the type that one article gave a name: a government is its ruler, and what is known everywhere is no person.
func readAs(name graph.Name) (graph.EntityType, string) {
	if ruler := rulerOf(name.Type, name.Text); ruler != "" {
		return graph.Person, ruler
	}
	if key := names.Key(name.Text); name.Type == graph.Person && wellKnown[key] != "" && !names.GivenName(key) && landmarks[names.Key(wellKnown[key])] == "" &&
		(len(key) > 4 || names.Capitals(name.Text) && len(key) > 2) {
		return graph.Organization, name.Text
	}
	return name.Type, name.Text
}

// Countries are those to which the text gives a person or a body, as against those that its story is about.
func Countries(name graph.Name) []string { return parseTraits(name.Context)[ownCountry] }

func (p *Profile) countries() []string { return slices.Concat(p.traits[ownCountry], p.traits[setIn]) }

func personKey(person names.Person, text string) string {
	if isBare(person) && strings.HasPrefix(names.Key(text), "bin"+person.Key()) {
		return "bin" + person.Key()
	}
	return person.Key()
}

func (p *Profile) preparePerson() {
	p.person = names.ParsePerson(p.text)
	if len(p.person.Words) == 0 {
		p.person.Words = []string{graph.Digest(p.text)}
	}
	p.key, p.bare = personKey(p.person, p.text), isBare(p.person)
	p.id = "p:" + p.key
	p.keys = []string{"=" + p.key}
	for _, alias := range p.Name.Aliases {
		other := names.ParsePerson(alias)
		if p.aliases = append(p.aliases, other.Key()); len(other.Words) > 1 && !p.bare {
			p.keys = append(p.keys, "="+other.Key())
		}
	}
	for _, surname := range p.singleNames() {
		for _, country := range p.countries() {
			p.keys = append(p.keys, surnameKey(surname, country))
		}
	}
	if !p.bare {
		p.keys = append(p.keys, personKeys(p.person.Parts())...)
	}
}

func surnameKey(surname, country string) string {
	return "surname:" + names.Sound(surname) + ":" + country
}

// mayBeASurname holds for an organization of one word, in passing in a political story.
func (p *Profile) mayBeASurname() bool {
	return p.kind == graph.Organization && len(p.core) == 1 && slices.Contains(p.traits[about], "politics")
}

// personKeys find a name with a word left out, respelt, misprinted or moved.
func personKeys(words []string) (keys []string) {
	n := len(words)
	if n < 2 {
		return nil
	}
	first, last := words[0], words[n-1]
	sound := names.Sound(last)
	if len(last) > 5 && (strings.HasPrefix(last, "al") || strings.HasPrefix(last, "el")) { // Altayfuri
		keys = append(keys, "last:"+names.Sound(first)[:1]+":"+names.Sound(last[2:]))
	}
	if key := names.SyllableKey(words); key != "" {
		keys = append(keys, "syllables:"+key)
	}
	keys = append(keys, "ending:"+names.Sound(first)+":"+sound[max(len(sound)-3, 0):])
	if n == 2 {
		keys = append(keys, "="+last+first)
	} else {
		keys = append(keys, "="+words[1]+first)
		keys = append(keys, "="+words[n-2]+last)
	}
	for _, given := range slices.Concat(names.Formal(first), []string{first}) {
		keys = append(keys, "="+given+last, "last:"+names.Sound(given)[:1]+":"+sound, "first:"+names.Sound(given)+":"+opening(last))
		if n > 2 && len(words[n-2]) > 1 {
			keys = append(keys, "first:"+names.Sound(given)+":"+opening(words[n-2]))
		}
	}
	return keys
}

// opening is the first letter of a word's sound and the next consonant, which most slips leave alone.
func opening(word string) string {
	sound := names.Sound(word)
	rest := strings.TrimLeft(sound[1:], "aiu")
	return sound[:1] + rest[:min(len(rest), 1)]
}

// surnames are the words by which alone an article might call the person.
func (n *naming) surnames() []string {
	words := n.person.Words
	switch {
	case n.bare:
		return []string{n.key}
	case len(words) < 2:
		return nil
	}
	found := []string{words[len(words)-1]}
	if names.FamilyNameFirst.Has(words[0]) && !names.GivenName(words[0]) {
		found[0] = words[0]
	} else if n.person.Own == len(words)-1 {
		// Without "bin" it is the father.
		return []string{"bin" + found[0]}
	}
	for _, word := range words {
		if slices.Contains(n.aliases, word) && !slices.Contains(found, word) && !names.GivenName(word) {
			found = append(found, word)
		}
	}
	return found
}

// familiarName is the person's given name if an article calls them by it alone, or "".
func (n *naming) familiarName() string {
	if first := n.person.Words[0]; !n.bare && names.GivenName(first) && slices.Contains(n.aliases, first) {
		return first
	}
	return ""
}

func (n *naming) singleNames() []string {
	if given := n.familiarName(); given != "" {
		return append(n.surnames(), given)
	}
	return n.surnames()
}

// goesBy reports whether one word, in this or another spelling, can be a name for the person.
func (n *naming) goesBy(word string) bool {
	return slices.ContainsFunc(n.singleNames(), func(single string) bool { return sameSurname(single, word) })
}

// sameSurname holds for Assad and Asad.
func sameSurname(a, b string) bool {
	return a == b || names.Sound(a) == names.Sound(b) && names.CompareWords(a, b) == names.BySpelling
}

func (p *Profile) prepareBody() {
	p.body = parseBody(p.kind, p.text)
	p.traits.add(ownCountry, p.owner)
	switch own := strings.Join(p.traits[ownCountry], ","); {
	case p.listed != nil:
		p.id = "listed:" + p.key + ":" + own
		p.keys = []string{p.id}
		return
	case p.known != "":
		p.id = "known:" + p.key
	case p.generic:
		p.owner = own
		p.id = "generic:" + p.key + ":" + own + ":" + strings.Join(p.traits[setIn], ",") + ":" + p.Name.Scope
		p.keys = []string{p.id}
		if p.Name.Scope != "" || p.traits.has(setIn) {
			return
		}
	default:
		p.id = string(p.kind) + ":" + p.key
		if p.kind == graph.Place && !p.traits.has(ownCountry) {
			p.traits.add(ownCountry, landmarks[names.Key(p.text)])
		}
	}
	if !p.generic {
		p.keys = append(p.keys, "="+p.key, "="+p.stem, "="+cmp.Or(p.stateless, p.key))
		p.keys = append(p.keys, spellingKeys(latin(p.core))...)
	}
	if p.known != "" {
		return
	}
	for _, text := range p.Name.Aliases {
		alias := parseBody(p.kind, text)
		if alias.generic || alias.listed != nil || alias.key == p.key {
			continue
		}
		p.aliases, p.keys = append(p.aliases, alias.key), append(p.keys, "="+alias.key)
		if alias.acronym {
			p.acronyms = append(p.acronyms, alias.key)
		}
	}
	if p.mayBeASurname() {
		for _, country := range p.countries() {
			p.keys = append(p.keys, surnameKey(p.key, country))
		}
	}
	if p.kind == graph.Organization {
		p.addInitials()
	}
}

// addInitials lets an acronym find the names that it spells, within a country.
func (p *Profile) addInitials() {
	spelt := []string{p.key}
	if !p.acronym {
		p.initials = slices.DeleteFunc(names.Initials(p.text), func(initials string) bool { return len(initials) < 3 })
		spelt = p.initials
	}
	countries := p.countries()
	if len(countries) == 0 {
		countries = []string{""}
	}
	for _, initials := range spelt {
		for _, country := range countries {
			p.keys = append(p.keys, "initials:"+initials+":"+country)
		}
	}
}

func latin(words []string) (all []string) {
	for _, word := range words {
		all = append(all, names.Latin(word))
	}
	return all
}

// spellingKeys are two, so that a slip in one part of a name leaves the other key whole.
func spellingKeys(core []string) []string {
	if len(core) == 1 {
		sound := names.Sound(core[0])
		if len(sound) < 7 {
			return []string{"sound:" + sound}
		}
		return []string{"start:" + sound[:4], "end:" + sound[:1] + sound[len(sound)-4:]}
	}
	var initials strings.Builder
	for _, word := range core {
		initials.WriteString(names.Sound(word)[:1])
	}
	sound := func(word string) string { return names.Sound(strings.TrimSuffix(word, "s")) }
	last := core[len(core)-1]
	return []string{"start:" + initials.String() + ":" + sound(core[0]), "end:" + initials.String() + ":" + opening(core[0]) + ":" + sound(last)}
}

// Related reports whether two names that share a key must be clustered together,
// because they may be joined or suggested, or one bears on the other's fate. It is symmetric.
func Related(a, b *Profile) bool {
	switch {
	case shared(a.keys, b.keys) == "":
		return false
	case a.id == b.id:
		return true
	case (a.bare || a.mayBeASurname()) && b.kind == graph.Person && !b.bare:
		return b.goesBy(a.key) || !a.bare && compare(&a.naming, &b.naming).reason != ""
	case (b.bare || b.mayBeASurname()) && a.kind == graph.Person && !a.bare:
		return a.goesBy(b.key) || !b.bare && compare(&a.naming, &b.naming).reason != ""
	}
	return compare(&a.naming, &b.naming).reason != ""
}
