package identity

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"sync"

	"hearsay/graph"
	"hearsay/graph/internal/maybe"
	"hearsay/graph/names"
)

const (
	unitedStates  = "United States"
	unitedKingdom = "United Kingdom"
	georgia       = "Georgia"
)

// wordsPerClue keeps a stray "season" or "defender" from making a long article one of sport.
const wordsPerClue = 300

// setting is a reading, indexed for describing its entities.
type setting struct {
	text     []rune
	entities map[string]graph.ReadingEntity
	// mentions are the names and nationality words, in text order, and of lists each entity's by index.
	mentions []graph.Mention
	of       map[string][]int
	// claims lists the sure ones by subject, and claimsOn by object.
	claims, claimsOn map[string][]graph.Claim
	// inClaims has the ends and sources of all its claims, however unsure.
	inClaims map[string]bool
	// postHolder has the key of one person who has a post in an organization.
	postHolder map[string]string
	// country has the entities that are countries, and inside has those too and the landmarks.
	country, inside map[string]string
	// ranked lists the article's countries, the most mentioned first.
	ranked []string
	weight map[string]int
	// parties are the keys of the listed parties that it names.
	parties []string
	// political holds when it names a party or a statesman, or speaks more than once of politicians, or often of politics. Few articles need the answer.
	political func() bool
	// sporting holds when it often uses a word of sport.
	sporting func() bool
	// mainRegion is the state or province that it is mainly about, or "".
	mainRegion func() string
	people     func() []subject
	// byName has its named entities by the Key of their names, and surnames the ids of its people by the last word of their names.
	byName   func() map[string]graph.ReadingEntity
	surnames func() map[string][]string
	// joined has the subject and object of each claim.
	joined      map[[2]string]bool
	outlet, url string
}

