package report

import (
	"cmp"
	"errors"
	"slices"

	"hearsay/graph"
	"hearsay/graph/analysis/cases"
	"hearsay/graph/analysis/picture"
	"hearsay/graph/export/internal/drawing"
	"hearsay/graph/export/internal/figure"
	"hearsay/graph/export/internal/plain"
	"hearsay/graph/export/internal/selection"
	"hearsay/graph/internal/english"
	"hearsay/graph/internal/sets"
	"hearsay/graph/wording"
)

// The text of a printed page is so wide, and its lines so high, in pixels.
const (
	pageWidth   = 642
	pixelsALine = 17
)

const (
	// sheetNodes is how many nodes a figure of its own chooses, and mostDrawn how many it takes on request.
	sheetNodes = picture.DefaultNodes
	mostDrawn  = 1000
	// With more links a line than mostWorded, each line has one row of words.
	mostWorded = 3
	// legible is the least that a report's figure should be shrunk to.
	legible = 0.66
)

// drawn is a figure, with the ids of what it shows. Its caption says what it leaves out.
type drawn struct {
	picture  drawing.Picture
	caption  string
	entities []string
	links    sets.Set
	// leads holds the first link of each line, and those of the captions.
	leads sets.Set
	// fixed is set when the analyst chose the nodes.
	fixed bool
}

// pageScale fits a figure to the top half of a page or, if that would make it hard to read, to as much of the page as it needs.
func pageScale(p drawing.Picture) float64 {
	const half, whole = 0.4 * linesAPage * pixelsALine, 0.78 * linesAPage * pixelsALine
	return min(0.85, pageWidth/p.Width, whole/p.Height, max(legible, half/p.Height))
}

// pageFigure has as many nodes as can be read on half a page.
func (r *Report) pageFigure() (d drawn, err error) {
	if r.selection.Timeline() {
		return r.timelineFigure(false), nil
	}
	for _, nodes := range []int{14, 12, 10, 8, 6} {
		d, err = r.network(nodes, false)
		if scale := pageScale(d.picture); err != nil || d.fixed || scale >= legible && scale*d.picture.Height < 0.43*linesAPage*pixelsALine {
			break
		}
	}
	return d, err
}

var errEnough = errors.New("enough to draw")

// options asks for the picture that the explorer would draw: of the entities that were chosen or else of the weightiest.
func (r *Report) options(nodes int, standalone bool) (picture.Options, error) {
	s := r.selection
	options := picture.Options{Nodes: nodes, Lines: nodes * 3 / 2, Keep: selection.IDs(s.Asked), Background: s.Rows || s.ByPredicate}
	switch {
	case s.Everything && standalone, s.Listed() && r.index.Actors() <= nodes:
		options = picture.Options{Keep: []string{}, Lines: len(r.entries), Background: true}
		err := s.Entities(func(entity graph.Entity) error {
			if !s.SourceOnly(entity) && !s.BroughtEnds[entity.ID] {
				options.Keep = append(options.Keep, entity.ID)
			}
			if len(options.Keep) == mostDrawn {
				return errEnough
			}
			return nil
		})
		if !errors.Is(err, errEnough) {
			return options, err
		}
	case s.Listed() && s.Scope != "path":
		options.Keep = nil
	case !s.Around && len(s.Asked) > 0:
		options.Nodes, options.Lines, options.Keep = 0, 0, options.Keep[:min(len(options.Keep), mostDrawn)]
		if s.Rows {
			options.Lines = len(r.entries)
		}
	}
	// The first page's figure is of its findings.
	for _, e := range r.entries[:min(len(r.entries), fewestMain+1)] {
		if !standalone && options.Nodes > 0 && e.deed() && !e.echo && !s.Brought[e.ID] {
			options.Keep = append(options.Keep, cmp.Or(cases.Party(e.Link), e.Subject), cmp.Or(cases.Party(e.Link), e.Object))
		}
	}
	if len(options.Keep) == 0 {
		options.Keep = nil
	}
	return options, nil
}

