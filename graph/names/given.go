package names

import "slices"

type givenName struct {
	sex Sex
	// formal lists the full names that it is, or is short for.
	formal   []string
	familiar bool
	// spellings has the Sound of each of its spellings.
	spellings map[string]bool
}

var givenNames = func() map[string]givenName {
	all := map[string]givenName{}
	for _, row := range rows("given.txt") {
		sex := map[string]Sex{"m": Male, "f": Female}[row[0][0]]
		spellings := map[string]bool{}
		for _, name := range row[1] {
			spellings[Sound(Key(name))] = true
		}
		for i, name := range slices.Concat(row[1], row[2]) {
			given, known := all[Key(name)]
			if !known {
				given.sex, given.familiar = sex, i >= len(row[1])
				if !given.familiar {
					given.spellings = spellings
				}
			} else if given.sex != sex {
				given.sex = 0
			}
			given.formal = append(given.formal, Key(row[1][0]))
			all[Key(name)] = given
		}
	}
	return all
}()

// Formal lists the given names that a folded word is, or is short for: "ted" gives "edward" and "theodore".
func Formal(word string) []string {
	if given, known := givenNames[word]; known {
		return given.formal
	}
	return []string{word}
}

// Nickname reports whether two folded words are forms of one given name.
func Nickname(a, b string) bool {
	return slices.ContainsFunc(givenNames[a].formal, func(formal string) bool { return slices.Contains(givenNames[b].formal, formal) })
}

// Initial reports whether one folded word is the other's initial.
func Initial(a, b string) bool { return (len(a) == 1 || len(b) == 1) && a[0] == b[0] }

// GivenName reports whether a folded word is a common given name.
func GivenName(word string) bool {
	_, known := givenNames[word]
	return known || (maleName | femaleName).Has(word)
}

// respeltGivenName reports whether two words are spellings of one listed name, neither of them a familiar form.
func respeltGivenName(a, b string) bool {
	return Nickname(a, b) && !givenNames[a].familiar && !givenNames[b].familiar
}

// sexOf is what a folded given name suggests.
func sexOf(given string) Sex {
	switch {
	case maleName.Has(given):
		return Male
	case femaleName.Has(given):
		return Female
	}
	return givenNames[given].sex
}
