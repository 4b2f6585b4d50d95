package identity

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"hearsay/graph"
	"hearsay/graph/names"
)

const (
	unitedStates  = "United States"
	unitedKingdom = "United Kingdom"
	georgia       = "Georgia"
)

// setting is a reading, indexed for describing its entities.
type setting struct {
	text     []rune
	entities map[string]graph.ReadingEntity
	// mentions are the names and nationality words, in text order, and of lists each entity's by index.
	mentions []graph.Mention
	of       map[string][]int
	claims   map[string][]graph.Claim
	// country has the entities that are countries, and inside has those too and the landmarks.
	country, inside map[string]string
	// ranked lists the article's countries, the most mentioned first.
	ranked []string
	weight map[string]int
}

func newSetting(reading graph.Reading) *setting {
	s := &setting{
		text: []rune(reading.Text), entities: map[string]graph.ReadingEntity{}, of: map[string][]int{}, claims: map[string][]graph.Claim{},
		country: map[string]string{}, inside: map[string]string{}, weight: map[string]int{},
	}
	for _, m := range reading.Mentions {
		if m.Kind != graph.ReferenceMention && 0 <= m.Start && m.Start < m.End && m.End <= len(s.text) {
			s.mentions = append(s.mentions, m)
		}
	}
	slices.SortStableFunc(s.mentions, func(a, b graph.Mention) int { return a.Start - b.Start })
	for i, m := range s.mentions {
		s.of[m.Entity] = append(s.of[m.Entity], i)
	}
	for _, claim := range reading.Claims {
		if claim.Confidence >= graph.DefaultConfidence && claim.Stance != graph.Denied {
			s.claims[claim.Subject] = append(s.claims[claim.Subject], claim)
		}
	}
	var georgias []string
	for _, e := range reading.Entities {
		s.entities[e.ID] = e
		if e.Type != graph.Place && e.Type != graph.Organization {
			continue
		}
		key := names.Key(e.Name)
		if listed := names.Place(key).Usual; listed != nil && listed.Name == georgia {
			georgias = append(georgias, e.ID)
		} else if listed != nil && listed.Country {
			s.country[e.ID] = listed.Name
			s.place(e.ID, listed.Name)
		} else if landmarks[key] != "" {
			s.place(e.ID, landmarks[key])
		}
	}
	s.weighLocalWords()
	for _, id := range georgias {
		if s.meansTheState(id) {
			s.place(id, unitedStates)
		} else {
			s.country[id] = georgia
			s.place(id, georgia)
		}
	}
	s.ranked = slices.SortedFunc(maps.Keys(s.weight), func(a, b string) int { return cmp.Or(s.weight[b]-s.weight[a], cmp.Compare(a, b)) })
	return s
}

func (s *setting) place(entity, country string) {
	s.inside[entity] = country
	s.weight[country] += max(len(s.of[entity]), 1)
}

// weighLocalWords counts what only one country's news would say: "Tory", a sum in pounds.
func (s *setting) weighLocalWords() {
	for _, m := range s.mentions {
		if s.inside[m.Entity] == "" && m.Type == graph.Organization && m.End-m.Start < 12 {
			if country := landmarks[names.Key(string(s.text[m.Start:m.End]))]; country != "" {
				s.place(m.Entity, country)
			}
		}
	}
	if slices.Contains(s.text, '£') {
		s.weight[unitedKingdom]++
	}
}

// meansTheState tells the one name that a country shares with another's state, by the places around it.
func (s *setting) meansTheState(entity string) bool {
	if s.weight[georgia] > 0 {
		return false
	}
	lean := 0
	for _, i := range s.of[entity] {
		if s.mentions[i].Kind == graph.NationalityMention {
			lean--
		}
		for _, m := range s.mentions[max(0, i-3):min(i+4, len(s.mentions))] {
			switch inside, isCountry := s.inside[m.Entity], s.country[m.Entity] != ""; {
			case inside == unitedStates && !isCountry:
				lean += 2
			case inside != unitedStates && inside != "":
				lean -= 2
			}
		}
		if near := s.wordsAround(s.mentions[i]); slices.ContainsFunc(near, func(word string) bool {
			return word == "governor" || word == "gov" || word == "senator" || word == "sen" || word == "county" || word == "state"
		}) {
			lean += 3
		}
	}
	return lean > 0 || lean == 0 && s.weight[unitedStates] > 0
}

// countryMeant is the country for which a name of two stands, by its cities: Korea, in an article on Seoul. It is "" for other names.
func (s *setting) countryMeant(e graph.ReadingEntity) (country string) {
	if meaning := names.Place(names.Key(e.Name)); e.Type == graph.Place && meaning.Usual != nil && !meaning.Usual.Country {
		for _, possible := range meaning.Possible {
			if s.weight[possible.Name] > s.weight[country] {
				country = possible.Name
			}
		}
	}
	return country
}

