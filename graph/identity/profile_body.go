package identity

import (
	"cmp"
	"slices"
	"strings"

	"hearsay/graph"
	"hearsay/graph/names"
)

func (p *Profile) prepareBody() {
	p.body = parseBody(p.kind, p.text)
	p.traits.add(ownCountry, p.owner)
	p.traits.add(partOf, p.parent)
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
		if p.local {
			p.keys = append(p.keys, "local:"+p.key)
		}
		if p.formerlyShared() {
			p.keys = append(p.keys, "former:"+p.key)
		}
		if p.local || p.Name.Scope != "" || p.traits.has(setIn) {
			return
		}
	default:
		p.id = string(p.kind) + ":" + p.key
		if p.kind == graph.Place && !p.traits.has(ownCountry) && !p.traits.has(setInRegion) {
			p.traits.add(ownCountry, landmarks[names.Key(p.text)])
		}
	}
	if !p.generic {
		p.keys = append(p.keys, "="+p.key, "="+p.stem, "="+cmp.Or(p.stateless, p.unit, p.key))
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