// network draws the selection as the explorer does, with at most so many nodes unless the analyst chose them.
func (r *Report) network(nodes int, standalone bool) (drawn, error) {
	options, err := r.options(nodes, standalone)
	if err != nil {
		return drawn{}, err
	}
	sub, folds := r.subgraph(r.entries), r.folds()
	for _, id := range options.Keep {
		sub.Entities = append(sub.Entities, r.index.Entity(id))
	}
	sub, options.Keep = folds.apply(sub, options.Keep)
	p := picture.Compose(sub, options)
	captions, err := r.selection.Captions(p.Entities)
	if err != nil {
		return drawn{}, err
	}
	d := drawn{links: sets.Set{}, leads: sets.Set{}, fixed: options.Nodes == 0}
	subject := figure.Subject{Positions: folds.positions(r.selection.Positions), Terse: len(p.Links) > mostWorded*len(p.Lines)}
	// The picture leaves out a caption that a line repeats, and cannot see one beyond the selection.
	described := sets.Set{}
	for _, link := range p.Links {
		if link.Family() == graph.Background {
			described.Add(link.Subject)
		}
	}
	for i, node := range p.Nodes {
		n := figure.Node{Entity: p.Entities[i], Weight: node.Weight, Caption: node.Caption, Standing: node.Standing, Camp: r.selection.CampOf(node.ID)}
		if !described[node.ID] {
			n.Caption = cmp.Or(n.Caption, captions[node.ID])
		}
		if n.Standing != "" && slices.ContainsFunc(node.CaptionLinks, func(id string) bool { return r.byID[id].deed() && !r.byID[id].wholeConfirmed() }) {
			n.Standing = "as read: " + n.Standing
		}
		folds.describe(&n)
		subject.Nodes, d.entities = append(subject.Nodes, n), append(d.entities, node.ID)
		d.links.Add(node.CaptionLinks...)
		d.leads.Add(node.CaptionLinks...)
	}
	for _, line := range p.Lines {
		d.leads.Add(line.Links[0])
	}
	k := r.newKey(standalone)
	var entries []*entry
	for _, link := range p.Links {
		e := r.byID[link.ID]
		entries, d.links[e.ID] = append(entries, e), true
		sentence := wording.Tell(e.Link, r.index.Entity).Sentence() + " " + e.support + " " + english.Capital(e.review) + "."
		subject.Links = append(subject.Links, figure.Link{Link: link, Label: wording.Short(link), Sentence: plain.Line(sentence), Citation: k.number(e.Claims[0])})
	}
	d.caption = r.figureCaption(d, folds)
	subject.Frame = r.frame(k, d.caption, entries)
	subject.Denials = r.denialsIn(d, entries, folds, standalone)
	d.picture = figure.Draw(subject)
	return d, nil
}

func (r *Report) figureCaption(d drawn, folds folds) string {
	shown := 0
	for _, id := range d.entities {
		shown += max(1, len(folds.byID[id].Entities))
	}
	left := slices.ContainsFunc(r.entries, func(e *entry) bool { return !d.links[e.ID] && !e.echo }) || r.links > len(r.entries)
	if !left && (len(d.links) > 0 || shown >= r.index.Actors()) {
		return ""
	}
	return "The figure shows " + english.Number(float64(shown)) + " of the " + english.Number(float64(r.index.Actors())) + " entities, and the weightiest " +
		english.Number(float64(len(d.links))) + " of the " + english.Number(float64(r.links)) + " links."
}

// Figure draws the selection by itself, with its title and its sources.
func (r *Report) Figure() (drawing.Picture, error) {
	if r.selection.Timeline() {
		return r.timelineFigure(true).picture, nil
	}
	d, err := r.network(sheetNodes, true)
	return d.picture, err
}
