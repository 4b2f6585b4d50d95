package identity

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"hearsay/graph"
	"hearsay/graph/names"
)

// home is where the text puts something. Its region is a state or province, or "".
type home struct{ region, country string }

// homeNamed reads a name, or a state's abbreviation, as somewhere that a town can be in.
func (s *setting) homeNamed(name string) home {
	if state := abbreviated(name); state != "" && (names.Capitals(name) || strings.HasSuffix(name, ".")) {
		name = strings.TrimSuffix(state, " DC")
	}
	key := strings.TrimSuffix(names.Key(name), "state")
	switch listed := names.Place(key).Usual; {
	case key == "georgia" && s.weight[georgia] == 0:
		return home{georgia, unitedStates}
	case regions[key] != "":
		return home{names.TitleCase(strings.TrimSuffix(strings.TrimRight(name, "."), " State")), regions[key]}
	case listed != nil && governsItself(listed):
		return home{country: listed.Name}
	}
	return home{cityStates[key], landmarks[key]}
}

// abbreviated gives the state or province for which a word can stand, or "".
func abbreviated(word string) string { return cmp.Or(names.State(word), provinces[names.Key(word)]) }

// governsItself holds for a country, and for a territory with courts and ministries of its own.
func governsItself(place *names.Listed) bool {
	return place.Country || territories[names.Key(place.Name)]
}

// isRegion holds for a state or province.
func (s *setting) isRegion(e graph.ReadingEntity) bool {
	return e.Type == graph.Place && s.homeNamed(e.Name).region != "" && cityStates[names.Key(e.Name)] == ""
}

// findMainRegion is the state or province of a main country that the article names twice as often as any other, or "".
func (s *setting) findMainRegion() (main string) {
	most, next, counts := 0, 0, map[string]int{}
	for entity, mentions := range s.of {
		if e := s.entities[entity]; e.Type == graph.Place {
			// A dateline says where the story was filed, and capitals share their names with states.
			if h := s.homeNamed(e.Name); h.region != "" && h.region != "Washington" && slices.Contains(s.mainCountries(), h.country) {
				counts[h.region] += len(mentions)
			}
		}
	}
	for region, count := range counts {
		if count > most {
			main, most, next = region, count, most
		} else {
			next = max(next, count)
		}
	}
	if most < 2*next {
		return ""
	}
	return main
}

// placeAfter is the words in capitals that a comma or a bracket adds to a name.
var placeAfter = regexp.MustCompile(`^(?:, | \()(\p{Lu}[\pL.]*(?: \p{Lu}[\pL.]*){0,2})`)

// homeAfter is where the text puts place i: "Paris, Texas", "Salem, Ore.-based". It goes by the words, which the reader may not have marked.
func (s *setting) homeAfter(i int) home {
	m := s.mentions[i]
	if s.text[m.End-1] == ',' {
		m.End--
	}
	found := placeAfter.FindStringSubmatch(string(s.text[m.End:min(m.End+40, len(s.text))]))
	if found == nil {
		return home{}
	}
	listed := func(one, other int) bool {
		gap, near := s.between(one, other)
		return near && s.mentions[other].Type == graph.Place && slices.Contains([]string{",", "and", ", and", "or", ", or"}, strings.Trim(gap, " ."))
	}
	for words := strings.Fields(found[1]); len(words) > 0; words = words[:len(words)-1] {
		name := strings.Join(words, " ")
		h, city, known := s.homeNamed(name), cityStates[names.Key(name)] != "", s.inside[m.Entity] != ""
		if h.country == "" {
			continue
		}
		// A list seldom sets a state beside a little-known town, or abbreviates one.
		if abbreviated(name) != "" || h.region != "" && !city && !known {
			return h
		}
		// "In Denver, Ohio Republicans met" starts a clause.
		if i+1 == len(s.mentions) || len(name) < len(found[1]) && !strings.HasSuffix(name, ".") || s.mentions[i+1].Start > m.End+2 || s.mentions[i+1].Type != graph.Place || s.mentions[i+1].Kind != graph.NameMention ||
			listed(i, i-1) || listed(i+1, i+2) {
			break
		}
		if city && known { // two large cities are a list
			h.region = ""
		}
		return h
	}
	return home{}
}

// statedHome is the first that the text gives a place.
func (s *setting) statedHome(entity string) (h home) {
	for _, i := range s.firstMentions(entity) {
		h = cmp.Or(h, s.homeAfter(i))
	}
	return h
}

// describeHome notes where the text puts a place or, failing that, the state in whose news it is.
// A listed city needs that only in another country's news, where it may be a namesake.
func (s *setting) describeHome(e graph.ReadingEntity, t *traits) {
	key, h := names.Key(e.Name), s.statedHome(e.ID)
	if t.add(ownCountry, h.country); regions[key] != "" {
		return
	}
	t.add(ownRegion, h.region)
	abroad := h.country == "" && s.weight[landmarks[key]] <= len(s.of[e.ID]) && s.homeNamed(s.mainRegion()).country != landmarks[key]
	if h.region == "" && (landmarks[key] == "" || abroad) {
		t.add(setInRegion, s.mainRegion())
	}
}

// namesakeOfCity is "Geneva, Ohio" for a town that has the name of a place that is known everywhere, and "" for any other.
func (s *setting) namesakeOfCity(e graph.ReadingEntity) string {
	key := names.Key(e.Name)
	if e.Type != graph.Place || wellKnown[key] == "" || regions[names.Key(wellKnown[key])] != "" {
		return ""
	}
	if h := s.statedHome(e.ID); h.region != "" && h.country != landmarks[names.Key(wellKnown[key])] {
		return e.Name + ", " + h.region
	}
	return ""
}

// dropStyle reads "the City of Lima" and "the State of Ohio" as the places. A state that a city is named like keeps the word.
func (b *body) dropStyle(text string) {
	if len(b.core) < 2 || !strings.Contains(text, " of ") || wellKnown[names.CoreKey(b.core)] != "" {
		return
	}
	rest := b.core[1:]
	key := names.CoreKey(rest)
	switch b.core[0] {
	case "city":
		if regions[key] == "" && !slices.ContainsFunc(rest, names.Body.Has) && (landmarks[key] != "" || len(rest) == 1 && !everydayWord(key)) || wellKnown[key] != "" {
			b.core = rest
		}
	case "state", "commonwealth", "province":
		if regions[key] != "" && wellKnown[key] != "" {
			b.core = append(slices.Clone(rest), "state")
		} else if regions[key] != "" {
			b.core = rest
		}
	}
}
