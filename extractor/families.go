package extractor

import (
	"slices"
	"strings"

	"hearsay/extractor/model"
	"hearsay/graph"
	"hearsay/graph/names"
)

// familyCertainty allows for members whom the article does not name, or does not mean.
const familyCertainty = 0.9

// findFamily has "the Dresks" stand for the Dresks who were named before it, and be nobody of its own.
func (a *article) findFamily(i int) {
	m := a.mentions[i]
	word, own := a.words(m.Stretch), m.entity()
	if !strings.HasSuffix(word, "s") || strings.Contains(word, " ") || own != nil && own.Name != word || own == nil && m.Type != model.Person {
		return
	}
	var members []*entity
	family := names.Key(word)
	for _, other := range a.mentions[max(i-reachBack, 0):i] {
		for _, e := range other.entities {
			if e.Type == graph.Person && !slices.Contains(members, e) && names.ParsePerson(e.Name).OfFamily(family) {
				members = append(members, e)
			}
		}
	}
	if len(members) > 1 {
		m.Type, m.entities, m.certainty = model.Reference, members, familyCertainty
		if own != nil {
			own.Doubtful = true
		}
	}
}
