package picture

import (
	"hearsay/graph"
	"hearsay/graph/analysis/weight"
	"hearsay/graph/internal/index"
	"hearsay/graph/internal/sets"
)

// A link that more articles than this assert is weighed by its counts, and not by its claims.
const mostRead = 25

// sketches stand in for the thousands of links that a picture is chosen from. Only the few that it shows are made whole.
type sketches struct {
	selection *index.Selection
	scale     *weight.Scale
	of        map[string]*index.Link
	// weights has those of the links that were weighed by claims which they do not carry, by id.
	weights map[string]float64
}

func newSketches(selection *index.Selection) *sketches {
	return &sketches{selection, weight.NewScale(selection), map[string]*index.Link{}, map[string]float64{}}
}

func (k *sketches) add(link *index.Link, shown []index.Claim) graph.Link {
	if link.Predicate.Word() == graph.PartOf { // findWholes asks whether it has ended
		return k.selection.Whole(link, shown)
	}
	sketch := k.selection.Sketch(link, shown)
	k.of[sketch.ID] = link
	return sketch
}

// fill makes a link whole, if it is a sketch.
func (k *sketches) fill(link *graph.Link) {
	if own := k.of[link.ID]; own != nil && link.Stances == nil {
		*link = k.selection.Whole(own, k.selection.Show(own))
	}
}

// strongest gives the first links of a selection, weighed, and their ends.
func (k *sketches) strongest(s *index.Selection, most int) (sub graph.Subgraph) {
	placed := make([]bool, len(s.Entities))
	sub.Links = make([]graph.Link, 0, min(most, deedsWeighed))
	for link, shown := range s.Links(index.Scope{}) {
		if s.Entities[link.Subject].Type == 0 || s.Entities[link.Object].Type == 0 { // it has just left the graph
			continue
		}
		sketch := k.add(link, shown)
		if sub.Links = append(sub.Links, sketch); sketch.Documents <= mostRead {
			k.weights[sketch.ID] = k.scale.Of(link, shown)
		}
		for _, end := range [2]int32{link.Subject, link.Object} {
			if !placed[end] {
				sub.Entities, placed[end] = append(sub.Entities, s.EntityAt(end)), true
			}
		}
		if len(sub.Links) == most {
			break
		}
	}
	return sub
}

// adjacent gives the strongest few links of each of some entities, with their ends, as derive.Graph.Adjacent does.
func adjacent(s *index.Selection, filter graph.Filter, ids []string, as func(*index.Link, []index.Claim) graph.Link) (sub graph.Subgraph) {
	scope, placed := index.Scope{Touching: append([]string{}, ids...), Each: linksACaption}, map[int32]bool{}
	if len(filter.Sources)+len(filter.Documents) > 0 { // what they leave is little
		scope.Each = 0
	}
	s.Exempt = sets.Of(ids...)
	for link, shown := range s.Links(scope) {
		sub.Links = append(sub.Links, as(link, shown))
		for _, end := range [2]int32{link.Subject, link.Object} {
			if !placed[end] {
				sub.Entities, placed[end] = append(sub.Entities, s.EntityAt(end)), true
			}
		}
	}
	return sub
}

// unquoted is adjacent for links that are only to be worded.
func unquoted(s *index.Selection, filter graph.Filter, ids []string) graph.Subgraph {
	s.Unquoted = true
	return adjacent(s, filter, ids, s.Whole)
}

// weigh notes the weights of some whole links.
func (k *sketches) weigh(links []graph.Link) {
	var few []string
	for i := range links {
		if links[i].Documents <= mostRead {
			few = append(few, links[i].ID)
		}
	}
	for id, link := range k.selection.Find(few) {
		if shown := k.selection.Show(link); shown != nil {
			k.weights[id] = k.scale.Of(link, shown)
		}
	}
}
