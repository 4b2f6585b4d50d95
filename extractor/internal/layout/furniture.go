package layout

import (
	_ "embed" // for the patterns
	"regexp"
	"strings"
	"sync"
	"unicode/utf8"
)

//go:embed furniture.txt
var furnitureList string

// longestFurniture keeps the patterns off paragraphs, which are the article itself.
const longestFurniture = 260

var furniture = sync.OnceValue(func() []*regexp.Regexp {
	var patterns []*regexp.Regexp
	for line := range strings.Lines(furnitureList) {
		if !strings.HasPrefix(line, "#") {
			patterns = append(patterns, regexp.MustCompile(strings.TrimSpace(line)))
		}
	}
	return patterns
})

func blankFurniture(line []rune) {
	if len(line) == 0 || len(line) > longestFurniture {
		return
	}
	text := string(line)
	for _, pattern := range furniture() {
		found := pattern.FindStringIndex(text)
		if found == nil {
			continue
		}
		for i := utf8.RuneCountInString(text[:found[0]]); i < utf8.RuneCountInString(text[:found[1]]); i++ {
			line[i] = ' '
		}
	}
}
