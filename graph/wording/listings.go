package wording

import (
	"strings"

	"hearsay/graph"
	"hearsay/graph/internal/english"
)

// Listings says which lists an entity is on, and which records it may be. A possible match never reads as a finding.
func Listings(entity graph.Entity) string {
	var sentences []string
	for _, record := range entity.Records {
		var facts []string
		for _, known := range [][2]string{{graph.BirthDateAttribute, "born"}, {graph.CountryAttribute, "country"}, {graph.ProgrammeAttribute, "programme"}} {
			if values := record.Attributes[known[0]]; len(values) > 0 {
				facts = append(facts, known[1]+" "+strings.Join(values, ", "))
			}
		}
		sentences = append(sentences, "On the list “"+record.List+"” as “"+record.Name+"”"+pick(facts == nil, "", " ("+strings.Join(facts, "; ")+")")+".")
	}
	if possible := PossibleMatches(entity); possible != "" {
		sentences = append(sentences, possible)
	}
	return strings.Join(sentences, " ")
}

// PossibleMatches names the records that an entity may be, or is empty.
func PossibleMatches(entity graph.Entity) string {
	var matches []string
	for _, match := range entity.Matches {
		matches = append(matches, "“"+match.Name+"” on the list “"+match.List+"”")
	}
	if matches == nil {
		return ""
	}
	return "Possible match, not confirmed, and perhaps only a namesake: " + english.List(matches, "other") + "."
}
