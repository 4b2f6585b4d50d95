package names

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/mozillazg/go-pinyin"
)

// letters gives the Latin spellings of each letter of another script, the usual one first.
var letters = func() map[rune][]string {
	all := map[rune][]string{}
	for _, line := range lines("letters.txt") {
		for entry := range strings.FieldsSeq(line) {
			letter, size := utf8.DecodeRuneInString(entry)
			all[letter] = strings.Split(entry[size:], "/")
		}
	}
	for first, spellings := range map[rune]string{ // Hangul's initials, vowels and finals, in Unicode's order
		0x1100: "g kk n d tt r m b pp s ss - j jj ch k t p h",
		0x1161: "a ae ya yae eo e yeo ye o wa wae oe yo u wo we wi yu eu ui i",
		0x11A8: "k k k n n n t l k m p l l l l m p p t t ng t t k t p t",
	} {
		for i, spelling := range strings.Fields(spellings) {
			all[first+rune(i)] = []string{strings.Trim(spelling, "-")}
		}
	}
	return all
}()

var greekPairs = strings.NewReplacer("ου", "ou", "αυ", "av", "ευ", "ev")

// Latin writes a folded word in Latin letters. It knows the Cyrillic, Greek, Armenian, Georgian, Arabic,
// Hebrew, Hangul and Chinese scripts, and leaves others as they are.
func Latin(folded string) string {
	if utf8.RuneCountInString(folded) == len(folded) {
		return folded
	}
	var latin strings.Builder
	for _, r := range greekPairs.Replace(folded) {
		if spellings, known := letters[r]; known {
			latin.WriteString(spellings[0])
		} else if unicode.Is(unicode.Han, r) {
			latin.WriteString(strings.Join(pinyin.LazyConvert(string(r), nil), ""))
		} else {
			latin.WriteRune(r)
		}
	}
	if latin.Len() == 0 {
		return folded
	}
	return latin.String()
}

// vowelless reports whether a word is in a script that leaves its short vowels out.
func vowelless(word string) bool {
	first, _ := utf8.DecodeRuneInString(word)
	return first >= 0x590 && unicode.In(first, unicode.Arabic, unicode.Hebrew)
}

// spells reports whether a word in such a script can be read as a Latin one.
func spells(native, latin word) bool {
	if !vowelless(native.native) {
		return false
	}
	written, text := []rune(strings.Replace(native.native, "عبدال", "عبد", 1)), latin.text
	if len(written) > 3 && string(written[:3]) == "عبد" && strings.HasPrefix(text, "abd") {
		written, text = written[3:], text[len(servant.FindString(text)):]
		if string(written) == "له" || string(written) == "الله" {
			return strings.HasPrefix(text, "la")
		}
	}
	rest, attached := withoutPrefix(text, native.prefix)
	return reads(written, undouble(text)) || attached && reads(written, undouble(rest))
}

// reads follows both words letter by letter, and keeps every place in the Latin one that the letters so far can reach.
func reads(written []rune, latin string) bool {
	reached := make([]bool, len(latin)+1)
	reached[0] = true
	for i, letter := range written {
		next := make([]bool, len(reached))
		for at := range reached {
			if !reached[at] {
				continue
			}
			next[at] = next[at] || i > 0 && letter == written[i-1]
			for _, vowel := range []string{"", "a", "e", "i", "o", "u", "ou"} { // a short vowel, which is not written
				for _, spelling := range letters[letter] {
					if strings.HasPrefix(latin[at:], vowel+spelling) && (i > 0 || vowel == "") {
						next[at+len(vowel)+len(spelling)] = true
					}
				}
			}
		}
		reached = next
	}
	return reached[len(latin)] || strings.HasSuffix(latin, "e") && reached[len(latin)-1]
}
