package names

import "strings"

// word is one word of a name, ready for comparing.
type word struct {
	// text is folded, and in Latin letters.
	text, sound string
	// prefix holds the particles before it: "al", "vander".
	prefix string
	// native is the word in its own script, if that is not Latin.
	native string
}

func newWord(folded string) word {
	w := word{text: Latin(folded)}
	if w.text != folded {
		w.native = folded
	}
	w.sound = Sound(w.text)
	return w
}

// joined runs two words together, as some write "Mary Ann" and "Sea Land".
func joined(a, b word) word {
	text := a.text + b.prefix + b.text
	return word{text: text, sound: Sound(text), prefix: a.prefix, native: a.native + b.native}
}

// compareWords says how two whole words differ. It is symmetric.
func compareWords(a, b word) Difference {
	switch {
	case max(len(a.text), len(b.text)) > longestWord && a.text != b.text:
		return Unrelated
	case vowelless(a.native) != vowelless(b.native):
		if spells(a, b) || spells(b, a) {
			return ByScript
		}
		return Unrelated
	case ideographic(a.native) && ideographic(b.native) && a.native != b.native: // many characters sound the same
		return Unrelated
	}
	by := compareSpellings(a, b)
	if by != 0 && a.prefix != b.prefix {
		// One of them may have its particle attached: Altayfuri, Vanderberg.
		for _, pair := range [][2]word{{a, b}, {b, a}} {
			if rest, attached := withoutPrefix(pair[0].text, pair[1].prefix); attached {
				by = min(by, BySpacing|compareSpellings(newWord(rest), pair[1]))
			}
		}
	}
	if (a.native == "") != (b.native == "") {
		by |= ByScript
	}
	return by
}

func withoutPrefix(text, prefix string) (rest string, attached bool) {
	if arabicArticle(prefix) && len(text) > 4 && arabicArticle(text[:2]) {
		return text[2:], true
	}
	rest, attached = strings.CutPrefix(text, prefix)
	return rest, attached && prefix != "" && len(rest) > 1
}

func compareSpellings(x, y word) Difference {
	a, b := x.text, y.text
	switch {
	case a == b:
		return 0
	case respeltGivenName(a, b):
		return BySpelling
	case min(len(a), len(b)) < 3, len(a) > 2*len(b), len(b) > 2*len(a), hasDigit(a), hasDigit(b), feminine(a, b), feminine(b, a):
		return Unrelated
	}
	by, shorter := Unrelated, min(len(a), len(b))
	switch {
	case (shorter > 3 || x.native != y.native) && sameSound(x, y), withUmlaut(a, b), withUmlaut(b, a):
		by = BySpelling
	case shorter < 4 || twoChineseNames(a, b):
	case Slip(a, b) && !swapped(x.sound, y.sound, 1):
		by = ByMisprint
	case Slip(a, b):
		by = ByMisprint | BySound
	case swapped(x.sound, y.sound, min(3, (shorter-1)/3)), swapsGivenName(x, y), swapsGivenName(y, x):
		by = BySound
	case Slip(x.sound, y.sound):
		by = ByMisprint | BySpelling
	case oneEdit(a, b), shorter > 9 && a[0] == b[0] && distance(a, b) == 2:
		by = ByMisprint | ByAnyLetter
	}
	switch {
	case by == Unrelated:
	case sexOf(a)*sexOf(b) < 0:
		return Unrelated
	case GivenName(a) && GivenName(b), (CommonSurname | Surname).Has(a) && (CommonSurname | Surname).Has(b) && !withUmlaut(a, b) && !withUmlaut(b, a):
		by |= ByKnownNames
	}
	return by
}

var umlauts = strings.NewReplacer("ae", "a", "oe", "o", "ue", "u", "aa", "a")

// withUmlaut holds for Mueller and Muller, which is Müller folded.
func withUmlaut(spelt, folded string) bool {
	return len(spelt) > len(folded) && len(folded) > 3 && spelt[0] == folded[0] && umlauts.Replace(spelt[:len(spelt)-1])+spelt[len(spelt)-1:] == folded
}

// swapsGivenName holds for an unlisted word that sounds like another spelling of a listed one: Volodimir, Vladimir.
func swapsGivenName(listed, other word) bool {
	return givenNames[listed.text].spellings[other.sound] && !GivenName(other.text)
}
