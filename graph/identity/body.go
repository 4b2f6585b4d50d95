package identity

import (
	"regexp"
	"slices"
	"strings"

	"hearsay/graph"
	"hearsay/graph/names"
)

// body is the name of an organization or a place, taken apart.
type body struct {
	parsed names.Organization
	core   []string
	// key is the same for equal names, and stem for those that differ only in an ending such as "Airlines".
	key, stem string
	listed    *names.Listed
	// known is the usual name of a thing that is known everywhere.
	known string
	// generic marks a name that many countries use, and owner is the country that the name itself gives.
	generic bool
	owner   string
	// local marks a generic name that one country has many of.
	local   bool
	acronym bool
	// isUnit marks a division or the like. If its name holds its parent's, parent and unit are the keys of the two parts.
	isUnit       bool
	parent, unit string
	// isBranch marks a unit that is named only by where it is, as many bodies' are: "Dallas Field Office".
	isBranch bool
	// stateless is the key without the country that ends the name, if one does.
	stateless string
}

// chambers gives a chamber's key in full the form of its short name.
var chambers = strings.NewReplacer("houserepresentatives", "house", "housecommons", "commons")

func parseBody(kind graph.EntityType, text string) body {
	b := body{parsed: names.ParseOrganization(text), acronym: names.Acronym(text)}
	b.core = b.parsed.Core
	if len(b.core) == 0 {
		b.core = []string{graph.Digest(text)}
	}
	if b.listed = names.Place(names.Key(text)).Usual; b.listed != nil {
		b.key = names.Key(b.listed.Name)
		return b
	}
	if oneOfMany(b.core) || placeholder.MatchString(text) {
		b.key, b.generic, b.local = names.CoreKey(b.core), true, true
		b.stem = b.key
		return b
	}
	b.dropStyle(text)
	text = b.dropDescription(text)
	if kind == graph.Organization || b.core[0] == "us" && wellKnown[names.CoreKey(b.core[1:])] != "" {
		b.dropPossessive(text)
		b.takeOwner(text)
	}
	b.key = chambers.Replace(names.CoreKey(b.core))
	// "Who" and "Is" are not the acronyms, and a firm called DC is not the city.
	if usual := wellKnown[b.key]; usual != "" && (len(b.key) > 3 || b.key == "fed" || names.Capitals(text) && usual == strings.ToUpper(b.key) ||
		b.acronym && (kind == graph.Place || landmarks[names.Key(usual)] == "")) {
		b.known, b.key, b.owner, b.acronym = usual, names.CoreKey(names.Core(usual)), "", false
		b.stem = b.key
		return b
	}
	if kind == graph.Organization {
		b.takeParent(text)
	}
	endings := names.Trade
	if kind == graph.Place {
		endings = names.KindOfPlace
		b.generic = !slices.ContainsFunc(b.core, func(word string) bool { return word == "ocean" || !ordinaryWords[word] && !names.KindOfPlace.Has(word) }) || names.Generic(b.core)
	} else {
		b.generic = names.Generic(b.core) || len(b.core) == 1 && (names.Field|names.Unit).Has(b.key) && !stockWords[b.key] && (!b.acronym || names.Unit.Has(b.key)) ||
			organAdjectives[b.key]
	}
	// A company "of Kenya" is the local arm of another.
	if n := len(b.core) - 1; kind == graph.Organization && b.parsed.Form == "" && n > 1 && strings.Contains(text, " of ") &&
		countryOf(b.core[n:]) != "" && slices.ContainsFunc(b.core[:n], distinctive) {
		b.stateless = names.CoreKey(b.core[:n])
	}
	stem := b.core
	for len(stem) > 1 && endings.Has(stem[len(stem)-1]) {
		stem = stem[:len(stem)-1]
	}
	if b.stem = names.CoreKey(stem); b.generic || b.parent != "" || countryOf(stem) != "" || (names.Body | names.Field | names.Unit | names.Trade).HasAll(stem) {
		b.stem = b.key
	}
	return b
}

// dropDescription takes off the words that only say what a body is: "the federal Harbour Commission", "the Norvik group",
// and "Department" after a town's police. It also gives a party's adjective its usual form, and returns the text that is left.
func (b *body) dropDescription(text string) string {
	fields, n := strings.Fields(text), len(b.core)-1
	switch {
	case n == 0 || len(fields) < 2:
	case n > 1 && fields[0] == "federal" && names.Capitalized(fields[1]) && wellKnown[names.CoreKey(b.core)] == "":
		b.core = b.core[1:]
	case fields[len(fields)-1] == b.core[n] && names.Idle.Has(b.core[n]) && ownName(b.core[:n]):
		b.core, text = b.core[:n], strings.Join(fields[:len(fields)-1], " ")
		b.acronym = names.Acronym(text) && wellKnown[names.CoreKey(b.core)] != ""
	case names.PoliceForce(b.core) && slices.ContainsFunc(b.core[:n-1], distinctive):
		b.core = b.core[:n]
	case b.core[0] == "democrat" && names.Body.Has(b.core[n]):
		b.core = append([]string{"democratic"}, b.core[1:]...)
	}
	return text
}

