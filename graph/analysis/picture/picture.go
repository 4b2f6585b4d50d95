// Package picture chooses what a drawing of the graph shows, for the explorer and the exported figures alike.
//
// Deeds are lines, within a budget. Those who only comment or enforce the law stay at the edge.
// A post, a seat or a nationality is a caption, and a line only where it joins two who matter.
package picture

import (
	"cmp"
	"slices"
	"strings"

	"hearsay/graph"
	"hearsay/graph/analysis"
	"hearsay/graph/internal/sets"
	"hearsay/graph/wording"
)

// The usual budget.
const (
	DefaultNodes = 40
	DefaultLines = 60
)

// Options adjusts a picture. The zero value gives the first screen.
type Options struct {
	// Nodes is the most nodes. With Keep, even an empty one, zero means no others.
	Nodes int
	// Lines is the most lines, by default half as many again as the nodes, and at least DefaultLines.
	// Every node has its best line, whatever this says.
	Lines int
	// Keep holds the ids of entities that are drawn in any case.
	Keep []string
	// Around holds the ids of entities whose every link to a node is a line, beyond the budget too.
	Around []string
	// Parts has a body stand for its parts: what is said of a ministry is drawn at its country.
	Parts bool
	// Background lets any link be a line, after the deeds.
	Background bool

	// weights has those of the links that were weighed by claims which they do not carry, by id.
	weights map[string]float64
	// fill, if it is set, makes a sketch of a link whole.
	fill func(*graph.Link)
}

// Picture is what to draw. Its Entities are the nodes and then the parts that they stand for, and its Links are those of the lines.
type Picture struct {
	graph.Subgraph
	// Nodes and Lines have the weightiest first.
	Nodes   []Node  `json:"nodes"`
	Lines   []Line  `json:"lines"`
	LeftOut LeftOut `json:"leftOut"`
	// Whole is the size of what the picture stands for.
	Whole analysis.Size `json:"-"`
}

// Node is an entity in a picture.
type Node struct {
	ID string `json:"id"`
	// Weight is how much it matters, the most being 1.
	Weight float64 `json:"weight"`
	// Caption is its post, seat or nationality, and Standing where it stands in a case, or what it suffered from an unknown hand.
	Caption  string `json:"caption,omitempty"`
	Standing string `json:"standing,omitempty"`
	// Harmed is set when the standing tells only of what it suffered.
	Harmed bool `json:"harmed,omitempty"`
	// CaptionLinks are the ids of the links behind those two.
	CaptionLinks []string `json:"captionLinks,omitempty"`
	// Parts are the ids of the entities that it stands for.
	Parts []string `json:"parts,omitempty"`
}

// Line is all that joins two nodes. Its direction, family, status, label and origins are those of its first link.
type Line struct {
	Subject string       `json:"subject"`
	Object  string       `json:"object"`
	Family  graph.Family `json:"family"`
	Status  graph.Status `json:"status"`
	Label   string       `json:"label"`
	Origins int          `json:"origins"`
	// Disputed is set when any of its links has a denial.
	Disputed bool `json:"disputed"`
	// Links are ids, the weightiest first. A link's end may be a part that a node stands for.
	Links []string `json:"links"`
}

// LeftOut counts what a picture does not show.
type LeftOut struct {
	Entities int `json:"entities"`
	// Links counts those that are neither a line nor a caption.
	Links int `json:"links"`
	// Lines counts the pairs of nodes that are linked and have no line.
	Lines int `json:"lines"`
}

// Compose makes the picture of a subgraph. With its claims it knows what articles lead with. The same subgraph gives the same picture.
func Compose(sub graph.Subgraph, options Options) Picture {
	p := compose(sub, sub, options)
	p.describe(sub, sub.Links)
	p.count(sub.Links, analysis.Size{Entities: len(sub.Entities), Links: len(sub.Links)})
	return p
}

