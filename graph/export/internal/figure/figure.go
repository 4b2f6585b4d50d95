// Package figure draws part of a graph as the explorer does, or as a timeline, with a key.
package figure

import (
	"slices"

	"hearsay/graph"
	"hearsay/graph/export/internal/drawing"
	"hearsay/graph/export/internal/layout"
	"hearsay/graph/export/internal/typeset"
	"hearsay/graph/internal/sets"
)

// Node is an entity with what stands under its name.
type Node struct {
	graph.Entity
	// Weight sets the size of its mark, from 0 to 1.
	Weight            float64
	Caption, Standing string
	Camp              graph.Camp
	// Members counts the entities of a folded node.
	Members int
}

// Link is a link with its words. Its claims are not needed.
type Link struct {
	graph.Link
	// Label is its phrase without its status.
	Label, Sentence string
	// Citation is the number of its entry in the key, if it has one.
	Citation int
}

// Entry is a line of the key.
type Entry struct {
	Label, Text string
	// Links are the ids of those that a denial is about.
	Links []string
}

// Frame is the words around a drawing.
type Frame struct {
	Title, Standfirst string
	// Standalone adds the title and the sources, which a report has in its own text.
	Standalone bool
	// Review says who has checked what is drawn.
	Review           string
	Denials, Sources []Entry
}

// Subject is what to draw. Both ends of every link are among Nodes. The links of a pair have the weightiest first.
type Subject struct {
	Frame
	Nodes     []Node
	Links     []Link
	Positions map[string][2]float64
	// Terse gives a line one row of words, unless it has a dispute.
	Terse bool
}

// aspect suits a slide, and the top half of a page.
const aspect = 1.75

type scene struct {
	setter *typeset.Setter
	// nodes and bodies go by the same index.
	nodes  []node
	bodies []layout.Node
	edges  []*edge
	terse  bool
	// abridged is set once a caption has had to count some links in place of naming them.
	abridged bool
	// captioned holds the links that a caption names.
	captioned sets.Set
}

func newScene(subject Subject) *scene {
	s := &scene{setter: typeset.New(), terse: subject.Terse}
	s.addNodes(subject.Nodes, subject.Positions)
	s.addEdges(subject.Links)
	return s
}

func (s *scene) arrange() {
	ties := make([]layout.Edge, len(s.edges))
	for i, e := range s.edges {
		ties[i] = layout.Edge{From: e.from, To: e.to, Length: s.roomFor(e)}
	}
	layout.Arrange(s.bodies, ties, aspect)
}

// Place lays a subject out, by id, and leaves the entities that have a position exactly there.
func Place(subject Subject) map[string]layout.Point {
	s := newScene(subject)
	s.arrange()
	places := make(map[string]layout.Point, len(s.nodes))
	for i, n := range s.nodes {
		places[n.ID] = s.bodies[i].Point
	}
	return places
}

// A drawing is spread out until every line has room for its verb, by so much and at most so often.
const (
	spreading     = 1.08
	mostSpreading = 8
)

// Draw lays a subject out and draws it.
func Draw(subject Subject) drawing.Picture {
	s := newScene(subject)
	layout.Fit(s.bodies)
	s.arrange()
	var space *space
	for try := 0; ; try++ {
		for _, e := range s.edges {
			s.route(e)
		}
		space = s.newSpace()
		s.placeLabels(space)
		if s.placeCaptions(space, try == mostSpreading || len(s.edges) > crowd) {
			break
		}
		for i, body := range s.bodies {
			s.bodies[i].Point = layout.Point{}.Plus(body.Point, spreading)
		}
	}
	var lines, words, marks []drawing.Item
	for _, e := range s.edges {
		lines, words = append(lines, e.draw()), append(words, drawing.Group{Data: "caption", Value: e.links[0].ID, Items: e.captions})
	}
	for i := range s.nodes {
		marks = append(marks, s.drawNode(i))
	}
	page := s.newSheet(subject.Frame, space.used.Width())
	if len(s.nodes) > 0 {
		page.place(slices.Concat(lines, words, marks), space.used)
	}
	return page.finish(s.legend(subject))
}
