package identity

import (
	"regexp"
	"slices"
	"strings"

	"hearsay/graph"
	"hearsay/graph/names"
)

// oneOfMany holds for a body that every county, district or agency has: "Sheriff's Office", "U.S. District Court".
func oneOfMany(core []string) bool {
	if len(core) == 2 && (core[1] == "department" || core[1] == "ministry") && countryOf(core[:1]) != "" {
		return true
	}
	var rest strings.Builder
	for _, word := range core {
		if word = strings.TrimSuffix(word, "s"); !localFillers[word] {
			rest.WriteString(word)
		}
	}
	return manyBodies[rest.String()]
}

// placeholder is what a court paper calls a body that it does not name: "Company A", "Bank-1".
var placeholder = regexp.MustCompile(`^(?:\p{Lu}\p{Ll}+ )?(?:Company|Corporation|Firm|Bank|Entity|Institution|Fund|Subsidiary|Organization|Business|Contractor|Agency|Precinct)[ -]#?(?:\p{Lu}|\d\d?)$`)

// nameWithSeat completes such a name from the place beside it, or is "": "District Court" in "the District Court in Lima".
func (s *setting) nameWithSeat(e graph.ReadingEntity) string {
	if e.Type == graph.Person || !e.Type.Named() || !oneOfMany(names.Core(e.Name)) {
		return ""
	}
	for _, i := range s.firstMentions(e.ID) {
		if gap, place := s.placeBeside(i, i-1); place != "" && (gap == " " || possessive(gap)) {
			return place + " " + e.Name
		}
		if gap, place := s.placeBeside(i, i+1); place != "" && slices.Contains([]string{" in ", " in the ", " for ", " for the ", " of ", " of the "}, gap) {
			return e.Name + gap + place
		}
	}
	return ""
}

// placeBeside gives the name of the place, smaller than a state, that mention other names, and the text between it and mention i.
func (s *setting) placeBeside(i, other int) (gap, place string) {
	gap, near := s.between(i, other)
	if !near {
		return "", ""
	}
	m := s.mentions[other]
	if e := s.entities[m.Entity]; m.Kind == graph.NameMention && e.Type == graph.Place && s.country[e.ID] == "" &&
		!s.isRegion(e) && !parseBody(e.Type, e.Name).generic {
		place = e.Name
	}
	return gap, place
}

// joinFormerUses keeps whole an entity that a decision points at, though today's rules leave each of its uses in its article.
func (c clustering) joinFormerUses() {
	former := map[string]int{}
	for i, p := range c.profiles {
		if p.formerlyShared() {
			former[p.key] = i
		}
	}
	for i, p := range c.profiles {
		if first, decided := former[p.key]; decided && p.local {
			c.partition.Join(Join{A: first, B: i, Score: 1, Reason: "one entity when the analyst made a decision about it"})
		}
	}
}

// formerlyShared holds for the name that earlier rules gave a local body in any article. One that the analyst types has no context.
func (p *Profile) formerlyShared() bool {
	return p.local && p.Name.Scope == "" && len(p.Name.Context) > 0
}
