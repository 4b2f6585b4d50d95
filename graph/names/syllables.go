package names

import (
	"regexp"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// In Chinese and Korean names each syllable is a word with a meaning, so one letter makes
// another name (Xiaolong, Xiaodong), while spaces and hyphens mean nothing.

const (
	pinyinSyllable = `(?:[zcs]h|[bpmfdtnlgkhjqxrzcsyw])?(?:i(?:ang|ong|an|ao|ng|[aenu])?|u(?:ang|an|ai|[aeino])?|a(?:ng|[ino])?|e(?:ng|[inr])?|o(?:ng|u)?)`
	anySyllable    = `(?:[zcsr]h|t[sz]|hs|kk|tt|pp|ss|jj|[bpmfdtnlgkhjqxrzcs])?[yw]?[aeiou]{1,3}(?:ng|[nmklphyw])?`
)

var (
	inPinyin    = regexp.MustCompile(`^(?:` + pinyinSyllable + `){1,2}$`)
	inSyllables = regexp.MustCompile(`^(?:` + anySyllable + `){1,2}$`)
	// syllableSounds blur what Wade-Giles, pinyin and the Korean systems write differently.
	syllableSounds = strings.NewReplacer(
		"hs", "s", "sh", "s", "x", "s", "ts", "j", "tz", "j", "zh", "j", "ch", "j", "q", "j", "z", "j", "c", "j", "p", "b", "t", "d", "k", "g", "r", "l",
		"ien", "ian", "ieh", "ie", "ueh", "ue", "ih", "i", "woo", "u", "wu", "u", "yi", "i", "uo", "u", "eo", "u", "eu", "u", "oo", "u", "ou", "u", "oh", "u", "o", "u", "ee", "i", "ah", "a",
	)
	familyNames = readGroups("families.txt")
)

// syllabicName is a family name and a given name of one or two syllables.
type syllabicName struct {
	family, given word
	words         int
	familyLast    bool
}

// syllabicReadings gives none for a name of another kind, and two when either end can be the family name.
func syllabicReadings(parts []word) (readings []syllabicName) {
	n := len(parts)
	if n > 3 {
		return nil
	}
	read := func(family word, rest []word, last bool) {
		if !FamilyNameFirst.Has(family.text) && len(familyNames[family.text]) == 0 && !ideographic(family.native) {
			return
		}
		given := rest[0]
		if len(rest) == 2 {
			given = joined(rest[0], rest[1])
		}
		given.text = given.prefix + given.text // "Kim Da-eun" has no particle
		if ideographic(given.native) || (len(rest) == 2 || !GivenName(given.text)) && inSyllables.MatchString(given.text) {
			readings = append(readings, syllabicName{family, given, n, last})
		}
	}
	read(parts[0], parts[1:], false)
	if !ideographic(parts[0].native) {
		read(parts[n-1], parts[:n-1], true)
	}
	return readings
}

// compareSyllabic compares two Chinese or Korean names of several words. It reports false for any others.
func compareSyllabic(a, b []word) (best Comparison, syllabic bool) {
	best = unrelated
	for _, x := range syllabicReadings(a) {
		for _, y := range syllabicReadings(b) {
			best, syllabic = closest(best, x.compare(y)), true
		}
	}
	return best, syllabic
}

func (x syllabicName) compare(y syllabicName) Comparison {
	c := Comparison{Agreed: 2}
	// Pinyin has one spelling for each syllable, so two spellings in it are two names.
	strict := x.pinyin() && y.pinyin()
	for _, pair := range [][2]word{{x.family, y.family}, {x.given, y.given}} {
		switch a, b := pair[0], pair[1]; {
		case a.native != "" && b.native != "" && a.native != b.native:
			return unrelated
		case a.text == b.text:
		case strict:
			return unrelated
		case a == x.family && familyNames.together(a.text, b.text):
			c.By |= BySpelling
		case syllableSound(a.text) == syllableSound(b.text):
			c.By, c.Loose, c.Shortest = c.By|BySound, 1, min(len(x.given.text), len(y.given.text))+len(x.family.text+y.family.text)/2
		default:
			return unrelated
		}
	}
	for by, differs := range map[Difference]bool{
		BySpacing: x.words != y.words, ByOrder: x.familyLast != y.familyLast, ByScript: (x.family.native == "") != (y.family.native == ""),
	} {
		if differs {
			c.By |= by
		}
	}
	return c
}

func syllableSound(text string) string { return undouble(syllableSounds.Replace(text)) }

// SyllableKey is the same for the Parts of a Chinese or Korean name in any system of spelling. It is empty for other names.
func SyllableKey(parts []string) string {
	if len(parts) < 2 || len(parts) > 3 {
		return ""
	}
	var words []word
	for _, part := range parts {
		words = append(words, word{text: part})
	}
	readings := syllabicReadings(words)
	if len(readings) == 0 {
		return ""
	}
	name := readings[0]
	if lines := familyNames[name.family.text]; len(lines) > 0 {
		return strconv.Itoa(lines[0]) + syllableSound(name.given.text)
	}
	return syllableSound(name.family.text + name.given.text)
}

func (x syllabicName) pinyin() bool {
	return inPinyin.MatchString(x.family.text) && inPinyin.MatchString(x.given.text) && !strings.HasPrefix(x.family.text, "ki")
}

// twoChineseNames holds for two words that are plainly pinyin, whatever the family name beside them.
func twoChineseNames(a, b string) bool {
	plain := func(word string) bool {
		return (strings.ContainsAny(word, "xq") || strings.Contains(word, "zh") || strings.HasSuffix(word, "ng")) && inPinyin.MatchString(word)
	}
	return plain(a) && plain(b)
}

// ideographic reports whether a word is in Chinese characters or in Hangul, which have a syllable to a character.
func ideographic(word string) bool {
	first, _ := utf8.DecodeRuneInString(word)
	return first >= 0x1100 && unicode.In(first, unicode.Han, unicode.Hangul)
}

// splitSyllabic parts the family name, which is the first character of a name, from the given name.
func splitSyllabic(folded string, first bool) []word {
	characters := []rune(norm.NFC.String(folded))
	if !first || len(characters) < 2 || len(characters) > 3 {
		return []word{newWord(folded)}
	}
	return []word{newWord(norm.NFD.String(string(characters[:1]))), newWord(norm.NFD.String(string(characters[1:])))}
}
