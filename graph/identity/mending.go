package identity

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"hearsay/graph"
	"hearsay/graph/names"
)

// mended gives an entity the name and type that its text means, where the reader's are a slip of a known kind.
func (s *setting) mended(e graph.ReadingEntity) graph.ReadingEntity {
	if full := s.spelledOut(e); full.Name != "" {
		e.Type, e.Name = full.Type, full.Name
	} else if e.Type.Named() {
		e.Name = s.trimmed(e)
	}
	switch e.Type {
	case graph.Person:
		e.Name = cmp.Or(s.wholeName(e), e.Name)
	case graph.Organization, graph.Place:
		if s.misreadPlace(e) {
			e.Type = graph.Place
		} else if names.Organ.Has(names.Key(e.Name)) && names.Capitalized(e.Name) {
			e.Type = graph.Organization
		}
		if seated := s.nameWithSeat(e); seated != "" {
			e.Type, e.Name = graph.Organization, seated
		} else if place := cmp.Or(s.regionOfPeople(e), s.namesakeOfCity(e), placeWithin(e), names.MisprintedCountry(e.Name)); place != "" {
			e.Type, e.Name = graph.Place, place
		} else if county, cut := strings.CutSuffix(e.Name, " Co."); cut && e.Type == graph.Place {
			e.Name = county + " County"
		} else if found := enumerated.FindStringSubmatch(e.Name); found != nil {
			e.Name = found[1]
		} else if found := gluedAfter.FindStringSubmatch(e.Name); found != nil {
			e.Name = cmp.Or(names.Party(names.Key(found[1])).Usual, &names.Listed{Name: found[1]}).Name
		}
	}
	return e
}

var (
	// enumerated is an acronym that took in the letter of its paragraph.
	enumerated = regexp.MustCompile(`^[A-Za-z]\. (\p{Lu}{3,})$`)
	// gluedAfter is a name that lost the space after a small word.
	gluedAfter = regexp.MustCompile(`^(?:the|of|and|at|by|for|from|to|with)(\p{Lu}\p{Ll}{3}.*)$`)
	// gluedBefore is a place that took in the letter before it, such as an interview's Q.
	gluedBefore = regexp.MustCompile(`^\p{Lu}(\p{Lu}\p{Ll}{3}.*)$`)
	// glued is a place that lost the dash or line break after it: "LIMAThe", "KenyaIn".
	glued = regexp.MustCompile(`^(\p{Lu}[\p{Lu} ]{3,}?)(?:\p{Lu}\p{Ll}|\p{Lu}\.)|^(.{3,}\p{Ll})\p{Lu}\pL*$`)
)

// placeWithin is the listed place in a name that ran on into the next word, into its own state or country, or into an s that lost its apostrophe. It is "" for any other.
func placeWithin(e graph.ReadingEntity) string {
	listed := func(name string) bool {
		key := names.Key(name)
		return landmarks[key] != "" || names.Place(key).Usual != nil
	}
	if e.Type != graph.Place || listed(e.Name) {
		return ""
	}
	if found := glued.FindStringSubmatch(e.Name); found != nil && listed(found[1]+found[2]) {
		return cmp.Or(found[2], names.TitleCase(found[1]))
	}
	if found := gluedBefore.FindStringSubmatch(e.Name); found != nil && listed(found[1]) {
		return found[1]
	}
	for at, r := range e.Name {
		place := names.Clean(e.Name[:at])
		if r != ' ' || !listed(place) {
			continue
		}
		// What follows must add nothing: its own country, its own name again, or a word for what it is.
		key, rest := names.Key(place), slices.DeleteFunc(names.Words(e.Name[at:]), smallWords.has)
		if added := strings.Join(rest, ""); added == key || landmarks[key] != "" && (landmarks[key] == countryOf(rest) || added == "borough") ||
			added == "federal" && countryOf([]string{key}) != "" {
			return place
		}
		// A lost comma runs a place into one within it: "In East Africa Kenya leads".
		if larger, inner := names.Place(key).Usual, names.Clean(e.Name[at:]); larger != nil && (landmarks[names.Key(inner)] == larger.Name ||
			!larger.Country && strings.Contains(place, " ") && names.Place(names.Key(inner)).Usual != nil && countryOf(rest) != "") {
			return inner
		}
	}
	if name, cut := strings.CutSuffix(e.Name, "s"); cut && len(name) > 4 && (regions[names.Key(name)] != "" || countryOf(names.Words(name)) != "" && listed(name)) {
		return name
	}
	return ""
}

// regionOfPeople is the state or province of a word such as "Ohioans", or "". As an organization's name it may be a newspaper's or a team's.
func (s *setting) regionOfPeople(e graph.ReadingEntity) string {
	word, several := strings.CutSuffix(names.Key(e.Name), "s")
	if region := regionsByPeople[word]; region != "" && (e.Type == graph.Place || several && !s.sporting()) {
		return region
	}
	return ""
}
