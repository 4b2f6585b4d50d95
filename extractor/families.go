package extractor

import (
	"slices"
	"strings"

	"hearsay/extractor/model"
	"hearsay/graph"
)

// familyCertainty allows for members whom the article does not name, or does not mean.
const familyCertainty = 0.9

// findFamily has "the Dresks" stand for the Dresks who were named before it, and be nobody of its own.
func (a *article) findFamily(i int) {
	m := a.mentions[i]
	surname, isPlural := strings.CutSuffix(a.words(m.Stretch), "s")
	own := m.entity()
	if !isPlural || own == nil || own.Name != surname+"s" || strings.Contains(surname, " ") {
		return
	}
	var members []*entity
	for _, other := range a.mentions[max(i-reachBack, 0):i] {
		for _, e := range other.entities {
			bears := strings.HasSuffix(e.Name, " "+surname) || strings.HasSuffix(e.Name, " "+strings.TrimSuffix(surname, "e"))
			if e.Type == graph.Person && bears && !slices.Contains(members, e) {
				members = append(members, e)
			}
		}
	}
	if len(members) > 1 {
		m.Type, m.entities, m.certainty, own.Doubtful = model.Reference, members, familyCertainty, true
	}
}
