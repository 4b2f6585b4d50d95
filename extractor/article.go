package extractor

import (
	"slices"
	"strings"

	"hearsay/extractor/internal/assemble"
	"hearsay/extractor/internal/figures"
	"hearsay/extractor/internal/layout"
	"hearsay/extractor/model"
	"hearsay/graph"
)

type entity = assemble.Entity

// window is what the network found in one window, with its mentions as the article knows them.
type window struct {
	model.Findings
	mentions []*mention
	figures  []figures.Figure
}

// mention is one of the network's, and what it stands for.
type mention struct {
	model.Mention
	// entities is empty for a mention that stands for nothing, and holds several for a plural such as "both firms".
	entities []*entity
	// certainty is how likely that is. It is 1 for a name that one entity bears.
	certainty float32
	// restOf is the mention whose name this one only completes.
	restOf *mention
	// neighbours are the mentions that its Antecedent chooses among.
	neighbours []*mention
}

// entity is the one thing that a mention stands for, or nil.
func (m *mention) entity() *entity {
	if len(m.entities) != 1 {
		return nil
	}
	return m.entities[0]
}

func (m *mention) standFor(e *entity, certainty float32) {
	if m.entities, m.certainty = nil, certainty; e != nil {
		m.entities = []*entity{e}
	}
}

// article gathers the network's findings, window by window, into one draft.
type article struct {
	draft    assemble.Draft
	text     []rune
	mentions []*mention // in text order
	windows  []window
	turns    []turn
}

func (a *article) reading() graph.Reading {
	a.resolveNames()
	a.findTurns()
	a.resolveReferences()
	a.addPlainRebuttals()
	for _, w := range a.windows {
		a.addClaims(w)
		a.addSingles(w)
	}
	a.doubtHeadlineNames()
	for _, m := range a.mentions {
		if m.restOf != nil {
			continue
		}
		for _, e := range m.entities {
			a.draft.Mentions = append(a.draft.Mentions, graph.Mention{Start: m.Start, End: m.End, Type: e.Type, Kind: m.kind(e), Entity: e.ID})
		}
	}
	return a.draft.Reading()
}

// addWindow takes a window's findings. The mentions in its context, before fresh, are the ones that an earlier window found there.
func (a *article) addWindow(found model.Findings, fresh int, figures []figures.Figure) {
	mentions := make([]*mention, len(found.Mentions))
	for i, m := range found.Mentions {
		if m.Start >= fresh {
			mentions[i] = &mention{Mention: m}
			a.mentions = append(a.mentions, mentions[i])
		} else if mentions[i] = a.foundBefore(m); mentions[i] == nil {
			m.Referent = nil
			mentions[i] = &mention{Mention: m}
		}
	}
	found.Mentions = nil
	a.windows = append(a.windows, window{found, mentions, figures})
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

// words gives a stretch of the text on one line.
func (a *article) words(s model.Stretch) string {
	words := strings.ReplaceAll(string(a.text[s.Start:s.End]), string(layout.Filler), "")
	return strings.Join(strings.Fields(words), " ")
}

// quote gives a claim's span on one line.
func (a *article) quote(c assemble.Claim) string {
	return a.words(model.Stretch{Start: c.Start, End: c.End})
}

func (m *mention) kind(e *entity) graph.MentionKind {
	switch {
	case m.Type == model.Adjective && e.Type == graph.Place:
		return graph.NationalityMention
	case m.Type == model.Adjective || m.Type.Refers():
		return graph.ReferenceMention
	}
	return graph.NameMention
}