func newSetting(reading graph.Reading) *setting {
	s := &setting{
		text: []rune(reading.Text), entities: map[string]graph.ReadingEntity{}, of: map[string][]int{}, claims: map[string][]graph.Claim{},
		claimsOn: map[string][]graph.Claim{}, inClaims: map[string]bool{}, joined: map[[2]string]bool{}, outlet: reading.Outlet, url: reading.URL,
		postHolder: map[string]string{}, country: map[string]string{}, inside: map[string]string{}, weight: map[string]int{},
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
	for _, e := range reading.Entities {
		s.entities[e.ID] = e
	}
	for _, claim := range reading.Claims {
		s.inClaims[claim.Subject], s.inClaims[claim.Object], s.inClaims[maybe.Value(claim.Source)] = true, true, true
		s.joined[[2]string{claim.Subject, claim.Object}] = true
		if claim.Confidence < graph.DefaultConfidence || claim.Stance == graph.Denied {
			continue
		}
		s.claims[claim.Subject] = append(s.claims[claim.Subject], claim)
		s.claimsOn[claim.Object] = append(s.claimsOn[claim.Object], claim)
		if person := s.entities[claim.Subject]; isPost(claim) && person.Type == graph.Person && s.postHolder[claim.Object] == "" {
			s.postHolder[claim.Object] = "person:" + names.Key(person.Name)
		}
	}
	s.weighCountries(reading.Entities)
	s.people = sync.OnceValue(func() []subject { return s.findPeople(reading.Entities) })
	s.byName = sync.OnceValue(func() map[string]graph.ReadingEntity { return indexNames(reading.Entities) })
	s.surnames = sync.OnceValue(func() map[string][]string { return indexSurnames(reading.Entities) })
	s.mainRegion = sync.OnceValue(s.findMainRegion)
	words := sync.OnceValue(func() []string { return names.Words(reading.Text) })
	uses := func(of func(word string) bool) (count int) {
		for _, word := range words() {
			if of(word) {
				count++
			}
		}
		return count
	}
	s.political = sync.OnceValue(func() bool {
		return len(s.parties) > 0 || s.namesAStatesman() || uses(func(word string) bool { return occupations[word] == "politics" }) > 1 ||
			uses(func(word string) bool { return occupations[word] == "politics" || politicalWords[word] }) > 2
	})
	s.sporting = sync.OnceValue(func() bool {
		return uses(func(word string) bool { return occupations[word] == "sport" || sportWords[word] }) > len(words())/wordsPerClue
	})
	return s
}

func (s *setting) joins(a, b string) bool {
	return s.joined[[2]string{a, b}] || s.joined[[2]string{b, a}]
}

func indexNames(entities []graph.ReadingEntity) map[string]graph.ReadingEntity {
	byName := map[string]graph.ReadingEntity{}
	for _, e := range slices.Backward(entities) {
		if e.Type.Named() {
			byName[names.Key(e.Name)] = e
		}
	}
	return byName
}

func indexSurnames(entities []graph.ReadingEntity) map[string][]string {
	bearers := map[string][]string{}
	for _, e := range entities {
		if e.Type != graph.Person {
			continue
		}
		if words := names.ParsePerson(e.Name).Words; len(words) > 0 {
			bearers[words[len(words)-1]] = append(bearers[words[len(words)-1]], e.ID)
		}
	}
	return bearers
}

// namesAStatesman holds when a high office is someone's title: "President Ruiz", but not "Norvik President Ana Ruiz".
func (s *setting) namesAStatesman() bool {
	for i, m := range s.mentions {
		if m.Type != graph.Person || !offices.hasAny(s.clauseBefore(m.Start, 1)) || !s.capitalBefore(m.Start) {
			continue
		}
		if _, near := s.between(i, i-1); !near || s.mentions[i-1].Type != graph.Organization {
			return true
		}
	}
	return false
}

func isPost(claim graph.Claim) bool {
	return claim.Predicate == graph.Leads || claim.Predicate == graph.WorksFor
}

func (s *setting) weighCountries(entities []graph.ReadingEntity) {
	var georgias []string
	for _, e := range entities {
		if e.Type != graph.Place && e.Type != graph.Organization {
			continue
		}
		key := names.Key(e.Name)
		if party := names.Party(key).Usual; party != nil {
			s.parties = append(s.parties, names.Key(party.Name))
		}
		if listed := names.Place(key).Usual; listed != nil && listed.Name == georgia {
			georgias = append(georgias, e.ID)
		} else if listed != nil && governsItself(listed) {
			s.country[e.ID] = listed.Name
			s.place(e.ID, listed.Name)
		} else if country := cmp.Or(landmarks[key], regions[strings.TrimSuffix(key, "state")]); country != "" {
			// Paris, Texas puts no article in France.
			s.inside[e.ID] = country
			if h := s.statedHome(e.ID); h.region != "" && regions[key] == "" {
				country = h.country
			}
			s.place(e.ID, country)
		}
	}
	s.weighLocalWords()
	if len(s.weight) == 0 {
		s.weighLongerNames(entities)
	}
	for _, id := range georgias {
		if s.meansTheState(id) {
			s.place(id, unitedStates)
		} else {
			s.country[id] = georgia
			s.place(id, georgia)
		}
	}
	s.ranked = slices.SortedFunc(maps.Keys(s.weight), func(a, b string) int { return cmp.Or(s.weight[b]-s.weight[a], cmp.Compare(a, b)) })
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

// weighLongerNames places an article that names no country or landmark by those within its names: "Ohio Ethics Commission", "District of Utah".
func (s *setting) weighLongerNames(entities []graph.ReadingEntity) {
	for _, e := range entities {
		if e.Type != graph.Place && e.Type != graph.Organization {
			continue
		}
		core := names.Core(e.Name)
		for n := 1; n < min(len(core), 3); n++ {
			head, tail := core[:n], core[len(core)-n:]
			if country := cmp.Or(landmarks[names.CoreKey(head)], regions[names.CoreKey(tail)], countryOf(head)); country != "" && country != georgia {
				s.weight[country]++
			}
		}
	}
}

// meansTheState tells the one name that a country shares with another's state, by the places around it.
func (s *setting) meansTheState(entity string) bool {
	if s.weight[georgia] > 0 {
		return false
	}
	lean := 0
	for _, i := range s.of[entity] {
		if own := s.mentions[i]; own.Kind == graph.NationalityMention {
			lean--
		} else if names.State(string(s.text[own.Start:own.End])) != "" {
			return true
		}
		for _, m := range s.mentions[max(0, i-3):min(i+4, len(s.mentions))] {
			switch inside, isCountry := s.inside[m.Entity], s.country[m.Entity] != ""; {
			case inside == unitedStates && !isCountry:
				lean += 2
			case inside != unitedStates && inside != "" && m.Kind == graph.NameMention:
				lean -= 2
			}
		}
		if near := s.wordsAround(s.mentions[i]); slices.ContainsFunc(near, func(word string) bool {
			return word == "governor" || word == "gov" || word == "senator" || word == "sen" || word == "county" || word == "district" || word == "state"
		}) {
			lean += 3
		}
	}
	return lean > 0 || lean == 0 && s.weight[unitedStates] > 0
}

// mainCountries are the one or two that the article is mostly about.
func (s *setting) mainCountries() []string {
	if len(s.ranked) > 1 && s.weight[s.ranked[1]]*3 >= s.weight[s.ranked[0]] {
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
