package identity

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"hearsay/graph"
	"hearsay/graph/names"
)

// Each distinct Name costs a clustering, so a Name holds little.
const (
	mostAliases  = 8
	mostValues   = 2
	mostNearby   = 12
	mentionsRead = 6
)

// Describe gives each entity of a reading, Events aside, its name and context, by the reading's own ids.
func Describe(reading graph.Reading) map[string]graph.Name {
	s := newSetting(reading)
	var organizations []string
	for _, e := range reading.Entities {
		if e.Type == graph.Organization && len(organizations) < mostNearby {
			organizations = append(organizations, tieKey(e.Name))
		}
	}
	described := map[string]graph.Name{}
	wholes := map[string]string{}
	for _, e := range reading.Entities {
		possible := s.possibleWholes(e)
		whole := s.completion(e, possible)
		wholes[e.ID] = whole.ID
		if whole.Name != "" {
			e.Type, e.Name = whole.Type, whole.Name
		} else {
			e = s.mended(e)
		}
		var t traits
		var travels bool
		switch {
		case e.Type == graph.Event:
			continue
		case rulerOf(e.Type, e.Name) != "":
			t.add(setIn, s.mainCountries()...)
			t.add(usedAs, "government")
		case e.Type == graph.Group:
			t, travels = s.describeGroup(e)
		case e.Type == graph.Person:
			t, travels = s.describePerson(e, organizations)
		default:
			t, travels = s.describeBody(e)
		}
		if e.Name == s.entities[e.ID].Name {
			t.add(fullerName, s.fullerNames(e, possible)...)
		}
		name := graph.Name{Type: e.Type, Text: e.Name, Context: t.context()}
		name.Text = cmp.Or(s.placeMeant(e), e.Name)
		// A part is no other name for the whole.
		if whole.Name == "" {
			name.Aliases = s.aliases(e, name.Text)
		}
		if !travels {
			name.Scope = cmp.Or(reading.ID, graph.Digest(reading.Text))
		}
		described[e.ID] = name
	}
	s.markApart(described, reading.Claims)
	for _, e := range reading.Entities {
		if full := cmp.Or(wholes[e.ID], s.wholeMeant(e, reading.Entities)); full != "" {
			described[e.ID] = described[full]
		}
	}
	return described
}

// departmentMeant is the id of the one "Justice Department" in an article that also writes "Justice", or "".
func departmentMeant(short graph.ReadingEntity, entities []graph.ReadingEntity) (id string) {
	word := names.Key(short.Name)
	if short.Type != graph.Organization || !names.Field.Has(word) {
		return ""
	}
	for _, e := range entities {
		if e.Type != graph.Organization {
			continue
		}
		if key := parseBody(e.Type, e.Name).key; key == word+"department" || key == word+"ministry" {
			if id != "" {
				return ""
			}
			id = e.ID
		}
	}
	return id
}

// misreadPlace holds for a place that is typed as an organization: a town with its state after it, or a listed region or city
// when the text first says "in" it, or names its governor.
func (s *setting) misreadPlace(e graph.ReadingEntity) bool {
	if e.Type != graph.Organization || len(s.of[e.ID]) == 0 {
		return false
	}
	if landmarks[names.Key(e.Name)] == "" {
		first, core := s.of[e.ID][0], names.Core(e.Name)
		return s.homeAfter(first).region != "" && len(core) > 0 && !names.Acronym(names.TitleCase(e.Name)) &&
			(countyWords[core[len(core)-1]] || len(core) == 1 && (names.Capitals(s.words(first)) || locatingWords.hasAny(s.clauseBefore(s.mentions[first].Start, 1))))
	}
	m := s.mentions[s.of[e.ID][0]]
	if after := names.Words(string(s.text[m.End:min(m.End+16, len(s.text))])); regions[names.Key(e.Name)] != "" && len(after) > 0 &&
		occupations[after[0]] == "politics" {
		return true
	}
	// In "in Leeds colours" and "in Leeds' defence" it is the club.
	return len(names.Words(e.Name)) == 1 && !names.Acronym(e.Name) && locatingWords.hasAny(s.clauseBefore(m.Start, 1)) &&
		m.End < len(s.text) && strings.ContainsRune(".,;", s.text[m.End])
}

