package identity

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"hearsay/graph"
	"hearsay/graph/names"
)

// describeGeneric finds whose "Foreign Ministry" it is. One that has no country stays in its article.
func (s *setting) describeGeneric(e graph.ReadingEntity, b body) (t traits, travels bool) {
	if b.local {
		return t, false
	}
	owner := cmp.Or(b.owner, s.statedCountry(e.ID), s.inside[e.ID])
	if len(b.core) == 1 && !national(b.core[0]) || owner == "" && s.belongsToAnother(e.ID) {
		return t, false
	}
	if postedBodies.hasAny(b.core) {
		t.add(ownCountry, owner)
		if hosts := slices.DeleteFunc(slices.Clone(s.mainCountries()), func(country string) bool { return country == owner }); len(hosts) > 0 {
			t.add(setIn, hosts[0])
		}
		return t, t.has(ownCountry) && t.has(setIn)
	}
	if owner == "" {
		owner = s.likelyOwner(e.ID, b.core)
	}
	t.add(ownCountry, owner)
	ofOneState := owner == unitedStates && b.core[0] == "state"
	return t, owner != "" && !localBodies.hasAny(b.core) && !ofOneState
}

// likelyOwner is the country of a generic body that the text gives to none, or "" when in doubt.
func (s *setting) likelyOwner(entity string, core []string) string {
	key, party := strings.Join(core, ""), core[len(core)-1] == "party"
	for country, usual := range map[string]bool{
		unitedStates:  americanBodies[key] || slices.Contains(core, "department"),
		unitedKingdom: britishBodies[key],
	} {
		// No name is usual in both, so the map's order does not matter.
		if usual && (slices.Contains(s.mainCountries(), country) || (party || s.namesPartyOf(country)) && (s.weight[country] > 0 || len(s.ranked) == 0)) {
			return country
		}
	}
	if len(s.ranked) == 0 && (americanBodies[key] || slices.Contains(core, "department") || slices.Contains(core, "administration")) && slices.Contains(s.text, '$') {
		return unitedStates
	}
	if key == "congress" && s.weight[unitedStates] > 0 && !slices.ContainsFunc(s.ranked, func(country string) bool { return congresses[names.Key(country)] }) {
		return unitedStates
	}
	home, near := s.homeCountry(), ""
	if len(s.of[entity]) > 0 {
		near = s.countryOfParagraph(s.of[entity][0])
	}
	if home == "" && near == "" && len(s.ranked) > 0 && s.ranked[0] == unitedStates && s.namesPartyOf(unitedStates) {
		return unitedStates
	}
	if home != "" && near != "" && home != near {
		return ""
	}
	return cmp.Or(home, near)
}

// namesPartyOf holds for a story of American politics that is set abroad, unless it is plainly another country's.
func (s *setting) namesPartyOf(country string) bool {
	home := s.homeCountry()
	return country == unitedStates && americanBodies.hasAny(s.parties) && (home == "" || home == country)
}

// lesserOwner is a word before a body's name that shows it is not the nation's.
var lesserOwner = regexp.MustCompile(`\b(?:state|province|provincial|territory|county)(?:['’]s)? $`)

// belongsToAnother holds for "the Finance Committee of the Harbour Union", "the Union's Finance Committee",
// "the state's Supreme Court" and "Lima's Congress".
func (s *setting) belongsToAnother(entity string) bool {
	if len(s.of[entity]) == 0 {
		return false
	}
	i := s.of[entity][0]
	start := s.mentions[i].Start
	if (lesserOwner.MatchString(string(s.text[max(0, start-16):start])) || s.afterLesserPlace(i)) && names.Party(names.Key(s.entities[entity].Name)).Usual == nil {
		return true
	}
	joins := func(other int, gaps ...string) bool {
		gap, near := s.between(i, other)
		return near && s.mentions[other].Type == graph.Organization && slices.Contains(gaps, gap)
	}
	return joins(i+1, " of ", " of the ") || joins(i-1, "'s ", "’s ")
}

// afterLesserPlace holds when a town or a state is the owner of mention i.
func (s *setting) afterLesserPlace(i int) bool {
	gap, near := s.between(i, i-1)
	return near && possessive(gap) && s.mentions[i-1].Type == graph.Place && names.Place(names.Key(s.entities[s.mentions[i-1].Entity].Name)).Usual == nil
}
