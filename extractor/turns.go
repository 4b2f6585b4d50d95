package extractor

import (
	"regexp"
	"sort"
	"strings"

	"hearsay/extractor/model"
	"hearsay/graph"
)

// turn is where someone starts to speak in a transcript. The speaker is nil for one that has no name, such as "QUESTION:".
type turn struct {
	start   int
	speaker *entity
}

// turnLabel opens a line: a name in capitals, perhaps with a post after it, and a colon.
var turnLabel = regexp.MustCompile(`^\p{Lu}[\p{Lu} .,'’()-]{1,70}: `)

const longestTurnLabel = 74

// findTurns finds a transcript's turns. One label alone is a headline's or a dateline's.
func (a *article) findTurns() {
	people := 0
	for start := range a.text {
		if start > 0 && a.text[start-1] != '\n' {
			continue
		}
		label := turnLabel.FindString(string(a.text[start:min(start+longestTurnLabel, len(a.text))]))
		if label == "" {
			continue
		}
		found := turn{start: start}
		// A post follows the name after a comma, and may name someone else.
		name, _, _ := strings.Cut(label, ",")
		for _, m := range a.mentions[sort.Search(len(a.mentions), func(i int) bool { return a.mentions[i].Start >= start }):] {
			if m.End > start+len([]rune(name)) {
				break
			}
			if e := m.entity(); e != nil && e.Type == graph.Person && m.Type != model.Adjective {
				found.speaker = e
				people++
			}
		}
		a.turns = append(a.turns, found)
	}
	if people < 2 {
		a.turns = nil
	}
}

func (a *article) speakerAt(at int) *entity {
	next := sort.Search(len(a.turns), func(i int) bool { return a.turns[i].start > at })
	if next == 0 {
		return nil
	}
	return a.turns[next-1].speaker
}

// creditTurn makes what is said in a turn its speaker's word, however long ago the turn began.
func (a *article) creditTurn(c *graph.Claim) {
	speaker := a.speakerAt(c.Start)
	if next := a.speakerAt(c.End + nextSentenceGap); speaker != nil && next != nil && c.Source != nil && *c.Source == next.ID && next != speaker {
		c.Source = nil // the label that follows is the next turn's
	}
	if speaker == nil || c.Source != nil || c.Subject == speaker.ID && c.Predicate.Definition().Family == graph.Background {
		return
	}
	if c.Source = &speaker.ID; c.Stance == graph.Stated {
		c.Stance = graph.Reported
	}
}
