package resolve

import (
	"slices"

	"hearsay/graph"
	"hearsay/graph/names"
)

// shortening is a name whose words are a run of a fuller name's.
type shortening struct {
	full, short *form
	// before and after are the words left out.
	before, after []string
	// follows is set when the article gives the fuller name first, a headline aside.
	follows bool
}

// shortens reports whether short is a way to write full with words left out.
func (a *article) shortens(full, short *form) bool {
	if len(short.core) >= len(full.core) || full.kind != short.kind {
		return false
	}
	inBody := slices.IndexFunc(short.mentions, func(m *mention) bool { return m.Start > a.headline })
	s := shortening{full: full, short: short, follows: inBody < 0 || short.mentions[inBody].index > full.first()}
	for at := 0; at+len(short.core) <= len(full.core); at++ {
		s.before, s.after = full.core[:at], full.core[at+len(short.core):]
		switch {
		case !slices.EqualFunc(full.core[at:at+len(short.core)], short.core, sameWord):
		case full.kind == graph.Place:
			return s.ofPlace()
		case (names.Body | names.Unit | names.Trade | names.Field).HasAll(short.core):
			return s.toCommonWords(a.onlyCountryBefore(short.first()))
		default:
			return s.toOwnWords()
		}
	}
	return s.follows && full.kind == graph.Organization && dropsMiddle(full.core, short.core)
}

// otherThanTheCity are the names by which a city's old centre, or a state, differs from the city.
var otherThanTheCity = []string{"citylondon", "statenewyork", "statewashington", "statemexico", "statesaopaulo", "stateriojaneiro"}

// ofPlace holds for "Helmand province" and "the City of Lima", and for a site called by its town once it has been named.
// A state is not the town or court district that is named after it.
func (s shortening) ofPlace() bool {
	styled := slices.Equal(s.before, []string{"state"}) && len(s.after) == 0
	if names.IsState(s.short.key) && !styled || slices.Contains(otherThanTheCity, names.CoreKey(s.full.core)) && names.Capitalized(s.full.clean) {
		return false
	}
	dropped := slices.Concat(s.before, s.after)
	if len(dropped) < 3 && len(s.before) < 2 && names.KindOfPlace.HasAll(dropped) {
		return !slices.Contains(s.after, "state") && names.Capitalized(s.short.clean)
	}
	return s.follows && len(s.before) == 0 && len(s.after) > 1 && names.Site.Has(s.after[len(s.after)-1]) && !slices.Contains(s.after, "airport")
}

// toCommonWords holds for "the Commission", once the article has said which.
// home is the one country that the article has named by the time it gives the short name.
func (s shortening) toCommonWords(home *names.Listed) bool {
	core := s.short.core
	switch {
	case ofCountry(slices.Concat(s.before, s.after), s.short):
		return s.follows || len(s.after) == 0 && home != nil && home == countryNamed(s.before)
	case len(core) > 1:
		return len(s.before) == 1 && len(s.before[0]) < 4 && len(s.after) == 0
	case len(s.before) == 0:
		return s.follows && s.preposition() || core[0] == "house" && slices.Equal(s.after, []string{"representatives"})
	}
	return s.follows && len(s.after) == 0 && !names.Organ.Has(core[0]) && heads(s.full, core[0])
}

var financeArms = []string{"capital", "securities", "investments", "insurance", "financial"}

// toOwnWords holds for "Norvik", from "Norvik Shipping" but not from "Norvik Foundation".
func (s shortening) toOwnWords() bool {
	core := s.short.core
	switch {
	case len(s.before) == 0 && !s.follows && len(s.short.mentions) > len(s.full.mentions) && slices.Contains(financeArms, s.after[0]):
		return false // a story of Norvik comes to Norvik Capital
	case len(s.before) == 0 && names.Trade.HasAll(s.after), len(s.before) == 0 && len(s.after) == 1 && names.PoliceForce(s.full.core):
		return true
	case names.Acronym(s.short.clean) || slices.ContainsFunc(s.after, (names.Unit|names.Body).Has):
		return false
	case len(s.before) == 0:
		return s.follows && (ofCountry(s.after, s.short) || len(core) == 1 && len(s.after) < 4 || len(s.after) == 1 && !s.preposition())
	case ofCountry(s.before, s.short):
		return names.Trade.HasAll(s.after)
	case len(s.after) > 0:
		return s.follows && len(core) == 1 && ofCountry(s.after, s.short)
	}
	return !slices.Contains([]string{"north", "south", "east", "west", "new"}, s.before[len(s.before)-1]) &&
		(s.follows || len(core) > 2 || len(s.before) == 1 && s.before[0] == "house")
}

// preposition reports whether a word such as "of" comes after the short name's words in the full one.
func (s shortening) preposition() bool {
	words := names.Words(s.full.clean)
	at := slices.Index(words, s.short.core[len(s.short.core)-1])
	return at >= 0 && at+1 < len(words) && names.Joiner.Has(words[at+1])
}

func sameWord(a, b string) bool {
	return a == b || len(a) > 6 && names.Alike(a, b) && names.Sound(a) == names.Sound(b)
}

// dropsMiddle holds for "Norvik Bank" and "Norvik Mutual Bank".
func dropsMiddle(full, short []string) bool {
	return len(short) == 2 && len(full) == 3 && full[0] == short[0] && full[2] == short[1] &&
		!(names.Body | names.Field | names.Unit).Has(full[0]) && !known(names.Place(full[0])) && !known(names.Nationality(full[0]))
}

// heads reports whether a word says what the body is. In "Friends of the Court", Court does not.
func heads(full *form, word string) bool {
	words := names.Words(full.clean)
	at := slices.Index(words, word)
	return !slices.ContainsFunc(words[:max(at, 0)], func(before string) bool { return before != "and" && names.Joiner.Has(before) })
}

// ofCountry reports whether the words name a country that can be the short form's own.
func ofCountry(words []string, short *form) bool {
	country := countryNamed(words)
	return country != nil && country.Country && (short.owner == nil || short.owner.listed == country)
}

func countryNamed(words []string) *names.Listed {
	return names.PlaceOrNationality(names.CoreKey(words))
}

// onlyCountryBefore gives nil if the article names none before a mention, or several.
func (a *article) onlyCountryBefore(index int) (only *names.Listed) {
	for _, m := range a.mentions[:min(index, nearbyMentions)] {
		if m.isCountry() && only != nil && only != m.referent.listed {
			return nil
		} else if m.isCountry() {
			only = m.referent.listed
		}
	}
	return only
}
