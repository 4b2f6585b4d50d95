package identity

import (
	"regexp"
	"slices"
	"strings"

	"hearsay/graph"
	"hearsay/graph/names"
)

// iberianEnding hints at Spanish or Portuguese, whose speakers bear two surnames and often use one.
var iberianEnding = regexp.MustCompile(`(?:[aoz]|[aeo]s)$`)

// peopleProofs say what the context must add for each difference between two names. One that is not here rules a join out.
var peopleProofs = []struct {
	by    names.Difference
	needs proof
	short bool
}{
	{names.BySpacing | names.ByScript | names.BySpelling | names.ByNickname, notFarApart, false},
	{names.ByMiddleInitial | names.ByNoMiddleName, notFarApart, true},
	{names.ByOrder, sameCountry, false},
	{names.ByNoSecondSurname, sameCountry, true},
	{names.ByFirstInitial | names.ByNoSurname, commonTie, true},
	{names.BySound | names.ByMisprint, samePost, false},
	{names.ByNoFirstName, analystsWord, true}, // a son's name may hold all of his father's
	{names.BySuffix | names.ByKnownNames, analystsWord, false},
}

// twoDifferences holds for Robert M. Hale and Bob Hale. In two articles they are too often two people, though an analyst may well write one for the other.
func twoDifferences(full, short *naming) bool {
	if full.kind != graph.Person || short.kind != graph.Person || slices.Contains(full.aliases, short.key) || slices.Contains(short.aliases, full.key) {
		return false
	}
	by := names.ComparePeople(full.person, short.person).By
	return by.Has(names.ByNickname) && by.Has(names.ByNoMiddleName)
}

func comparePeople(full, short *naming) likeness {
	if short.bare || full.bare {
		return likeness{}
	}
	if slices.Contains(full.aliases, short.key) || slices.Contains(short.aliases, full.key) {
		found := likeness{reason: "an article uses both names for one person", needs: notFarApart, short: full.length() > short.length()}
		// Many others really bear the common name that one man went by.
		if !found.short && (manyBear(full.person.Words) || manyBear(short.person.Words)) && !names.ComparePeople(full.person, short.person).Related() {
			found.needs = commonTie
		}
		return found
	}
	c := names.ComparePeople(full.person, short.person)
	found, rest := likeness{reason: "the same name", needs: notFarApart}, c.By
	for _, row := range peopleProofs {
		if rest.Has(row.by) {
			found = likeness{"names that differ by " + c.By.String(), max(found.needs, row.needs), found.short || row.short}
		}
		rest &^= row.by
	}
	a, b := full.person.Parts(), short.person.Parts()
	switch {
	case rest != 0 || len(b) < 2 || c.Loose > 1 || c.Loose > 0 && c.By >= names.ByFirstInitial && !c.By.Has(names.ByKnownNames):
		return likeness{}
	case c.By == names.ByNoFirstName && !strings.Contains(short.text, " "):
		return likeness{"a double surname alone", sameCountry, true}
	case c.By.Has(names.ByNickname) && c.Loose > 0 && a[len(a)-1] != b[len(b)-1]:
		found.needs = analystsWord // Bob Hale and Robert Hall have no word in common
	case c.By.Has(names.ByNoSecondSurname) && c.By.Has(names.ByNoMiddleName):
		found.needs = max(found.needs, commonTie) // just those words tell Luis Pablo Ortega Vidal from his father, Luis Ortega
	case c.By.Has(names.ByOrder) && (len(a) > len(b) && !names.EndsInPatronymic(full.text) || slices.ContainsFunc(short.person.Words, func(word string) bool { return len(word) == 1 })):
		found.needs = max(found.needs, commonTie) // Clay Henry is not Henry Clay Ortega
	case c.By.Has(names.ByNoSecondSurname) && !iberianEnding.MatchString(a[len(a)-1]) && !iberianEnding.MatchString(b[len(b)-1]):
		found.needs = max(found.needs, commonTie) // Henry Clay is not Henry Clay Hale
	case c.By.Has(names.BySpelling) && !c.By.Has(names.ByScript) && !slices.Contains(a, b[len(b)-1]):
		found.needs = max(found.needs, moreThanCountry) // Holt and Hult may be one name in two spellings, or two names
	}
	if commonName(short.person.Words) && !c.By.Within(names.BySpacing) {
		found.needs = max(found.needs, commonTie)
	}
	return found
}
