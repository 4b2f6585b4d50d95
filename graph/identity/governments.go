package identity

import (
	"slices"
	"strings"
	"unicode"

	"hearsay/graph"
	"hearsay/graph/names"
)

// rulerOf is the name in "the Ruiz regime", or "" for any other name, and for "the Peruvian government".
func rulerOf(kind graph.EntityType, text string) string {
	if kind != graph.Organization && kind != graph.Group {
		return ""
	}
	text = names.Clean(text)
	cut := strings.LastIndexByte(text, ' ')
	if cut < 0 || !governments[strings.ToLower(text[cut+1:])] {
		return ""
	}
	ruler := names.Clean(text[:cut])
	words, key := names.ParsePerson(ruler).Words, names.Key(ruler)
	if len(words) != 1 || !strings.ContainsFunc(ruler, unicode.IsUpper) || names.Acronym(ruler) || !distinctive(words[0]) || landmarks[key] != "" ||
		names.Party(key).Usual != nil || strings.HasSuffix(key, "ish") || strings.HasSuffix(key, "ist") {
		return ""
	}
	return ruler
}

// rulerMeant is the id of the one person in an article whose government an entity is, or "".
func rulerMeant(government graph.ReadingEntity, entities []graph.ReadingEntity) string {
	ruler := rulerOf(government.Type, government.Name)
	if ruler == "" {
		return ""
	}
	return soleBearer(ruler, entities)
}

// soleBearer is the id of the one person in an article who has a surname, or "".
func soleBearer(word string, entities []graph.ReadingEntity) (id string) {
	words := names.ParsePerson(word).Words
	if len(words) != 1 {
		return ""
	}
	surname := words[0]
	for _, e := range entities {
		if e.Type != graph.Person {
			continue
		}
		if person := (naming{person: names.ParsePerson(e.Name)}); slices.Contains(person.surnames(), surname) {
			if id != "" {
				return ""
			}
			id = e.ID
		}
	}
	return id
}

// gatherGovernments joins the uses of "the Vanguard government" that no person took, since it is then a body like any other. It returns the rest.
func (w bareWord) gatherGovernments(left []member) (people []member) {
	var governments []member
	for _, m := range left {
		if w.profiles[m.index].Name.Type == graph.Person {
			people = append(people, m)
		} else if !slices.ContainsFunc(governments, func(other member) bool {
			return !other.root().traits.farApart(&m.traits) && w.join(other, m, 1, "the same name")
		}) {
			governments = append(governments, m)
			if possible := bestKnownFirst(w.possibleBearers(m)); len(possible) > 0 {
				w.suggest(possible[0], m, 0.5, "a government called by this surname")
			}
		}
	}
	return people
}
