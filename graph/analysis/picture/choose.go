package picture

import (
	"math"
	"slices"

	"hearsay/graph"
)

const (
	// An enforcer has lines to this many of those that it acts against. The rest have a caption.
	mostEnforcing = 2
	// A picture with fewer nodes than this is filled up with background.
	fewestNodes = 8
	// candidatesALine bounds the ties that are weighed against each other.
	candidatesALine = 30
	// A tie that falls below this part of the first line's merit is not worth a new node.
	faintest = 0.01
)

func (s *scene) show(a *actor) {
	if !a.drawn {
		a.drawn = true
		s.nodes++
	}
}

func (s *scene) draw(t *tie) {
	if t.drawn {
		return
	}
	if s.toldUnderName(t) {
		s.show(t.ends[0])
		return
	}
	t.drawn = true
	s.lines++
	for _, end := range t.ends {
		s.show(end)
		if end.lines++; t.other(end).Type == graph.Group {
			if end.unnamed == nil {
				end.unnamed = map[graph.Predicate]int{}
			}
			end.unnamed[t.links[0].Predicate]++
		}
	}
	if t.enforcing() {
		t.ends[0].enforcing++
	}
}

// newNodes counts those that drawing a tie would add.
func (t *tie) newNodes() (n int) {
	for _, end := range t.ends {
		if !end.drawn {
			n++
		}
	}
	return n
}

func (s *scene) toldUnderName(t *tie) bool { return t.solitary && !t.ends[1].drawn && !s.Background }

func (s *scene) fits(t *tie) bool {
	if s.toldUnderName(t) {
		return !t.ends[0].drawn && s.nodes < s.Nodes
	}
	return !t.drawn && (t.newNodes() == 0 || s.nodes+t.newNodes() <= s.Nodes)
}

// choose spends the budget: on the story, on the background that joins its actors, and on what else was asked for.
func (s *scene) choose() {
	s.giveEachNodeALine()
	reserve := s.Lines / 6
	nodes := s.Nodes
	s.Nodes -= nodes / 20
	s.drawBest(s.Lines-reserve, isStory)
	s.Nodes = nodes
	s.drawBest(s.Lines, func(t *tie) bool { return !t.story && t.newNodes() == 0 && t.joins() })
	s.bridge()
	s.drawBest(s.Lines, isStory)
	switch {
	case s.Background:
		s.drawRest(func(*tie) bool { return true })
	case s.nodes < min(fewestNodes, s.Nodes):
		s.drawBest(s.Lines, (*tie).joins)
		if s.lines == 0 {
			s.drawRest(func(t *tie) bool { return !t.repeats })
		}
	}
	for _, t := range s.ties {
		if t.newNodes() == 0 && (slices.Contains(s.Around, t.ends[0].ID) || slices.Contains(s.Around, t.ends[1].ID)) {
			s.draw(t)
		}
	}
}

func isStory(t *tie) bool { return t.story }

// giveEachNodeALine draws the best tie of each node that is kept: part of the story if it has one, and a prosecutor's line last.
func (s *scene) giveEachNodeALine() {
	for _, wanted := range []func(*tie) bool{
		func(t *tie) bool { return t.story && !t.enforcing() }, (*tie).joins, func(*tie) bool { return true },
	} {
		for _, t := range s.ties {
			if t.newNodes() == 0 && min(t.ends[0].lines, t.ends[1].lines) == 0 && wanted(t) {
				s.draw(t)
			}
		}
	}
}

// drawBest draws the wanted ties one by one, each time the one that adds the most, until there are so many lines.
func (s *scene) drawBest(lines int, wanted func(*tie) bool) {
	var candidates []*tie
	for _, t := range s.ties {
		if len(candidates) < candidatesALine*min(s.Lines, 10*DefaultLines) && s.fits(t) && wanted(t) {
			candidates = append(candidates, t)
		}
	}
	for s.lines < lines {
		var best *tie
		most := 0.0
		for _, t := range candidates {
			if t.merit <= most {
				break // no gain is above its tie's merit
			}
			if gain := s.gain(t); gain > most && (t.newNodes() == 0 || gain > faintest*candidates[0].merit) {
				best, most = t, gain
			}
		}
		if best == nil {
			return
		}
		s.draw(best)
	}
}

// gain is what a tie would add now. It is less for a separate island, a crowded node, or one more unnamed group in the same part.
func (s *scene) gain(t *tie) float64 {
	if !s.fits(t) || t.enforcing() && t.ends[0].enforcing >= mostEnforcing {
		return 0
	}
	gain := t.merit / (1 + float64(max(t.ends[0].lines, t.ends[1].lines))/10)
	if t.newNodes() == 2 {
		gain *= 0.6
	}
	for _, end := range t.ends {
		if other := t.other(end); other.Type == graph.Group && !other.drawn {
			gain *= 0.7 * math.Pow(0.4, float64(end.unnamed[t.links[0].Predicate]))
		}
	}
	return gain
}

// drawRest draws the wanted ties in their order, while they fit.
func (s *scene) drawRest(wanted func(*tie) bool) {
	for _, t := range s.ties {
		if s.lines < s.Lines && s.fits(t) && wanted(t) {
			s.draw(t)
		}
	}
}

// bridge draws a person or body that is only background, if it joins two nodes that nothing else joins: their firm, or their one director.
func (s *scene) bridge() {
	for _, a := range s.actors {
		if s.nodes >= s.Nodes || s.lines+2 > s.Lines {
			return
		}
		if a.drawn || a.enforcer || a.Hub() || a.Type != graph.Person && a.Type != graph.Organization {
			continue
		}
		spans := slices.DeleteFunc(slices.Clone(a.ties), func(t *tie) bool {
			other := t.other(a)
			return !t.joins() || t.story || !other.drawn || other.enforcer || other.Hub()
		})
		if len(spans) < 2 {
			continue
		}
		island := spans[0].other(a).island()
		if i := slices.IndexFunc(spans, func(t *tie) bool { return !island[t.other(a)] }); i >= 0 {
			s.draw(spans[0])
			s.draw(spans[i])
		}
	}
}

// island is all the nodes that lines lead to from one.
func (a *actor) island() map[*actor]bool {
	reached := map[*actor]bool{a: true}
	for queue := []*actor{a}; len(queue) > 0; queue = queue[1:] {
		for _, t := range queue[0].ties {
			if other := t.other(queue[0]); t.drawn && !reached[other] {
				reached[other], queue = true, append(queue, other)
			}
		}
	}
	return reached
}
