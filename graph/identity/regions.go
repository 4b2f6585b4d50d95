package identity

import (
	"slices"
	"strings"

	"hearsay/graph"
	"hearsay/graph/names"
)

// regionOf is the name of the state or province that an entity is, or "".
func (s *setting) regionOf(entity string) string {
	e := s.entities[entity]
	e.Name = strings.TrimSuffix(e.Name, " State")
	if key := names.Key(e.Name); e.Type == graph.Place && (regions[key] != "" || key == "georgia" && s.country[entity] == "") {
		return names.TitleCase(e.Name)
	}
	return ""
}

// regionAround also knows the state of a large city.
func (s *setting) regionAround(entity string) string {
	if e := s.entities[entity]; e.Type == graph.Place && cityStates[names.Key(e.Name)] != "" {
		return cityStates[names.Key(e.Name)]
	}
	return s.regionOf(entity)
}

// findMainRegion is the state or province that the article names twice as often as any other, or "".
func (s *setting) findMainRegion() (main string) {
	most, next, counts := 0, 0, map[string]int{}
	for entity, mentions := range s.of {
		// A dateline says where the story was filed, and capitals share their names with states.
		if region := s.regionAround(entity); region != "" && region != "Washington" {
			counts[region] += len(mentions)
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

// describeRegion notes the state in "Salem, Oregon" or, for a little-known place, the one in whose news it is.
func (s *setting) describeRegion(e graph.ReadingEntity, t *traits) {
	key := names.Key(e.Name)
	if regions[key] != "" {
		return
	}
	if t.add(ownRegion, s.statedRegion(e.ID)); !t.has(ownRegion) && landmarks[key] == "" {
		t.add(setInRegion, s.mainRegion())
	}
}

// statedRegion goes by the first mention, as a later one may set a namesake against it.
func (s *setting) statedRegion(entity string) string {
	if mentions := s.of[entity]; len(mentions) > 0 && s.countryAfter(mentions[0]) != "" {
		after := s.mentions[mentions[0]+1].Entity
		if s.inside[entity] != "" { // two large cities are a list
			return s.regionOf(after)
		}
		return s.regionAround(after)
	}
	return ""
}

// namesakeOfCity is "Geneva, Ohio" for a town that has the name of a place that is known everywhere, and "" for any other.
func (s *setting) namesakeOfCity(e graph.ReadingEntity) string {
	key := names.Key(e.Name)
	if e.Type != graph.Place || wellKnown[key] == "" || regions[names.Key(wellKnown[key])] != "" {
		return ""
	}
	if region := s.statedRegion(e.ID); region != "" && regions[names.Key(region)] != landmarks[names.Key(wellKnown[key])] {
		return e.Name + ", " + region
	}
	return ""
}

// inOtherRegions tells two towns, counties or streets of one name in one country.
func inOtherRegions(a, b *cluster) bool {
	x, y := &a.traits, &b.traits
	if x.has(ownRegion) && y.has(ownRegion) {
		return !x.shares(ownRegion, y)
	}
	core, famous := a.profiles[0].core, max(a.size, b.size) >= wellAttested
	last := core[len(core)-1]
	// A town that one article gives a state is the much-named one only if that is in the state's news.
	if x.has(ownRegion) && a.size == 1 || y.has(ownRegion) && b.size == 1 {
		famous = famous && landmarks[a.profiles[0].key] != ""
	}
	if !x.inARegion() || !y.inARegion() {
		town := (x.has(ownRegion) || y.has(ownRegion)) && x.has(setIn) && y.has(setIn) && landmarks[a.profiles[0].key] == ""
		return !famous && (town || (streetWords[last] || countyWords[last]) && x.inARegion() != y.inARegion())
	}
	// One state's news may well name a town in another, but seldom a county or a street without saying so.
	return !x.sharesRegion(y) && (countyWords[last] || streetWords[last] || (x.has(ownRegion) || y.has(ownRegion)) && !famous)
}

// otherTown holds for a stray use of a town's name where such names recur, when it is in no country's news, or in the news of none of the town's.
func otherTown(stray, town *cluster) bool {
	unlisted := func(p *Profile) bool {
		return p.mayBeATown() && p.listed == nil && p.known == "" && landmarks[p.key] == ""
	}
	if !unlisted(stray.profiles[0]) || !unlisted(town.profiles[0]) || stray.size > town.size ||
		!slices.ContainsFunc(slices.Concat(town.traits[ownCountry], town.traits[setIn]), func(country string) bool { return sharedTowns[names.Key(country)] }) {
		return false
	}
	if !stray.traits.placed() {
		return town.size < renown
	}
	return stray.traits.farApart(&town.traits) && len(town.traits[setIn]) <= fewCountries
}

func (t *traits) inARegion() bool { return t.has(ownRegion) || t.has(setInRegion) }

// mayBeATown holds for a short name that is not a sea's.
func (n *naming) mayBeATown() bool { return len(n.core) < 3 && !seaWords.hasAny(n.core) }

func (t *traits) sharesRegion(other *traits) bool {
	kinds := []trait{ownRegion, setInRegion}
	return slices.ContainsFunc(kinds, func(mine trait) bool {
		return slices.ContainsFunc(kinds, func(theirs trait) bool { return shared(t[mine], other[theirs]) != "" })
	})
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
		if landmarks[key] != "" && (regions[key] == "" || wellKnown[key] != "") {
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
