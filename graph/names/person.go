package names

import (
	"slices"
	"strings"
	"unicode"
)

// Sex is what a title or a given name suggests. It only ever tells relatives apart.
type Sex int8

// The values of Sex. The product of two is negative when they conflict.
const (
	Male   Sex = 1
	Female Sex = -1
)

// Person is a person's name taken apart.
type Person struct {
	// Name has no title, unless the name is nothing without it: "King Charles".
	Name string
	// Words are folded, without particles such as "al" or "van". Each initial is a word.
	Words []string
	// Generation is "jr", "sr", a Roman numeral or empty.
	Generation string
	// Own is the number of Words before "bin" or "ibn", after which they are the father's. It is 0 without one.
	Own int
	// Title is the last title that stood before the name, folded.
	Title string
}

// ParsePerson takes apart a clean name. A lone title gives no Words.
func ParsePerson(name string) Person {
	var person Person
	tokens := strings.Fields(name)
	for len(tokens) > 1 {
		last := Key(tokens[len(tokens)-1])
		if !lettersAfter.Has(last) || !Capitals(tokens[len(tokens)-1]) && last != "phd" {
			break
		}
		tokens = tokens[:len(tokens)-1]
	}
	shown := tokens
	for len(tokens) > 0 && isTitle(tokens) {
		all := Words(tokens[0])
		person.Title = all[len(all)-1]
		if shown = tokens[1:]; regnalTitle.Has(person.Title) && (len(shown) == 1 || len(shown) == 2 && isNumeral(shown[1])) {
			shown = tokens
		}
		tokens = tokens[1:]
	}
	person.Name = strings.TrimRight(strings.Join(shown, " "), ",")
	if n := len(tokens); n > 1 && (generation.Has(Key(tokens[n-1])) || isNumeral(tokens[n-1])) {
		person.Generation, tokens = generations.Replace(Key(tokens[n-1])), tokens[:n-1]
	}
	for i, token := range tokens {
		parts := Words(token)
		if len(parts) == 1 && i < len(tokens)-1 && Capitals(token) && (strings.Contains(token, ".") || len(parts[0]) == 2 && !Capitals(name)) {
			parts = strings.Split(parts[0], "")
		}
		for j, part := range parts {
			// Ben, Al and Ash are given names too, where they come first and stand free.
			given := i == 0 && len(parts) == 1 && len(tokens) > 1 && (part == "ben" || part == "al" || part == "ash") || len(part) == 1 && Capitals(token)
			if person.Own == 0 && slices.Contains([]string{"bin", "ibn", "bint", "binti"}, part) {
				person.Own = len(person.Words)
			}
			if given || !particle.Has(part) || i == len(tokens)-1 && j == len(parts)-1 {
				person.Words = append(person.Words, part)
			}
		}
	}
	return person
}

var generations = strings.NewReplacer("jnr", "jr", "junior", "jr", "snr", "sr", "senior", "sr")

func isNumeral(token string) bool { return token != "" && strings.Trim(token, "IVX") == "" }

// isTitle reports whether the first token is a title. A word such as King or Major is a name when it comes last.
func isTitle(tokens []string) bool {
	all := Words(tokens[0])
	if len(all) == 0 || !Title.HasAll(all) {
		return false
	}
	return len(tokens) > 1 || !titleAndName.Has(all[0]) || !strings.ContainsFunc(tokens[0], unicode.IsUpper)
}

// Key is the same for two ways of writing the same words.
func (p Person) Key() string { return strings.Join(p.Words, "") + p.Generation }

// Sex is what the title, or else the given name, suggests.
func (p Person) Sex() Sex {
	if sex := TitleSex(p.Title); sex != 0 || len(p.Words) < 2 {
		return sex
	}
	switch first := p.Words[0]; {
	case maleName.Has(first):
		return Male
	case femaleName.Has(first):
		return Female
	default:
		return givenNames[first].sex
	}
}

// TitleSex is what a folded title suggests.
func TitleSex(title string) Sex {
	switch {
	case maleTitle.Has(title):
		return Male
	case femaleTitle.Has(title):
		return Female
	}
	return 0
}

type givenName struct {
	sex Sex
	// formal lists the full names that it is, or is short for.
	formal   []string
	familiar bool
}

var givenNames = func() map[string]givenName {
	all := map[string]givenName{}
	for _, row := range rows("given.txt") {
		sex := map[string]Sex{"m": Male, "f": Female}[row[0][0]]
		for i, name := range slices.Concat(row[1], row[2]) {
			given, known := all[Key(name)]
			if !known {
				given.sex, given.familiar = sex, i >= len(row[1])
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
