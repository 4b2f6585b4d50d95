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

// learn takes the title words that stand just before a person's name.
func (t titles) learn(a *article, m *mention) {
	if m.Type != model.Person || m.entity() == nil || m.entity().Type != graph.Person {
		return
	}
	before := string(a.text[max(m.Sentence.Start, m.Start-60):m.Start])
	words := names.Words(before[strings.LastIndexAny(before, ",;:\n")+1:])
	start := len(words)
	for start > 0 && names.Title.Has(words[start-1]) {
		start--
	}
	if title := strings.Join(words[start:], " "); title != "" && !slices.Contains(t[title], m.entity()) {
		t[title] = append(t[title], m.entity())
	}
}

// bearer gives the one person whose whole title a description is, or nil.
func (t titles) bearer(description string) *entity {
	title, definite := strings.CutPrefix(strings.Join(names.Words(description), " "), "the ")
	if bearers := t[title]; definite && len(bearers) == 1 {
		return bearers[0]
	}
	return nil
}
