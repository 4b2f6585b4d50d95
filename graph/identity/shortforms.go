package identity

import (
	"cmp"
	"net/url"
	"slices"
	"strings"

	"golang.org/x/text/language"
	"golang.org/x/text/language/display"

	"hearsay/graph"
	"hearsay/graph/names"
)

// spelledOut is the entity for which a short form stands, by the rest of its article or by who published it. It has no Name if there is none.
func (s *setting) spelledOut(e graph.ReadingEntity) graph.ReadingEntity {
	if e.Type != graph.Organization || len(s.of[e.ID]) == 0 {
		return graph.ReadingEntity{}
	}
	if country := s.countryCalled(e); country != "" {
		return graph.ReadingEntity{Type: graph.Place, Name: country}
	}
	if !strings.Contains(e.Name, " ") {
		if name := s.fullTitle(e.ID, e.Name); name != "" {
			return graph.ReadingEntity{Type: e.Type, Name: name}
		}
	}
	return graph.ReadingEntity{Type: e.Type, Name: cmp.Or(s.departmentCalled(e), s.institutionSpelt(e))}
}

// countryCalled is the article's one country that goes by a word such as "the Kingdom", or "". Before a noun, the word may be a firm's name.
func (s *setting) countryCalled(e graph.ReadingEntity) (country string) {
	possible := names.Place(names.Key(e.Name)).Possible
	if len(possible) == 0 || !slices.ContainsFunc(s.firstMentions(e.ID), func(i int) bool {
		m := s.mentions[i]
		return slices.Equal(s.clauseBefore(m.Start, 1), []string{"the"}) && (m.End == len(s.text) || strings.ContainsRune(".,;'’", s.text[m.End]))
	}) {
		return ""
	}
	for _, listed := range possible {
		if s.weight[listed.Name] > 0 {
			if country != "" {
				return ""
			}
			country = listed.Name
		}
	}
	return country
}

// fullTitle is the name that a word such as "Post" or "Commission" shortens, or "": the publisher's own, or that of the article's one paper of a place at home.
func (s *setting) fullTitle(entity, word string) string {
	key := names.Key(word)
	if !stockWords[key] && !names.Body.Has(key) || national(key) {
		return ""
	}
	ends := func(name string) bool {
		core := names.Core(name)
		return len(core) > 1 && (core[len(core)-1] == key || names.Body.Has(key) && strings.HasSuffix(names.CoreKey(core), key))
	}
	var named []string
	for _, other := range s.byName() {
		if other.Type == graph.Organization && other.ID != entity && ends(other.Name) {
			named = append(named, other.Name)
		}
	}
	if publisher := publisherName(s.outlet); ends(publisher) {
		// An edition such as the "International Harbour Times" is no rival.
		own := parseBody(graph.Organization, publisher).key
		if !slices.ContainsFunc(named, func(name string) bool {
			other := parseBody(graph.Organization, name).key
			return !strings.HasSuffix(other, own) && !strings.HasSuffix(own, other)
		}) {
			return publisher
		}
	}
	if len(named) == 1 && stockWords[key] {
		core := names.Core(named[0])
		if home := landmarks[names.CoreKey(core[:len(core)-1])]; home != "" && home == s.homeCountry() {
			return named[0]
		}
	}
	return ""
}

// publisherName writes a document's outlet as an article would: feeds give it as "wsj" or "ind-star".
func publisherName(outlet string) string {
	if known := wellKnown[names.CoreKey(names.Core(outlet))]; known != "" {
		return known
	}
	if outlet != strings.ToLower(outlet) {
		return names.Clean(outlet)
	}
	words := names.Words(outlet)
	for i, word := range words {
		if words[i] = names.TitleCase(strings.ToUpper(word)); len(word) > 2 && names.State(words[i]) != "" {
			words[i] = strings.TrimSuffix(names.State(words[i]), " State")
		}
	}
	return strings.Join(words, " ")
}

// institutionsByInitials has the bodies that are known everywhere and belong to one country, by that country and their two initials.
var institutionsByInitials = func() map[[2]string][]string {
	all := map[[2]string][]string{}
	for key, usual := range wellKnown {
		if words := names.Words(usual); key == names.Key(usual) && len(words) == 2 && names.Body.Has(words[1]) && landmarks[key] != "" {
			spelt := [2]string{landmarks[key], words[0][:1] + words[1][:1]}
			all[spelt] = append(all[spelt], usual)
		}
	}
	return all
}()

// institutionSpelt is the one such body that two capitals spell, in passing in a political story of its country, or "".
func (s *setting) institutionSpelt(e graph.ReadingEntity) string {
	if len(e.Name) != 2 || !names.Capitals(e.Name) || s.inClaims[e.ID] || names.State(e.Name) != "" {
		return ""
	}
	for _, country := range s.mainCountries() {
		if found := institutionsByInitials[[2]string{country, names.Key(e.Name)}]; len(found) == 1 && s.political() {
			return found[0]
		}
	}
	return ""
}

// placeMeant is the country or state for which a short form stands, or "". Korea is the one whose cities the article names,
// Dakota the one that it is about, and two capitals are a state's postal code or the initials of the publisher's country.
func (s *setting) placeMeant(e graph.ReadingEntity) (place string) {
	if e.Type != graph.Place {
		return ""
	}
	if meaning := names.Place(names.Key(e.Name)); meaning.Usual != nil {
		for _, possible := range meaning.Possible {
			if !meaning.Usual.Country && s.weight[possible.Name] > s.weight[place] {
				place = possible.Name
			}
		}
		return place
	}
	if side, rest, _ := strings.Cut(s.mainRegion(), " "); rest == e.Name && ordinaryWords[names.Key(side)] && s.inside[e.ID] == "" && s.statedHome(e.ID).country == "" {
		return s.mainRegion()
	}
	if len(e.Name) != 2 || !names.Capitals(e.Name) {
		return ""
	}
	if country := s.publishersCountry(); slices.Contains(names.Initials(country), names.Key(e.Name)) {
		return country
	}
	return s.stateMeant(e)
}

// stateMeant is the state of a postal code in American news or after a town, or "". LA is more often the city, and Georgia is settled by its neighbours.
func (s *setting) stateMeant(code graph.ReadingEntity) string {
	afterTown := slices.ContainsFunc(s.firstMentions(code.ID), func(i int) bool {
		gap, near := s.between(i, i-1)
		return near && gap == ", " && s.mentions[i-1].Type == graph.Place
	})
	if code.Name == "LA" || code.Name == "GA" || len(s.ranked) > 0 && s.ranked[0] != unitedStates && !afterTown {
		return ""
	}
	return names.State(code.Name)
}

// publishersCountry is the one whose domain the article's address is in, or "".
func (s *setting) publishersCountry() string {
	address, err := url.Parse(s.url)
	if err != nil {
		return ""
	}
	host := address.Hostname()
	region, err := language.ParseRegion(host[strings.LastIndexByte(host, '.')+1:])
	if err != nil {
		return ""
	}
	return countryOf(names.Words(display.English.Regions().Name(region)))
}

// departmentCalled is "Labor Department" for the word in "a Labor official", as American news has it, and "" for any other.
func (s *setting) departmentCalled(e graph.ReadingEntity) string {
	if key := names.Key(e.Name); !departments[key] || s.homeCountry() != unitedStates ||
		!slices.ContainsFunc(s.firstMentions(e.ID), func(i int) bool { return speakers[s.wordAfter(s.mentions[i])] }) {
		return ""
	}
	return e.Name + " Department"
}
