// Package namescore says how likely it is that someone in the news is the party on a list, and why.
// Package names finds how two names differ; this one puts a price on each difference.
package namescore

import (
	"fmt"
	"math"
	"slices"

	"hearsay/graph"
	"hearsay/graph/names"
)

// Threshold is the least score worth showing. No score proves a match: namesakes score as high as any.
const Threshold = 0.7

// mostNames bounds the aliases of one party that are compared.
const mostNames = 200

// Party is a person or an organization, as a list or the articles know it. Only Names is needed.
type Party struct {
	// Type is empty when it is not known.
	Type graph.EntityType
	// Names are its name, then its aliases, in any script.
	Names      []string
	BirthYears []int
	// Countries are names or nationality words in English, or ISO 3166 codes.
	Countries []string
}

// Match is the verdict on two parties.
type Match struct {
	// Score runs from 0 to 1, in hundredths.
	Score float64
	// Name is the name in the news that came closest, and Listed the one on the list.
	Name, Listed string
	// Reason is a phrase for the analyst. It is empty when no names are related.
	Reason string
}

// Score compares a party in the news with one on a list.
func Score(news, listed Party) Match { return Weigh(Prepare(news).Compare(listed), news, listed) }

// Sought is a party in the news whose names are parsed only once, however many records it is compared with.
type Sought struct {
	kind   graph.EntityType
	names  []string
	parsed map[graph.EntityType][]parsed
}

// Prepare takes a party's names and type.
func Prepare(news Party) Sought {
	return Sought{news.Type, alternatives(news.Names), map[graph.EntityType][]parsed{}}
}

// Compare scores the names alone.
func (s Sought) Compare(listed Party) Match {
	others := alternatives(listed.Names)
	best := cutShort(s.names, others)
	for _, kind := range kindsToTry(s.kind, listed.Type) {
		if match := s.closest(kind, others); match.Score > best.Score {
			best = match
		}
	}
	return best
}

// InReach reports whether some clues could lift what Compare gave to the Threshold.
func (m Match) InReach() bool { return hundredths(m.Score+sameYearGain+sameCountryGain) >= Threshold }

// Weigh adds the clues of type, birth year and country to what Compare gave.
func Weigh(match Match, news, listed Party) Match {
	if match.Score == 0 {
		return Match{}
	}
	for _, c := range []clue{types(news, listed), birthYears(news, listed), countries(news, listed)} {
		if c.reason != "" {
			match.Score, match.Reason = match.Score+c.weight, match.Reason+"; "+c.reason
		}
	}
	match.Score = hundredths(match.Score)
	return match
}

func hundredths(score float64) float64 { return math.Round(100*min(max(score, 0), 1)) / 100 }

// kindsToTry trusts the list's type before the reader's.
func kindsToTry(news, listed graph.EntityType) []graph.EntityType {
	switch {
	case listed != "":
		return []graph.EntityType{listed}
	case news != "":
		return []graph.EntityType{news}
	}
	return []graph.EntityType{graph.Person, graph.Organization}
}

func (s Sought) closest(kind graph.EntityType, listed []string) (best Match) {
	if s.parsed[kind] == nil {
		s.parsed[kind] = parseAll(kind, s.names)
	}
	others := parseAll(kind, listed)
	for i, a := range s.parsed[kind] {
		for j, b := range others {
			c, score := a.compare(b)
			// The news calls many a person by a surname alone, and a list gives many a nickname.
			if kind == graph.Person && c.Agreed < 2 && (i > 0 || j > 0) {
				score -= loneAliasCost
			}
			if score *= nameAlone; c.Related() && score > best.Score {
				best = Match{score, s.names[i], listed[j], reason(c, s.names[i], listed[j], j > 0)}
			}
		}
	}
	return best
}

func reason(c names.Comparison, name, listed string, alias bool) string {
	other := fmt.Sprintf("“%s”", listed)
	if alias {
		other = "the listed alias " + other
	}
	if c.By == 0 {
		return fmt.Sprintf("“%s” is the same name as %s", name, other)
	}
	return fmt.Sprintf("“%s” resembles %s (%s)", name, other, c.By)
}

// parsed is a name of either kind.
type parsed struct {
	person       *names.Person
	organization names.Organization
}

func parseAll(kind graph.EntityType, texts []string) (all []parsed) {
	for _, text := range texts {
		if kind == graph.Person {
			all = append(all, parsed{person: new(names.ParsePerson(names.Clean(text)))})
		} else {
			all = append(all, parsed{organization: names.ParseOrganization(names.Clean(text))})
		}
	}
	return all
}

func (a parsed) compare(b parsed) (names.Comparison, float64) {
	if a.person != nil {
		c := names.ComparePeople(*a.person, *b.person)
		return c, 1 - costForPeople(c, *a.person, *b.person)
	}
	c := names.CompareOrganizations(a.organization, b.organization)
	shorter := slices.MinFunc([][]string{a.organization.Core, b.organization.Core}, func(x, y []string) int { return len(x) - len(y) })
	return c, 1 - costForOrganizations(c, shorter)
}
