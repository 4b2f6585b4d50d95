package layout

import (
	"html"
	"slices"
	"unicode"
)

// Filler takes up the room that a decoded entity leaves. Tokens and names ignore it, as they do any soft hyphen.
const Filler = '\u00ad'

const longestEntity = 10

// decodeEntities turns "Jos&eacute;" into "José" without moving an offset.
func decodeEntities(text []rune) {
	for i, r := range text {
		if r != '&' {
			continue
		}
		entity := text[i : i+1+slices.Index(text[i:min(i+longestEntity, len(text))], ';')]
		decoded := []rune(html.UnescapeString(string(entity)))
		if len(decoded) != 1 {
			continue
		}
		for k := range entity {
			entity[k] = Filler
		}
		// The letter goes at the word's edge, so that a name's span covers the whole entity.
		if i > 0 && unicode.IsLetter(text[i-1]) && unicode.IsLetter(decoded[0]) {
			entity[len(entity)-1] = decoded[0]
		} else {
			entity[0] = decoded[0]
		}
	}
}
