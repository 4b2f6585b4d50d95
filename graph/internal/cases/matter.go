package cases

import (
	"cmp"
	_ "embed"
	"strings"
	"unicode"

	"hearsay/graph/internal/sets"
	"hearsay/graph/internal/words"
)

//go:embed matters.txt
var mattersFile string

// ignored stands for the words that tell no matter from another.
const ignored = "-"

// standsFor maps the stem of a word in matters.txt to the word that stands for it.
var standsFor = func() map[string]string {
	index := map[string]string{}
	for line := range strings.Lines(mattersFile) {
		if head, rest, found := strings.Cut(line, ":"); found && line[0] != '#' {
			for _, word := range append(strings.Fields(rest), head) {
				index[stem(word)] = head
			}
		}
	}
	return index
}()

func stem(word string) string {
	for _, ending := range []string{"ing", "ies", "ed", "es", "s", "e", "y"} {
		if rest, cut := strings.CutSuffix(word, ending); cut && len(rest) >= 3 {
			return rest
		}
	}
	return word
}

// Topics lists, in order, the words that say what some matters are about:
// "conspiracy to take kickbacks" gives "bribery".
func Topics(matters ...string) []string {
	topics := sets.Set{}
	for _, word := range words.Split(strings.Join(matters, " ")) {
		if topic := cmp.Or(standsFor[stem(word)], stem(word)); topic != ignored && len(topic) > 2 && !unicode.IsDigit(rune(topic[0])) {
			topics.Add(topic)
		}
	}
	return sets.Sorted(topics)
}
