package names

import (
	"embed"
	"slices"
	"strings"
)

//go:embed lists/*.txt
var lists embed.FS

func lines(file string) []string {
	content, err := lists.ReadFile("lists/" + file)
	if err != nil {
		panic(err) // embedded, so only a misspelt name can fail
	}
	var kept []string
	for line := range strings.Lines(string(content)) {
		if line = strings.TrimSpace(line); line != "" && line[0] != '#' {
			kept = append(kept, line)
		}
	}
	return kept
}

// rows reads a list whose columns are split by bars, and whose cells are split by commas.
func rows(file string) (table [][][]string) {
	for _, line := range lines(file) {
		var row [][]string
		for column := range strings.SplitSeq(line, "|") {
			var cell []string
			for item := range strings.SplitSeq(column, ",") {
				if item = strings.TrimSpace(item); item != "" {
					cell = append(cell, item)
				}
			}
			row = append(row, cell)
		}
		table = append(table, row)
	}
	return table
}

// Class is a set of kinds of word.
type Class uint32

// The kinds of word, as lists/words.txt lists them.
const (
	maleTitle Class = 1 << iota
	femaleTitle
	plainTitle
	titleAndName
	regnalTitle
	generation
	lettersAfter
	particle
	maleName
	femaleName
	Kin             // wife, nephew
	FamilyNameFirst // Kim, Wang
	Joiner          // of, and
	LegalForm       // Ltd
	Trade           // ends the long form of an organization's name: Airlines, News
	Unit            // makes a name that of another body: Foundation, Committee
	KindOfPlace     // province
	Site            // airport
	Body            // what every country has: ministry, police
	Organ           // a body that needs no other word: senate, army
	Field           // what such a body deals with: foreign, health
	// CommonSurname tells little about who is meant: Smith, Khan.
	CommonSurname
	// Idle ends an organization's name and adds nothing to it: Group, News.
	Idle
	// Surname is any other that is a name in its own right, and so no misprint.
	Surname

	Title = maleTitle | femaleTitle | plainTitle
)

var classes = func() map[string]Class {
	headings := map[string]Class{
		"male title": maleTitle, "female title": femaleTitle, "title": plainTitle, "title and name": titleAndName,
		"regnal title": regnalTitle, "generation": generation, "letters after a name": lettersAfter, "particle": particle,
		"male name": maleName, "female name": femaleName, "kin": Kin, "family name first": FamilyNameFirst,
		"joiner": Joiner, "trade": Trade, "unit": Unit, "kind of place": KindOfPlace,
		"site": Site, "body": Body, "organ": Organ, "field": Field, "common surname": CommonSurname, "surname": Surname, "idle": Idle,
	}
	all := map[string]Class{}
	var class Class
	for _, line := range lines("words.txt") {
		if line[0] == '[' {
			class = headings[strings.Trim(line, "[]")]
			continue
		}
		for word := range strings.FieldsSeq(line) {
			all[word] |= class
		}
	}
	for _, row := range rows("legalforms.txt") {
		for _, form := range slices.Concat(row[1], row[2]) {
			if words := Words(form); len(words) == 1 {
				all[words[0]] |= LegalForm
			}
		}
	}
	return all
}()

// Has reports whether a folded word is of any kind in the set.
func (c Class) Has(word string) bool { return classes[word]&c != 0 }

// HasAll reports whether every word is of some kind in the set.
func (c Class) HasAll(words []string) bool {
	for _, word := range words {
		if !c.Has(word) {
			return false
		}
	}
	return true
}

// groups numbers the lines of a list, by each word on them. A word may be on several.
type groups map[string][]int

func readGroups(file string) groups {
	all := groups{}
	for i, line := range lines(file) {
		for word := range strings.FieldsSeq(line) {
			all[word] = append(all[word], i)
		}
	}
	return all
}

func (g groups) together(a, b string) bool {
	return slices.ContainsFunc(g[a], func(line int) bool { return slices.Contains(g[b], line) })
}
