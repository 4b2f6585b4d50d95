package extractor

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"hearsay/extractor/internal/layout"
	"hearsay/extractor/model"
	"hearsay/graph"
)

// windowFindings is what one window holds, and where its context ends.
type windowFindings struct {
	model.Findings
	fresh int
}

// entity is a reading's entity before it has an id.
type entity struct {
	graph.ReadingEntity
	// doubtful is for an entity that is left out unless a claim needs it.
	doubtful, claimed bool
}

// mention is one of the network's, and what it stands for: nil for nothing.
type mention struct {
	model.Mention
	entity *entity
	// certainty is how likely that is. It is 1 for a name.
	certainty float32
	// neighbours are the mentions of its window, which a Choice indexes.
	neighbours []*mention
}

// article gathers the windows' findings into one reading.
type article struct {
	text     []rune
	date     string
	mentions []*mention // in text order
	entities []*entity
	claims   []*claim
}

func assemble(document graph.Document, text []rune, findings []windowFindings) graph.Reading {
	a := &article{text: text, date: document.Date}
	windows := make([][]*mention, len(findings))
	for i, found := range findings {
		windows[i] = a.addMentions(found)
	}
	a.resolveNames()
	a.resolveReferences()
	for i, found := range findings {
		a.addClaims(found.Claims, windows[i])
	}
	a.addRebuttals()
	a.addEvents()
	a.doubtHeadlineNames()
	return a.reading(document)
}

// addMentions returns a window's mentions. Those in its context are the ones that an earlier window found there.
func (a *article) addMentions(found windowFindings) []*mention {
	window := make([]*mention, len(found.Mentions))
	for i, m := range found.Mentions {
		window[i] = &mention{Mention: m, neighbours: window}
		if m.Start >= found.fresh {
			a.mentions = append(a.mentions, window[i])
		} else if earlier := a.foundBefore(m); earlier != nil {
			window[i] = earlier
		}
	}
	return window
}

func (a *article) foundBefore(m model.Mention) *mention {
	for _, earlier := range slices.Backward(a.mentions) {
		if earlier.Sentence.End <= m.Start {
			break
		}
		if earlier.Start < m.End && m.Start < earlier.End && earlier.Type.Refers() == m.Type.Refers() {
			return earlier
		}
	}
	return nil
}

func (a *article) newEntity(e graph.ReadingEntity) *entity {
	e.ID = "e" + strconv.Itoa(len(a.entities)+1)
	a.entities = append(a.entities, &entity{ReadingEntity: e, doubtful: e.Type == graph.Group})
	return a.entities[len(a.entities)-1]
}

// words gives a stretch of the text on one line.
func (a *article) words(s model.Stretch) string {
	words := strings.ReplaceAll(string(a.text[s.Start:s.End]), string(layout.Filler), "")
	return strings.Join(strings.Fields(words), " ")
}

func (e *entity) shown() bool { return e != nil && (!e.doubtful || e.claimed) }

func (a *article) reading(document graph.Document) graph.Reading {
	reading := graph.Reading{Document: document, Entities: []graph.ReadingEntity{}, Mentions: []graph.Mention{}, Claims: []graph.Claim{}}
	for _, c := range a.claims {
		if c.subject != c.object {
			reading.Claims = append(reading.Claims, c.written())
		}
	}
	slices.SortStableFunc(reading.Claims, func(x, y graph.Claim) int { return cmp.Compare(x.Start, y.Start) })
	for _, e := range a.entities {
		if e.shown() {
			reading.Entities = append(reading.Entities, e.ReadingEntity)
		}
	}
	for _, m := range a.mentions {
		if m.entity.shown() {
			reading.Mentions = append(reading.Mentions, graph.Mention{Start: m.Start, End: m.End, Type: m.entity.Type, Kind: m.kind(), Entity: m.entity.ID})
		}
	}
	return reading
}

func (m *mention) kind() graph.MentionKind {
	switch {
	case m.Type == model.Adjective && m.entity.Type == graph.Place:
		return graph.NationalityMention
	case m.Type == model.Adjective || m.Type.Refers():
		return graph.ReferenceMention
	}
	return graph.NameMention
}