// ownName reports whether some words name a body by themselves, and no place.
func ownName(core []string) bool {
	key := names.CoreKey(core)
	return landmarks[key] == "" && names.Party(key).Usual == nil && (wellKnown[key] != "" || slices.ContainsFunc(core, distinctive))
}

// dropPossessive mends "the Justice Departments lawyers" and "the HWUs lawyers", as a text that has lost its apostrophes writes them.
func (b *body) dropPossessive(text string) {
	n := len(b.core) - 1
	if acronym, cut := strings.CutSuffix(text, "s"); cut && n == 0 && b.acronym && len(acronym) > 2 && names.Capitals(acronym) {
		b.core = []string{names.Key(acronym)}
	}
	if word, cut := strings.CutSuffix(b.core[n], "s"); cut && !(names.Body | names.Field | names.Unit | names.Trade).Has(b.core[n]) &&
		(n == 0 && names.Organ.Has(word) || word == "department" || word == "administration" || word == "justice" && slices.Contains(b.core, "department")) {
		b.core = append(slices.Clone(b.core[:n]), word)
	}
}

// takeOwner splits the country from "Kenyan Supreme Court", "Supreme Court of Kenya" and "Kenya's Norvik".
func (b *body) takeOwner(text string) {
	if wellKnown[names.CoreKey(b.core)] != "" {
		return
	}
	owned := strings.Contains(text, "'s ") || strings.Contains(text, "’s ")
	for n := min(4, len(b.core)-1); n > 0; n-- {
		head, rest := b.core[:n], b.core[n:]
		prefix := strings.Join(head, "")
		country := countryOf(head)
		if owned && country == "" && strings.HasSuffix(prefix, "s") {
			if country = countryOf([]string{strings.TrimSuffix(prefix, "s")}); country != "" && len(rest) > 1 {
				b.core, b.owner = rest, country
				return
			}
		}
		if usual := wellKnown[names.CoreKey(rest)]; usual != "" && (country == unitedStates || wellKnown[prefix] == "United Nations") {
			b.core = rest
			return
		}
		if country != "" && ofState(rest) {
			b.core, b.owner = rest, country
			return
		}
		if rest, country = b.core[:len(b.core)-n], countryOf(b.core[len(b.core)-n:]); country != "" && ofState(rest) {
			b.core, b.owner = rest, country
			return
		}
	}
}

// ofState reports whether a country has one body of this name. "Bank of America" is not "US Bank".
func ofState(core []string) bool {
	return names.Generic(core) && !localBodies.hasAny(core) && (len(core) > 1 || national(core[0])) &&
		wellKnown[names.CoreKey(core)] == ""
}

func national(word string) bool { return names.Organ.Has(word) || nationalBodies[word] }

// countryOf is the country that some words name, by its name or its nationality word, or "".
func countryOf(words []string) string {
	key := strings.Join(words, "")
	if listed := names.PlaceOrNationality(key); listed != nil && governsItself(listed) {
		return listed.Name
	}
	return ""
}

// plain holds for an organization's name that any country could have coined: "National Press Club", "Summit".
func (b *body) plain() bool {
	return b.known == "" && !b.acronym && !worldWords.hasAny(b.core) && !slices.ContainsFunc(b.core, func(word string) bool {
		return !stockWords[word] && !everydayWord(word) && !(names.Body | names.Field | names.Unit | names.Trade).Has(word)
	})
}

// wordEnding is one with which English makes words, and coined names seldom end.
var wordEnding = regexp.MustCompile(`^.{4,}(?:[st]ion|ment|ing|ical|ial|ity|ance|ence|ory|ive|ary|ship)$`)

func everydayWord(word string) bool {
	one := strings.TrimSuffix(word, "s")
	return everyday[word] != "" || everyday[one] != "" || wordEnding.MatchString(one) && landmarks[word] == "" && names.Nationality(word).Usual == nil
}

// plainUnit holds for a name that units of many bodies bear: "Investigations Division", "Criminal Investigations".
func (b *body) plainUnit() bool {
	return len(b.core) > 1 && b.parent == "" && !b.generic && (b.isUnit && b.plain() || names.Field.HasAll(b.core))
}

// shortWord holds for a name that is a word of the language, or so short that it may be, and so starts other names too.
func (b *body) shortWord() bool {
	return len(b.core) == 1 && (len(b.key) < 6 || everydayWord(b.key)) && !b.generic && !b.acronym && b.known == ""
}

// numbered holds for a station that only its number tells from others: "Channel 9".
func (b *body) numbered() bool {
	words := slices.DeleteFunc(slices.Clone(b.core), names.Trade.Has)
	return len(b.core) > 1 && len(words) == 1 && strings.Trim(words[0], "0123456789") == ""
}

// distinctive reports whether a word does something to tell one body from another.
func distinctive(word string) bool {
	return len(word) > 3 && !(names.Body | names.Field | names.Unit | names.Trade).Has(word) && !ordinaryWords[word] && !stockWords[word] &&
		names.Place(word).Usual == nil && names.Nationality(word).Usual == nil
}
