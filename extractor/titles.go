package extractor

import (
	"slices"
	"strings"

	"hearsay/extractor/model"
	"hearsay/graph"
	"hearsay/graph/names"
)

// titles remembers who was introduced with each title, since "the vice president"
// often comes long after its bearer has left the network's window.
type titles map[string][]*entity

// singleBodies are the words for which an article seldom means an unnamed second one, as it does with "the police".
var singleBodies = []string{"court", "tribunal", "commission"}

// learn takes the title that stands just before a person's name, or the "court" within a body's.
func (t titles) learn(a *article, m *mention) {
	switch e := m.entity(); {
	case e == nil:
	case e.Type == graph.Person && m.Type == model.Person:
		t.add(a.titleBefore(m), e)
	case e.Type == graph.Organization:
		for _, word := range names.Words(e.Name) {
			if slices.Contains(singleBodies, word) {
				t.add(word, e)
			}
		}
	}
}

func (t titles) add(title string, bearer *entity) {
	if title != "" && !slices.Contains(t[title], bearer) {
		t[title] = append(t[title], bearer)
	}
}

func (a *article) titleBefore(m *mention) string {
	before := string(a.text[max(m.Sentence.Start, m.Start-60):m.Start])
	words := names.Words(before[strings.LastIndexAny(before, ",;:\n")+1:])
	start := len(words)
	for start > 0 && names.Title.Has(words[start-1]) {
		start--
	}
	return strings.Join(words[start:], " ")
}

// bearer gives the one person or body whose whole title a description is, or nil.
func (t titles) bearer(description string) *entity {
	title, definite := strings.CutPrefix(strings.Join(names.Words(description), " "), "the ")
	if bearers := t[title]; definite && len(bearers) == 1 {
		return bearers[0]
	}
	return nil
}
