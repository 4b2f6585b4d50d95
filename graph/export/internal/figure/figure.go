// Package figure draws part of a graph as the explorer does, with a legend and citation numbers.
package figure

import (
	"slices"

	"hearsay/graph"
	"hearsay/graph/export/internal/drawing"
	"hearsay/graph/export/internal/layout"
	"hearsay/graph/export/internal/typeset"
)

// Link is a link with its words. Its claims are not needed.
type Link struct {
	graph.Link
	// Label is its phrase without its status.
	Label, Sentence string
	Citations       []int
}

// Reference says what some citation numbers stand for.
type Reference struct {
	Numbers []int
	Text    string
	Denial  bool
}

// Subject is what to draw. Both ends of every link are in Entities.
type Subject struct {
	Title, Standfirst string
	Entities          []graph.Entity
	Links             []Link
	Positions         map[string][2]float64
	// Standalone adds the title and the references, which a report has in its own text.
	Standalone bool
	References []Reference
}

// A slide is wide, and a page upright.
const (
	slideAspect = 1.6
	pageAspect  = 0.95
)

type scene struct {
	setter *typeset.Setter
	// nodes and bodies go by the same index.
	nodes  []node
	bodies []layout.Node
	edges  []*edge
	// abridged is set once a caption has had to count some links in place of naming them.
	abridged bool
}

func newScene(subject Subject) *scene {
	s := &scene{setter: typeset.New()}
	s.addNodes(subject.Entities, subject.Positions)
	s.addEdges(subject.Links)
	return s
}

func (s *scene) arrange(aspect float64) {
	ties := make([]layout.Edge, len(s.edges))
	for i, e := range s.edges {
		ties[i] = layout.Edge{From: e.from, To: e.to, Length: s.roomFor(e)}
	}
	layout.Arrange(s.bodies, ties, aspect)
}

// Place lays a subject out, by id, and leaves the entities that have a position exactly there.
func Place(subject Subject) map[string]layout.Point {
	s := newScene(subject)
	s.arrange(slideAspect)
	places := make(map[string]layout.Point, len(s.nodes))
	for i, n := range s.nodes {
		places[n.ID] = s.bodies[i].Point
	}
	return places
}

// Draw lays a subject out and draws it.
func Draw(subject Subject) drawing.Picture {
	s := newScene(subject)
	layout.Fit(s.bodies)
	if subject.Standalone {
		s.arrange(slideAspect)
	} else {
		s.arrange(pageAspect)
	}
	for _, e := range s.edges {
		s.route(e)
	}
	space := s.newSpace()
	s.placeLabels(space)
	s.placeCaptions(space)
	var lines, words, marks []drawing.Item
	for _, e := range s.edges {
		lines, words = append(lines, e.draw()), append(words, e.captions...)
	}
	for i := range s.nodes {
		marks = append(marks, s.drawNode(i))
	}
	return s.frame(subject, slices.Concat(lines, words, marks), space.used)
}
