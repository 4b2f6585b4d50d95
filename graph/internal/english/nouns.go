package english

import (
	_ "embed"
	"strings"
	"sync"

	"hearsay/graph"
	"hearsay/graph/internal/sets"
)

//go:embed words.txt
var wordLists string

var lists = sync.OnceValue(func() map[string]sets.Set {
	all, name := map[string]sets.Set{}, ""
	for line := range strings.Lines(wordLists) {
		if strings.HasPrefix(line, "[") {
			name = strings.Trim(line, "[]\r\n")
			all[name] = sets.Set{}
		} else if name != "" && !strings.HasPrefix(line, "#") {
			all[name].Add(strings.Fields(line)...)
		}
	}
	return all
})

func listed(list, word string) bool { return lists()[list][strings.ToLower(word)] }

// head is the word that a phrase is about: "officials" in "two officials of the bank".
func head(phrase string) string {
	last := ""
	for word := range strings.FieldsSeq(phrase) {
		if last != "" && listed("joints", word) {
			break
		}
		last = word
	}
	return strings.ToLower(last)
}

// Plural reports whether a description of people takes a plural verb.
func Plural(description string) bool {
	word := head(description)
	return listed("plurals", word) || strings.HasSuffix(word, "s") && !strings.HasSuffix(word, "ss") && !strings.HasSuffix(word, "us")
}

// Article is "the " for a name that needs it.
func Article(entity graph.Entity) string {
	name, _, _ := strings.Cut(entity.Name, " (")
	first, _, several := strings.Cut(name, " ")
	switch {
	case entity.Type == graph.Person, entity.Type == graph.Group, strings.EqualFold(first, "the"):
		return ""
	case entity.Type == graph.Event, several && listed("bodies", head(name)) && !strings.HasSuffix(name, " University"), listed("lone", name):
		return "the "
	}
	return ""
}

// MidSentence takes the capital off a description that had it only from its place.
func MidSentence(description string) string {
	if first, rest, _ := strings.Cut(description, " "); listed("openers", first) {
		return strings.TrimSpace(strings.ToLower(first) + " " + rest)
	}
	return description
}

// Pronoun reports whether some words say nothing of who is meant.
func Pronoun(words string) bool { return listed("pronouns", words) }