// mainCountries are the one or two that the article is mostly about.
func (s *setting) mainCountries() []string {
	if len(s.ranked) > 1 && s.weight[s.ranked[1]]*4 >= s.weight[s.ranked[0]] {
		return s.ranked[:2]
	}
	return s.ranked[:min(1, len(s.ranked))]
}

// homeCountry is the one that leaves no doubt whose "Supreme Court" is meant, or "".
func (s *setting) homeCountry() string {
	if len(s.ranked) == 1 || len(s.ranked) > 1 && s.weight[s.ranked[0]] >= 3*s.weight[s.ranked[1]] {
		return s.ranked[0]
	}
	return ""
}

// clauseBefore gives the folded words before an offset, back to the last punctuation that ends a phrase.
func (s *setting) clauseBefore(offset, most int) []string {
	text := string(s.text[max(0, offset-14*most):offset])
	words := names.Words(text[strings.LastIndexAny(text, "\n,;:()\"")+1:])
	return words[max(0, len(words)-most):]
}

// apposition gives the words that describe a name after a comma: "Ana Ruiz, a Kenyan nurse, said".
func (s *setting) apposition(m graph.Mention) []string {
	text, found := strings.CutPrefix(string(s.text[m.End:min(m.End+70, len(s.text))]), ",")
	if end := strings.IndexAny(text, "\n,;:()\""); end >= 0 {
		text = text[:end]
	}
	words := names.Words(text)
	if !found || len(words) < 2 || !slices.Contains([]string{"a", "an", "the", "former"}, words[0]) && occupations[words[0]] == "" {
		return nil
	}
	if end := slices.IndexFunc(words[1:], func(word string) bool { return names.Joiner.Has(word) || word == "who" || word == "with" }); end >= 0 {
		words = words[:end+1]
	}
	return words[:min(len(words), 5)]
}

func (s *setting) wordsAround(m graph.Mention) []string {
	after := names.Words(string(s.text[m.End:min(m.End+24, len(s.text))]))
	return append(s.clauseBefore(m.Start, 3), after[:min(len(after), 2)]...)
}

// countryBefore is the country that leads into mention i: "Kenya's Supreme Court", "Kenyan runner Ana Ruiz".
func (s *setting) countryBefore(i int) string {
	if i == 0 {
		return ""
	}
	before, m := s.mentions[i-1], s.mentions[i]
	if s.country[before.Entity] == "" || before.End > m.Start || m.Start-before.End > 40 {
		return ""
	}
	gap := string(s.text[before.End:m.Start])
	words := names.Words(gap)
	if len(words) > 0 && words[0] == "s" {
		words = words[1:]
	}
	if len(words) == 0 {
		if strings.Trim(gap, " '’s") == "" || gap == ". " && before.End-before.Start < 4 {
			return s.country[before.Entity]
		}
		return ""
	}
	if last := words[len(words)-1]; m.Type == graph.Person && (occupations[last] != "" || offices[last]) &&
		!strings.ContainsAny(gap, ",;:\n") && !slices.ContainsFunc(words, names.Joiner.Has) {
		return s.country[before.Entity]
	}
	return ""
}

// countryOfName is the country in "Supreme Court of Kenya", when it is a mention of its own.
func (s *setting) countryOfName(i int) string {
	if i+1 < len(s.mentions) && s.mentions[i+1].Kind == graph.NameMention && s.mentions[i+1].Start == s.mentions[i].End+len(" of ") &&
		string(s.text[s.mentions[i].End:s.mentions[i+1].Start]) == " of " {
		return s.country[s.mentions[i+1].Entity]
	}
	return ""
}

// countryAfter is the country that a comma adds to place i: "Paris, Texas". A list of places is not that.
func (s *setting) countryAfter(i int) string {
	if i+1 == len(s.mentions) {
		return ""
	}
	m, after := s.mentions[i], s.mentions[i+1]
	if after.Start != m.End+2 || s.text[m.End] != ',' || after.Kind != graph.NameMention || after.Type != graph.Place ||
		i > 0 && m.Start-s.mentions[i-1].End < 3 || i+2 < len(s.mentions) && s.mentions[i+2].Start-after.End < 7 {
		return ""
	}
	return s.inside[after.Entity]
}

// countryOfParagraph is the only country that the paragraph names before mention i, or "".
func (s *setting) countryOfParagraph(i int) (country string) {
	for j := i - 1; j >= 0 && s.mentions[i].Start-s.mentions[j].End < 300; j-- {
		if slices.Contains(s.text[min(s.mentions[j].End, s.mentions[j+1].Start):s.mentions[j+1].Start], '\n') {
			break
		}
		if found := s.inside[s.mentions[j].Entity]; found != "" && country != "" && found != country {
			return ""
		} else if found != "" {
			country = found
		}
	}
	return country
}
