package names

import (
	"regexp"
	"slices"
	"strings"
)

// arabicParticles have a vowel that the script does not write.
var arabicParticles = map[string]string{"بن": "bin", "ابن": "ibn", "بنت": "bint"}

// arabicArticle holds for "al", in any of the forms that it takes before a word.
func arabicArticle(prefix string) bool {
	return slices.Contains([]string{"al", "el", "ul", "ad", "ar", "as", "ash", "az", "ur", "ud"}, prefix)
}

var (
	// servant is "Abd" with the article that follows it, which may have taken the sound of the next word: Abdur-Rahman.
	servant = regexp.MustCompile(`^abd(?:(?:[aeiu]|oo|ou|o)l|(?:[aeu]|ou)([rsnz]))?`)
	faith   = regexp.MustCompile(`(?:[aeiou]l|[aeiou]d)d(?:i|ee)ne?$`)
)

// appendPart adds a word to a name. It writes one way the Arabic compounds that come as one word, two
// or three: Abd al-Karim, Abdul Karim and Abdelkarim; Salah al-Din and Salaheddin.
func appendPart(parts []word, prefix, folded string) []word {
	if rest, definite := strings.CutPrefix(folded, "ال"); definite && len(rest) > 4 {
		prefix, folded = prefix+"al", rest
	}
	if ideographic(folded) {
		return append(parts, splitSyllabic(folded, len(parts) == 0)...)
	}
	w := newWord(folded)
	w.prefix = prefix
	if n := len(parts) - 1; n >= 0 && (prefix == "" || arabicArticle(prefix)) {
		first, native := parts[n].text, parts[n].native+w.native
		switch {
		case len(first) < 8 && servant.FindString(first) == first && len(w.text) > 2:
			if w.text == "allah" || w.native == "الله" {
				w.text = "lah"
			}
			w, parts = word{text: "abdul" + w.text, prefix: parts[n].prefix, native: strings.Replace(native, "عبدال", "عبد", 1)}, parts[:n]
		case prefix != "" && (w.sound == "din" || w.sound == "dini"), faith.FindString(w.text) == w.text:
			w, parts = word{text: first + "uddin", prefix: parts[n].prefix, native: native}, parts[:n]
		}
	}
	if compound := oneCompound(w.text); compound != w.text || w.sound == "" {
		w.text, w.sound = compound, Sound(compound)
	}
	return append(parts, w)
}

func oneCompound(text string) string {
	if strings.HasPrefix(text, "abd") && !GivenName(text) {
		found := servant.FindStringSubmatch(text)
		if rest := text[len(found[0]):]; len(found[0]) > 3 && len(rest) > 2 {
			return "abdul" + found[1] + strings.TrimPrefix(rest, found[1])
		}
	}
	if len(text) > 7 && (strings.HasSuffix(text, "n") || strings.HasSuffix(text, "ne")) {
		return faith.ReplaceAllLiteralString(text, "uddin")
	}
	return text
}
