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

// headings gives the heading of each item of some lists, by the item's key.
func headings(files ...string) map[string]string {
	all := map[string]string{}
	for _, file := range files {
		eachLine(file, func(heading string, items []string) {
			for _, item := range items {
				all[names.Key(item)] = heading
			}
		})
	}
	return all
}

var (
	landmarks   = headings("landmarks.txt", "regions.txt")
	regions     = headings("regions.txt")
	provinces   = headings("provinces.txt")
	cityStates  = headings("cities.txt")
	occupations = headings("occupations.txt")
	everyday    = headings("everyday.txt")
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

// regionsByPeople gives a state or province by the folded word for one of its people, as English makes those: "texan", "vermonter".
var regionsByPeople = func() map[string]string {
	all := map[string]string{}
	eachLine("regions.txt", func(_ string, items []string) {
		for _, region := range items {
			key := names.Key(region)
			stem := strings.TrimRight(key, "aeios")
			for _, word := range []string{stem + "an", stem + "ian", key + "an", key + "ian", key + "er", key + "ite"} {
				if landmarks[word] == "" && names.Nationality(word).Usual == nil && names.Place(word).Usual == nil {
					all[word] = region
				}
			}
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
	deputies        = wordClass("deputy")
	organAdjectives = wordClass("adjective")
	memorials       = wordClass("memorial")
	localBodies     = wordClass("local")
	manyBodies      = wordClass("many")
	localFillers    = wordClass("filler")
	unitWords       = wordClass("unit")
	streetWords     = wordClass("street")
	countyWords     = wordClass("county")
	shortTitles     = wordClass("abbreviated")
	politicalWords  = wordClass("politics")
	worldOffices    = wordClass("world")
	nationalBodies  = wordClass("national")
	postedBodies    = wordClass("posted")
	stockWords      = wordClass("stock")
	separateEndings = wordClass("separate")
	armEndings      = wordClass("arm")
	worldWords      = wordClass("worldwide")
	seaWords        = wordClass("sea")
	plainEndings    = wordClass("plain")
	ordinaryWords   = wordClass("ordinary")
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
	smallWords      = wordClass("small")
	branchWords     = wordClass("branch")
	sharedTowns     = wordClass("towns")
	americanBodies  = wordClass("american")
	territories     = wordClass("territory")
	townBodies      = wordClass("service")
	departments     = wordClass("department")
	speakers        = wordClass("speaker")
	areaWords       = wordClass("area")
	familyWords     = wordClass("family")
)
