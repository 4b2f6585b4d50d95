package namescore

import (
	"slices"

	"hearsay/graph/names"
)

const (
	// nameAlone is the score of equal names, which leaves room for a birth year or a country to rank a match higher.
	nameAlone     = 0.95
	loneAliasCost = 0.2
)

// A pair passes the Threshold while its costs add up to about a quarter.
var costs = []struct {
	by                   names.Difference
	person, organization float64
}{
	{names.BySpacing, 0.01, 0.02},
	{names.ByScript, 0.02, 0.02},
	{names.BySpelling, 0.04, 0.08},
	{names.ByLegalForm, 0, 0.03},
	{names.ByAbbreviation, 0, 0.04},
	{names.ByMiddleInitial, 0.06, 0},
	{names.ByNickname, 0.1, 0},
	{names.ByNoMiddleName, 0.1, 0},
	{names.ByOrder, 0.03, 0.1},
	{names.ByPlural, 0, 0.08},
	{names.ByNoSecondSurname, 0.13, 0},
	{names.ByFirstInitial, 0.3, 0},
	{names.ByNoSurname, 0.4, 0},
	{names.ByNoFirstName, 0.35, 0},
	{names.ByOtherLegalForm, 0, 0.28},
	{names.ByAcronym, 0, 0.25},
	{names.ByOneWord, 0.55, 0},
	{names.BySuffix, 0.2, 0},
	{names.ByAnyLetter, 0.04, 0.02},
	{names.ByKnownNames, 0.25, 0.25},
}

// rareSurname holds for one that says enough with only an initial before it.
func rareSurname(word string) bool {
	return len(word) > 6 && !names.CommonSurname.Has(word) && !names.GivenName(word)
}

func costForPeople(c names.Comparison, a, b names.Person) float64 {
	cost := looseCost(c)
	if c.By.Has(names.ByFirstInitial) && rareSurname(a.Words[len(a.Words)-1]) && rareSurname(b.Words[len(b.Words)-1]) {
		cost -= 0.1
	}
	for _, row := range costs {
		if c.By.Has(row.by) {
			cost += row.person
		}
	}
	if c.Agreed == 1 && !c.By.Has(names.ByOneWord|names.ByFirstInitial) { // two single names
		cost += 0.18
		if c.Shortest > 9 {
			cost -= 0.08
		}
	}
	// The more words agree, the less chance explains it.
	if c.Agreed > 2 {
		cost *= 0.7
	}
	return cost + 0.03*float64(max(len(c.Dropped)-1, 0))
}

// looseCost prices the words that only nearly agree. One letter tells more in a short word.
func looseCost(c names.Comparison) float64 {
	each := 0.08
	if c.By.Has(names.ByMisprint) && !c.By.Has(names.BySound) {
		each = 0.15
	}
	if c.Shortest < 6 {
		each += 0.06
	}
	return each * float64(c.Loose)
}

func costForOrganizations(c names.Comparison, shorter []string) float64 {
	cost := looseCost(c)
	for _, row := range costs {
		if c.By.Has(row.by) {
			cost += row.organization
		}
	}
	own := slices.DeleteFunc(slices.Clone(shorter), commonWord)
	// Brands are coined, so those of one word are often a letter apart.
	if c.Loose > 0 && len(own) < 2 && !c.By.Has(names.ByScript) && c.Shortest < 9 {
		cost += 0.08
	}
	if c.By.Has(names.ByAcronym) && len(shorter[0]) < 3 || c.By.Has(names.ByFewerWords) && len(own) == 0 {
		cost += 0.2
	}
	for _, word := range c.Dropped {
		cost += droppedCost(word, c.Agreed)
	}
	return cost
}

// droppedCost prices a word that only one name has. Any but an idle one may mark a parent, a unit or a sister.
func droppedCost(word string, agreed int) float64 {
	switch {
	case names.Idle.Has(word), names.LegalForm.Has(word):
		return 0.15
	case names.Number(word):
		return 0.5
	case names.Trade.Has(word) && agreed > 1:
		return 0.22
	}
	return 0.35
}

// commonWord holds for a word that says what an organization does, and not which one it is.
func commonWord(word string) bool {
	return (names.Trade | names.Unit | names.Body | names.Field | names.Idle | names.Joiner).Has(word)
}
