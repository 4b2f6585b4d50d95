package identity

import (
	"cmp"
	"slices"
	"strings"

	"hearsay/graph"
	"hearsay/graph/names"
)

// wholeMeant is the id of the entity in the same article of whose name another's is only a scrap, or "".
func (s *setting) wholeMeant(e graph.ReadingEntity, all []graph.ReadingEntity) string {
	if !e.Type.Named() {
		return rulerMeant(e, all)
	}
	return cmp.Or(departmentMeant(e, all), rulerMeant(e, all), personMeant(e, all), s.passingMeant(e), s.initialsMeant(e, all))
}

// wholeName puts together a name that the reader cut into two people, as in "[Ana] Ruiz" or "Ruiz, Ana M.", and is "" for any other.
func (s *setting) wholeName(e graph.ReadingEntity) string {
	for _, i := range s.firstMentions(e.ID) {
		for _, other := range []int{i - 1, i + 1} {
			gap, near := s.between(i, other)
			if !near {
				continue
			}
			given, rest := s.entities[s.mentions[min(i, other)].Entity], s.entities[s.mentions[max(i, other)].Entity]
			turned := gap == ", " && len(names.Words(rest.Name)) == 2
			if turned {
				given, rest = rest, given
			}
			if (turned || continues(gap)) && s.loneGivenName(given) && rest.Type == graph.Person && rest.ID != given.ID && len(names.Words(rest.Name)) == 1 {
				return given.Name + " " + rest.Name
			}
		}
	}
	return ""
}

// continues holds for a gap that may stand inside one name.
func continues(gap string) bool { return len(gap) < 4 && strings.Trim(gap, " []()") == "" }

// loneGivenName holds for an "Ana" or "Ana M." that comes once.
func (s *setting) loneGivenName(e graph.ReadingEntity) bool {
	if e.Type != graph.Person || len(s.of[e.ID]) != 1 {
		return false
	}
	words := names.ParsePerson(e.Name).Words
	return len(words) > 0 && names.GivenName(words[0]) && (len(words) == 1 || len(words) == 2 && len(words[1]) == 1)
}

// personMeant finds the person whose surname has a word too many: "DA Ruiz", "Ruiz sai".
func personMeant(e graph.ReadingEntity, all []graph.ReadingEntity) string {
	var surname string
	switch fields := strings.Fields(e.Name); {
	case len(fields) != 2:
		return ""
	case e.Type == graph.Person && !names.Capitalized(fields[1]):
		surname = fields[0]
	case names.Capitals(fields[0]) && shortTitles[names.Key(fields[0])], e.Type == graph.Person && partyWord(fields[0]):
		surname = fields[1]
	default:
		return ""
	}
	return soleBearer(surname, slices.DeleteFunc(slices.Clone(all), func(other graph.ReadingEntity) bool { return other.ID == e.ID }))
}

// oftenNamed is the number of mentions from which an article is about someone.
const oftenNamed = 4

// passingMeant finds the person whom a passing mention misspells, or calls by one word under another type.
// No claim may rest on such a mention, so that a mistake puts no deed under the wrong name, unless it turns a listed given name into none.
func (s *setting) passingMeant(e graph.ReadingEntity) (id string) {
	if len(s.of[e.ID]) != 1 || s.inClaims[e.ID] && e.Type != graph.Person || s.inside[e.ID] != "" {
		return ""
	}
	i := s.of[e.ID][0]
	if before := s.clauseBefore(s.mentions[i].Start, 2); slices.ContainsFunc(before, names.Kin.Has) || s.apposition(s.mentions[i]) != nil ||
		e.Type == graph.Place && (locatingWords.hasAny(before) || s.homeAfter(i).country != "") {
		return ""
	}
	odd := names.ParsePerson(e.Name)
	for _, other := range s.people() {
		if other.id == e.ID || !garbles(e.Type, odd, other.Person) {
			continue
		}
		if e.Type == graph.Person {
			// Another given name may be a relative's, unless the article is about the one. Of two single uses, the later is the slip.
			seldom := len(s.of[other.id]) < oftenNamed
			if seldom && (odd.Words[0] != other.Words[0] || s.of[other.id][0] > i) ||
				s.inClaims[e.ID] && (seldom || names.GivenName(odd.Words[0]) || !names.GivenName(other.Words[0]) || s.joins(e.ID, other.id)) {
				continue
			}
		}
		if id != "" || e.Type == graph.Person && s.sameSentence(i, other.id) {
			return ""
		}
		id = other.id
	}
	return id
}

// subject is a person whom an article names in full.
type subject struct {
	id string
	names.Person
}

// findPeople lists the most named first.
func (s *setting) findPeople(all []graph.ReadingEntity) (found []subject) {
	for _, e := range all {
		if e.Type == graph.Person && len(s.of[e.ID]) > 0 {
			if person := names.ParsePerson(e.Name); len(person.Words) > 1 {
				found = append(found, subject{e.ID, person})
			}
		}
	}
	slices.SortStableFunc(found, func(a, b subject) int { return len(s.of[b.id]) - len(s.of[a.id]) })
	return found[:min(len(found), mostSubjects)]
}

// mostSubjects keeps time linear in a huge text.
const mostSubjects = 100

// garbles holds for a person's name with one letter wrong, a surname read as a place, and a given name read as an organization.
// A firm often bears its founder's surname, and a Chinese given name with another letter is another name.
func garbles(kind graph.EntityType, odd, usual names.Person) bool {
	first, last := usual.Words[0], usual.Words[len(usual.Words)-1]
	switch kind {
	case graph.Place:
		return slices.Equal(odd.Words, []string{last})
	case graph.Organization:
		return slices.Equal(odd.Words, []string{first}) && names.GivenName(first)
	}
	if len(odd.Words) != 2 || odd.Generation != usual.Generation || odd.Sex()*usual.Sex() < 0 || names.FamilyNameFirst.Has(first) || names.FamilyNameFirst.Has(last) {
		return false
	}
	given, surname := odd.Words[0], odd.Words[1]
	return names.Slip(given+surname, first+last) &&
		(given == first && names.Sound(strings.TrimSuffix(surname, "e")) == names.Sound(strings.TrimSuffix(last, "e")) || surname == last && len(given) == len(first) && len(first) > 4)
}

// sameSentence reports whether an entity is named in the sentence of mention i, where a writer would not spell one name two ways.
func (s *setting) sameSentence(i int, entity string) bool {
	return slices.ContainsFunc(s.of[entity], func(j int) bool {
		start, end := s.mentions[min(i, j)].End, s.mentions[max(i, j)].Start
		return end <= start || end-start < 300 && !strings.ContainsAny(string(s.text[start:end]), ".!?\n")
	})
}

// initialsMeant is the id of the article's one country, region or world-known body that two capitals in passing spell, or "".
func (s *setting) initialsMeant(e graph.ReadingEntity, entities []graph.ReadingEntity) (id string) {
	if e.Type == graph.Person || len(e.Name) != 2 || !names.Capitals(e.Name) || len(s.of[e.ID]) > 2 || s.stateMeant(e) != "" {
		return ""
	}
	if b := parseBody(e.Type, e.Name); b.known != "" || b.listed != nil {
		return ""
	}
	for _, other := range entities {
		if other.Type.Named() && slices.Contains(names.Initials(other.Name), names.Key(e.Name)) {
			if b := parseBody(other.Type, other.Name); id != "" || b.listed == nil && b.known == "" {
				return ""
			}
			id = other.ID
		}
	}
	return id
}
