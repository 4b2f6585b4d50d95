package resolve

import (
	"cmp"
	"slices"

	"hearsay/graph/names"
)

// wordIndex finds the forms that have a word, or one spelt nearly so.
type wordIndex struct {
	forms map[string][]*form
	// most bounds the forms under one key, which keeps time linear in a huge text.
	most int
}

func newWordIndex(forms int) wordIndex {
	return wordIndex{map[string][]*form{}, min(max(100_000/(forms+1), 4), 64)}
}

// keysOf gives the two ends of a word's sound too, since one slip spoils only one of them.
func keysOf(word string) []string {
	sound := names.Sound(word)
	keys := append([]string{"=" + sound}, names.Formal(word)...)
	if len(word) < 5 || len(sound) < 4 {
		return keys
	}
	return append(keys, "<"+sound[:3], ">"+sound[len(sound)-3:])
}

func (x wordIndex) add(f *form, words []string) {
	for _, word := range words {
		for _, key := range keysOf(word) {
			if list := x.forms[key]; len(list) < x.most {
				x.forms[key] = append(list, f)
			}
		}
	}
}

func ends(words []string) []string { return slices.Compact([]string{words[0], words[len(words)-1]}) }

// candidates lists the forms that have any of these words, in text order.
func (x wordIndex) candidates(words []string) (found []*form) {
	for _, word := range words {
		for _, key := range keysOf(word) {
			found = append(found, x.forms[key]...)
		}
	}
	slices.SortFunc(found, func(a, b *form) int { return cmp.Compare(a.first(), b.first()) })
	return slices.Compact(found)
}
