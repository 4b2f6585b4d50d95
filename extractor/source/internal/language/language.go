// Package language tells whether a text is in some language other than English.
package language

import (
	"strings"
	"unicode"

	"github.com/RadhiFadlillah/whatlanggo"
)

const (
	// sampleSize bounds the work: the language shows long before.
	sampleSize = 2 << 10
	// shortest is the fewest bytes of words that the library tells well.
	shortest = 40
)

// Foreign returns the English name of a text's language. It is empty for English, and for a text too short to tell.
func Foreign(text string) string {
	// Names and addresses say nothing of the language around them.
	var words []byte
	for word := range strings.FieldsSeq(text[:min(len(text), 8*sampleSize)]) {
		if len(words) < sampleSize && !strings.ContainsFunc(word, unicode.IsUpper) && !strings.ContainsAny(word, "/@") {
			words = append(append(words, word...), ' ')
		}
	}
	likeliest := whatlanggo.DetectLang(string(words))
	if len(words) < shortest || likeliest < 0 || likeliest == whatlanggo.Eng {
		return ""
	}
	// The doubt that matters is whether it is English, and not whether it is Spanish or Portuguese.
	pair := whatlanggo.Options{Whitelist: map[whatlanggo.Lang]bool{whatlanggo.Eng: true, likeliest: true}}
	if found := whatlanggo.DetectWithOptions(string(words), pair); !found.IsReliable() {
		return ""
	}
	return likeliest.String()
}
