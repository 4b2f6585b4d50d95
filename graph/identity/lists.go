package identity

import (
	"embed"
	"slices"
	"strings"

	"hearsay/graph/names"
)

//go:embed lists/*.txt
var lists embed.FS

// eachLine reads a list whose lines are "heading: item, item".
func eachLine(file string, use func(heading string, items []string)) {
	content, err := lists.ReadFile("lists/" + file)
	if err != nil {
		panic(err) // embedded, so only a misspelt name can fail
	}
	for line := range strings.Lines(string(content)) {
		if heading, items, found := strings.Cut(strings.TrimSpace(line), ":"); found && line[0] != '#' {
			use(heading, slices.DeleteFunc(strings.Split(strings.TrimSpace(items), ", "), func(item string) bool { return item == "" }))
		}
	}
}

// headings gives the heading of each item of a list, by the item's key.
func headings(file string) map[string]string {
	all := map[string]string{}
	eachLine(file, func(heading string, items []string) {
		for _, item := range items {
			all[names.Key(item)] = heading
		}
	})
	return all
}

var (
	landmarks   = headings("landmarks.txt")
	occupations = headings("occupations.txt")
)

// wellKnown gives the usual name of a thing that is known everywhere, by the core key of any of its names.
var wellKnown = func() map[string]string {
	all := map[string]string{}
	eachLine("known.txt", func(usual string, others []string) {
		for _, name := range append(others, usual) {
			all[names.CoreKey(names.Core(name))] = usual
		}
	})
	return all
}()

type wordSet map[string]bool

func wordClass(class string) wordSet {
	set := wordSet{}
	eachLine("words.txt", func(heading string, words []string) {
		for _, word := range words {
			if heading == class {
				set[word] = true
			}
		}
	})
	return set
}

func (s wordSet) has(word string) bool { return s[word] }

func (s wordSet) hasAny(words []string) bool { return slices.ContainsFunc(words, s.has) }

func (s wordSet) hasAll(words []string) bool {
	return !slices.ContainsFunc(words, func(word string) bool { return !s[word] })
}

var (
	offices         = wordClass("office")
	localBodies     = wordClass("local")
	nationalBodies  = wordClass("national")
	postedBodies    = wordClass("posted")
	stockWords      = wordClass("stock")
	separateEndings = wordClass("separate")
	plainEndings    = wordClass("plain")
	ordinaryWords   = wordClass("ordinary")
	saints          = wordClass("saint")
	locatingWords   = wordClass("locating")
	countingWords   = wordClass("counting")
	pickingWords    = wordClass("picking")
	rankingWords    = wordClass("ranking")
	sourceWords     = wordClass("source")
	pluralWords     = wordClass("plural")
	sentenceOpeners = wordClass("opener")
	sportWords      = wordClass("sport")
	bench           = wordClass("bench")
	governments     = wordClass("government")
	congresses      = wordClass("congress")
	britishBodies   = wordClass("british")
	americanBodies  = wordClass("american")
)
