package names

import (
	"cmp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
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
	// Called is the nickname that the name holds in quotes or brackets, as a Key.
	Called string

	// parts are the words as they are compared: in Latin letters, with compounds such as "Abd al-Karim" joined.
	parts []word
}

// ParsePerson takes apart a clean name. A lone title gives no Words. "RUIZ, Ana" and
// "Drevin Oleg Pavlovich" give their Words with the family name last.
func ParsePerson(name string) Person {
	var person Person
	tokens := givenNameFirst(withoutLetters(strings.Fields(name)))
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
	if n := len(tokens); n > 1 && isGeneration(tokens[n-1]) {
		person.Generation, tokens = generations.Replace(Key(tokens[n-1])), tokens[:n-1]
	}
	tokens, person.Called = cutNickname(tokens)
	person.readWords(patronymicSecond(capitalsLast(tokens)), Capitals(name))
	return person
}

// readWords folds the tokens, and sets each particle aside as the prefix of the word that follows it.
func (p *Person) readWords(tokens []string, capitals bool) {
	prefix := ""
	for i, token := range tokens {
		pieces := Words(token)
		if len(pieces) == 1 && i < len(tokens)-1 && Capitals(token) && (strings.Contains(token, ".") || len(pieces[0]) == 2 && !capitals && !nameInCapitals(pieces[0])) {
			pieces = strings.Split(pieces[0], "")
		}
		for j, piece := range pieces {
			// Ben, Al and Ash are given names too, where they come first and stand free.
			given := i == 0 && len(pieces) == 1 && len(tokens) > 1 && (piece == "ben" || piece == "al" || piece == "ash") || len(piece) == 1 && Capitals(token)
			latin := cmp.Or(arabicParticles[piece], Latin(piece))
			if p.Own == 0 && sonOf(latin) {
				p.Own = len(p.Words)
			}
			if !given && particle.Has(latin) && !ideographic(piece) && (i < len(tokens)-1 || j < len(pieces)-1) {
				prefix += latin
				continue
			}
			p.Words, p.parts, prefix = append(p.Words, piece), appendPart(p.parts, prefix, piece), ""
		}
	}
}

// nameInCapitals tells the family name in "LI Wei" and the particle in "Samir AL Haddad" from the initials in "JK Hale".
func nameInCapitals(word string) bool { return (FamilyNameFirst | particle).Has(word) }

func sonOf(word string) bool {
	return word == "bin" || word == "ibn" || word == "bint" || word == "binti"
}

// withoutLetters drops degrees and honours: "MP", "PhD".
func withoutLetters(tokens []string) []string {
	for len(tokens) > 1 {
		last := Key(tokens[len(tokens)-1])
		if !lettersAfter.Has(last) || !Capitals(tokens[len(tokens)-1]) && last != "phd" && last != "esq" {
			break
		}
		tokens = tokens[:len(tokens)-1]
	}
	return tokens
}

// givenNameFirst turns "RUIZ, Ana" round. The comma in "Tom Hale, Jr." is left alone.
func givenNameFirst(tokens []string) []string {
	end := len(tokens)
	if end > 1 && isGeneration(tokens[end-1]) {
		end--
	}
	comma := slices.IndexFunc(tokens[:max(end-1, 0)], func(token string) bool { return strings.HasSuffix(token, ",") })
	if comma < 0 {
		return tokens
	}
	turned := slices.Concat(tokens[comma+1:end], tokens[:comma+1], tokens[end:])
	mixed := !Capitals(strings.Join(tokens, ""))
	for i, token := range turned {
		if turned[i] = strings.TrimRight(token, ","); mixed && i >= end-comma-1 && Capitals(token) && !isNumeral(turned[i]) {
			turned[i] = TitleCase(turned[i])
		}
	}
	return turned
}

// capitalsLast turns "DRESK Karl" round, where capitals mark the family name. One that usually comes first stays there.
func capitalsLast(tokens []string) []string {
	if len(tokens) < 2 || len(tokens[0]) < 4 || !Capitals(tokens[0]) || strings.Contains(tokens[0], ".") || slices.ContainsFunc(tokens[1:], Capitals) {
		return tokens
	}
	if first := Key(tokens[0]); FamilyNameFirst.Has(first) || GivenName(first) {
		return tokens
	}
	return slices.Concat(tokens[1:], tokens[:1])
}

// cutNickname takes out what stands in quotes or brackets inside a name: Juan "Tony" Ruiz.
func cutNickname(tokens []string) (rest []string, nickname string) {
	start := slices.IndexFunc(tokens, func(token string) bool { return strings.IndexAny(token, `"“‘'(`) == 0 })
	for end := start; start > 0 && end < len(tokens)-1; end++ {
		if last, _ := utf8.DecodeLastRuneInString(tokens[end]); strings.ContainsRune(`"”’')`, last) {
			return slices.Concat(tokens[:start], tokens[end+1:]), Key(strings.Join(tokens[start:end+1], " "))
		}
	}
	return tokens, ""
}

func isGeneration(token string) bool { return generation.Has(Key(token)) || isNumeral(token) }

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

// Parts are the words that ComparePeople compares: in Latin letters, and with a compound such as "Abd al-Karim" as one.
func (p Person) Parts() []string { return texts(p.parts) }

// Sex is what the title, or else the given name, suggests.
func (p Person) Sex() Sex {
	if sex := TitleSex(p.Title); sex != 0 || len(p.Words) < 2 {
		return sex
	}
	return sexOf(p.Words[0])
}

// OfFamily reports whether a Key is the plural of a full name's surname: "kesslers", "ruizes".
func (p Person) OfFamily(key string) bool {
	n := len(p.Words)
	return n > 1 && (key == p.Words[n-1]+"s" || key == p.Words[n-1]+"es")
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
