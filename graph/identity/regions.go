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
	if key := names.Key(e.Name); e.Type == graph.Place && (regions[key] != "" || key == "georgia" && s.country[entity] == "") {
		return names.TitleCase(e.Name)
	}
	return ""
}

// findMainRegion is the state or province that the article names twice as often as any other, or "".
func (s *setting) findMainRegion() (main string) {
	most, next := 0, 0
	for entity, mentions := range s.of {
		// A dateline says where the story was filed, and capitals share their names with states.
		region := s.regionOf(entity)
		if region == "" || region == "Washington" {
			continue
		}
		if len(mentions) > most {
			main, most, next = region, len(mentions), most
		} else {
			next = max(next, len(mentions))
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
		return s.regionOf(s.mentions[mentions[0]+1].Entity)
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
	if !x.inARegion() || !y.inARegion() {
		town := (x.has(ownRegion) || y.has(ownRegion)) && x.has(setIn) && y.has(setIn) && landmarks[a.profiles[0].key] == ""
		return !famous && (town || streetWords[last] && x.inARegion() != y.inARegion())
	}
	// One state's news may well name a town in another, but seldom a county or a street without saying so.
	return !x.sharesRegion(y) && (countyWords[last] || streetWords[last] || (x.has(ownRegion) || y.has(ownRegion)) && !famous)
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