func (s *setting) aliases(e graph.ReadingEntity, name string) []string {
	var aliases []string
	for _, i := range s.of[e.ID] {
		m := s.mentions[i]
		if m.Kind != graph.NameMention || len(aliases) == mostAliases {
			continue
		}
		alias := names.Clean(string(s.text[m.Start:m.End]))
		if e.Type == graph.Person {
			alias = names.ParsePerson(alias).Name
		}
		same := func(other string) bool { return strings.EqualFold(other, alias) }
		if alias != "" && !same(name) && !slices.ContainsFunc(aliases, same) {
			aliases = append(aliases, alias)
		}
	}
	slices.Sort(aliases)
	return aliases
}

func (s *setting) firstMentions(entity string) []int {
	return s.of[entity][:min(len(s.of[entity]), mentionsRead)]
}

func (s *setting) describePerson(e graph.ReadingEntity, organizations []string) (t traits, travels bool) {
	note := func(kind trait, value string) {
		if len(t[kind]) < mostValues {
			t.add(kind, value)
		}
	}
	role := func(words []string) {
		for _, word := range words {
			if !slices.Contains(words, "front") { // a front-runner is no athlete
				note(walkOfLife, occupations[word])
			}
			if offices[word] {
				note(office, word)
			}
		}
	}
	person := names.ParsePerson(e.Name)
	bare := isBare(person)
	role([]string{person.Title})
	for _, i := range s.firstMentions(e.ID) {
		before := s.clauseBefore(s.mentions[i].Start, 2)
		if len(before) == 2 && before[0] != "front" {
			before = before[1:]
		}
		role(before)
		if title := s.clauseBefore(s.mentions[i].Start, 3); len(title) > 1 && slices.Equal(title[len(title)-2:], []string{"attorney", "general"}) {
			if !deputies[title[0]] {
				title = title[len(title)-2:]
			}
			note(office, strings.Join(title, " "))
		}
		role(s.apposition(s.mentions[i]))
		note(ownCountry, s.countryBefore(i))
		if bare && len(before) > 0 && names.TitleSex(before[0]) != 0 && !names.Kin.Has(before[0]) && s.capitalBefore(s.mentions[i].Start) {
			note(honorific, before[0])
		}
		if bare {
			s.describeBare(s.mentions[i], &t)
		}
	}
	if bare && len(s.of[e.ID]) > 0 && !slices.ContainsFunc(s.of[e.ID], func(i int) bool { return !familyWords[s.wordAfter(s.mentions[i])] }) {
		t.add(usedAs, "family")
	}
	for _, claim := range s.claims[e.ID] {
		post := isPost(claim)
		if object := s.entities[claim.Object]; object.Type == graph.Organization && (post || claim.Predicate == graph.MemberOf) {
			note(tiedTo, tieKey(object.Name))
			if !bare && post && !t.has(employer) && tieKey(object.Name) != "" {
				t.add(employer, object.Name)
			}
		} else if object.Type == graph.Place && (post || claim.Predicate == graph.From) {
			note(ownCountry, s.inside[claim.Object])
		}
		role(names.Words(claim.Post))
	}
	t.add(setIn, s.mainCountries()...)
	if bare {
		t.add(nearby, organizations...)
		if !s.inClaims[e.ID] && names.GivenName(person.Key()) {
			t.add(passing, "yes")
		}
		if s.political() {
			t.add(about, "politics")
		}
	} else if manyBear(person.Words) || names.CommonSurname.Has(person.Words[len(person.Words)-1]) {
		t.add(age, s.ageOf(e.ID))
		if commonName(person.Words) || len(s.text) >= wholeStory {
			s.describeStory(&t)
		}
	}
	return t, !bare
}

// describeStory notes what kind of story has a name that many bear.
func (s *setting) describeStory(t *traits) {
	switch {
	case s.political():
		t.add(about, "politics")
	case s.sporting():
		t.add(about, "sport")
	case s.mainRegion() != "":
		t.add(setInRegion, s.mainRegion())
	case len(s.text) >= wholeStory:
		t.add(about, otherNews)
	}
}

const (
	// otherNews is the subject of a story that is of neither politics, sport nor one state.
	otherNews = "other"
	// wholeStory is the length from which a text would show such a subject.
	wholeStory = 600
)