// compose chooses among a subgraph's links. context has those that say what is part of what.
func compose(sub, context graph.Subgraph, options Options) Picture {
	if options.Keep == nil {
		options.Nodes = cmp.Or(options.Nodes, DefaultNodes)
	}
	options.Lines = cmp.Or(options.Lines, max(DefaultLines, max(options.Nodes, len(options.Keep))*3/2))
	names := wording.NamesIn(sub)
	if len(context.Entities) > 0 {
		names = wording.NamesIn(graph.Subgraph{Entities: slices.Concat(context.Entities, sub.Entities)})
	}
	// A first screen waits for an article or the analyst to tie a list in.
	if options.Keep == nil && len(options.Around) == 0 && slices.ContainsFunc(sub.Entities, func(e graph.Entity) bool { return e.ListOnly }) {
		sub.Links = slices.DeleteFunc(slices.Clone(sub.Links), func(l graph.Link) bool { return names(l.Subject).ListOnly || names(l.Object).ListOnly })
	}
	wholeOf := wholes{}
	if options.Parts {
		wholeOf = findWholes(slices.Concat(context.Links, sub.Links))
	}
	s := newScene(sub, names, wholeOf, options)
	s.choose()

	p := Picture{Subgraph: graph.Subgraph{Entities: []graph.Entity{}, Links: []graph.Link{}}, Nodes: []Node{}, Lines: []Line{}}
	parts := map[string]sets.Set{}
	notePart := func(id string) {
		if whole := wholeOf.top(id); whole != id {
			if parts[whole] == nil {
				parts[whole] = sets.Set{}
			}
			parts[whole].Add(id)
		}
	}
	for _, id := range options.Keep {
		notePart(id)
	}
	for _, t := range s.ties {
		if !t.drawn {
			if t.ends[0].drawn && t.ends[1].drawn && !t.repeats {
				p.LeftOut.Lines++
			}
			continue
		}
		for _, link := range t.links {
			if options.fill != nil {
				options.fill(link)
			}
			p.Links = append(p.Links, *link)
			notePart(link.Subject)
			notePart(link.Object)
		}
		p.Lines = append(p.Lines, t.line())
	}
	drawn := slices.DeleteFunc(slices.Clone(s.actors), func(a *actor) bool { return !a.drawn })
	slices.SortFunc(drawn, func(a, b *actor) int { return cmp.Or(cmp.Compare(b.weight, a.weight), strings.Compare(a.ID, b.ID)) })
	var folded []graph.Entity
	for _, a := range drawn {
		node := Node{ID: a.ID, Weight: round(a.weight / cmp.Or(drawn[0].weight, 1))}
		for _, id := range sets.Sorted(parts[a.ID]) {
			node.Parts, folded = append(node.Parts, id), append(folded, names(id))
		}
		p.Nodes, p.Entities = append(p.Nodes, node), append(p.Entities, a.Entity)
	}
	p.Entities = append(p.Entities, folded...)
	return p
}

func round(x float64) float64 { return float64(int(x*1000+0.5)) / 1000 }

func (t *tie) line() Line {
	first := t.links[0]
	line := Line{
		Subject: t.ends[0].ID, Object: t.ends[1].ID, Family: first.Family(), Status: first.Status,
		Label: wording.Label(first.Status, wording.Short(*first)), Origins: first.Origins,
	}
	for _, link := range t.links {
		line.Links, line.Disputed = append(line.Links, link.ID), line.Disputed || link.Stances[graph.Denied] > 0
	}
	return line
}

// count says what is left out of the whole. Only a caption from among the links that pass counts as shown.
func (p *Picture) count(passing []graph.Link, whole analysis.Size) {
	captions, shown := sets.Set{}, sets.Set{}
	for _, node := range p.Nodes {
		captions.Add(node.CaptionLinks...)
	}
	for _, link := range passing {
		if captions[link.ID] {
			shown.Add(link.ID)
		}
	}
	for _, link := range p.Links {
		shown.Add(link.ID)
	}
	p.Total, p.Whole = max(whole.Entities, len(p.Entities)), whole
	p.LeftOut.Entities, p.LeftOut.Links = p.Total-len(p.Entities), max(0, whole.Links-len(shown))
}
