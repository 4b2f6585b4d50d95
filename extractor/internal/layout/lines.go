// Package layout finds an article's sentences, and the parts of its page that are not the article.
// Offsets count code points, and no function moves them.
package layout

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
)

// Prose returns a copy of text in which HTML entities are decoded, wrapped lines are joined and the page's furniture is blank.
func Prose(text []rune) []rune {
	prose := slices.Clone(text)
	for i, r := range prose {
		if r == '\u2028' || r == '\u2029' || r == '\r' && (i+1 == len(prose) || prose[i+1] != '\n') {
			prose[i] = '\n'
		}
	}
	decodeEntities(prose)
	unwrap(prose)
	for start := 0; start < len(prose); {
		line := prose[start:]
		if end := slices.Index(line, '\n'); end >= 0 {
			line = line[:end]
		}
		blankFurniture(line)
		blankTickers(line)
		start += len(line) + 1
	}
	return prose
}

// wrappedAt is how many lines must plainly run on before a text counts as hard-wrapped.
const wrappedAt = 3

// dangling is a line's end at which no sentence or headline stops.
var dangling = regexp.MustCompile(`(,| (that|of|the|an?|to|by|and|or|with|from))\r?$`)

const danglingLength = 6

// unwrap joins a line that plainly runs on and, in a hard-wrapped text, any that stops in mid-sentence.
func unwrap(text []rune) {
	var runOn, unfinished []int
	for i := 2; i+1 < len(text); i++ {
		if text[i] != '\n' {
			continue
		}
		before, after := text[i-1], text[i+1]
		if before == '\r' {
			before = text[i-2]
		}
		switch {
		case before == '\n' || unicode.IsSpace(after):
		case unicode.IsLower(after) || dangling.MatchString(string(text[max(i-danglingLength, 0):i])):
			runOn = append(runOn, i)
		case strings.ContainsRune(".!?:”\"", before):
		default:
			unfinished = append(unfinished, i)
		}
	}
	if len(runOn) >= wrappedAt && len(runOn) > len(unfinished) {
		runOn = append(runOn, unfinished...)
	}
	for _, i := range runOn {
		text[i] = ' '
	}
}
