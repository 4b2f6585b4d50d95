package identity

import (
	"slices"
	"strings"

	"hearsay/graph"
	"hearsay/graph/names"
)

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

// sameSurname holds for Assad and Asad. A short name with other vowels is another: Holt and Hoult.
func sameSurname(a, b string) bool {
	return a == b || (min(len(a), len(b)) > 5 || sameButForDoubling(a, b)) && names.Sound(a) == names.Sound(b) && names.CompareWords(a, b) == names.BySpelling
}

func sameButForDoubling(a, b string) bool {
	return slices.Equal(slices.Compact([]rune(a)), slices.Compact([]rune(b)))
}