// describeBare notes the clues to who a surname is not: "Earl Ruiz" is no woman, and "Justice Ruiz" no minister.
func (s *setting) describeBare(m graph.Mention, t *traits) {
	title := names.ParsePerson(names.Clean(string(s.text[m.Start:m.End]))).Title
	if names.TitleSex(title) != 0 && !t.has(honorific) {
		t.add(honorific, title)
	}
	if bench[title] || bench.hasAny(s.clauseBefore(m.Start, 1)) {
		t.add(walkOfLife, "law")
	}
	if governments[s.wordAfter(m)] {
		t.add(usedAs, "government")
	}
}

// tieKey is what an organization's name has in common with its short forms. A generic body ties nobody.
func tieKey(name string) string {
	b := parseBody(graph.Organization, name)
	if b.generic {
		return ""
	}
	return b.stem
}

func (s *setting) describeBody(e graph.ReadingEntity) (t traits, travels bool) {
	b := parseBody(e.Type, e.Name)
	switch {
	case b.listed != nil && b.listed.Name == georgia && s.country[e.ID] == "":
		t.add(ownCountry, unitedStates)
		return t, true
	case b.listed != nil || b.known != "":
		return t, true
	case b.generic:
		return s.describeGeneric(e, b)
	}
	t.add(setIn, s.mainCountries()...)
	for _, i := range s.firstMentions(e.ID) {
		if e.Type == graph.Place {
			before := s.clauseBefore(s.mentions[i].Start, 2)
			if (slices.Equal(before, []string{"city", "of"}) || slices.Equal(before, []string{"town", "of"})) && landmarks[b.key] == "" {
				t.add(usedAs, "town")
			}
			if len(before) == 2 && before[1] != "the" {
				before = before[1:]
			}
			if locatingWords.hasAny(before) {
				t.add(usedAs, "place")
			}
		}
	}
	if e.Type == graph.Place {
		s.describeHome(e, &t)
	}
	if e.Type == graph.Organization {
		if b.oneOfAState() || b.townService() {
			t.add(setInRegion, s.mainRegion())
		}
		if b.isUnit && b.parent == "" {
			t.add(partOf, s.parentOf(e.ID, b.isBranch))
		}
		t.add(ownCountry, s.statedCountry(e.ID))
		t.add(about, s.subjectFor(e, b))
		if isCampaign(b.core) {
			t.add(tiedTo, s.candidateOf(e.ID))
		}
		if b.acronym && len(b.key) == 3 && s.filesTheStory(e.ID) {
			t.add(usedAs, wire)
		}
		if b.acronym && len(b.key) == 3 || len(b.core) == 3 {
			t.add(tiedTo, s.postHolder[e.ID])
		}
	}
	return t, true
}

// wire is the use of an agency's initials in a dateline, and afterWire what follows them there: "LIMA (HNA) -".
const wire = "wire"

var afterWire = regexp.MustCompile(`^\)\s?[-–—:]`)

func (s *setting) filesTheStory(entity string) bool {
	return slices.ContainsFunc(s.firstMentions(entity), func(i int) bool {
		m := s.mentions[i]
		return m.Start > 0 && s.text[m.Start-1] == '(' && afterWire.MatchString(string(s.text[m.End:min(m.End+3, len(s.text))])) &&
			(i == 0 || s.mentions[i-1].Entity != entity)
	})
}

// subjectFor helps to tell a misread place or surname from a club or a firm that is named after one.
func (s *setting) subjectFor(e graph.ReadingEntity, b body) string {
	switch {
	case b.acronym || len(b.core) > 1 && landmarks[b.key] == "" || b.parsed.Form != "":
	case s.sporting():
		return "sport"
	case len(s.of[e.ID]) < 3 && len(s.claims[e.ID]) == 0 && s.political():
		return "politics"
	}
	return ""
}

// statedCountry is the country to which the text gives a body, or "".
func (s *setting) statedCountry(entity string) string {
	for _, i := range s.firstMentions(entity) {
		if country := cmp.Or(s.countryBefore(i), s.countryOfName(i)); country != "" {
			return country
		}
	}
	for _, i := range s.firstMentions(entity) {
		if country := s.countryOfSeat(i); country != "" {
			return country
		}
	}
	for _, claim := range s.claims[entity] {
		if (claim.Predicate == graph.PartOf || claim.Predicate == graph.From) && s.country[claim.Object] != "" {
			return s.country[claim.Object]
		}
	}
	return ""
}
