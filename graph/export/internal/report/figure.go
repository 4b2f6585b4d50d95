package report

import (
	"cmp"
	"errors"
	"slices"
	"strconv"

	"hearsay/graph"
	"hearsay/graph/export/internal/drawing"
	"hearsay/graph/export/internal/figure"
	"hearsay/graph/export/internal/plain"
	"hearsay/graph/internal/english"
	"hearsay/graph/internal/sets"
	"hearsay/graph/wording"
)

// capacity is how many entities a figure holds: all, if they are no more than that, or else the foremost few.
type capacity struct{ all, few int }

var (
	onPage  = capacity{40, 30}
	onSheet = capacity{300, 60}
)

// mostDrawn bounds a figure of entities that were asked for one by one.
const mostDrawn = 1000

var errTooMany = errors.New("too many to draw")

func (r *Report) cast(room capacity) (entities []graph.Entity, err error) {
	err = r.selection.Entities(func(entity graph.Entity) error {
		if !r.selection.SourceOnly(entity) {
			if entities = append(entities, entity); len(entities) > min(mostDrawn, max(room.all, len(r.selection.Asked))) {
				return errTooMany
			}
		}
		return nil
	})
	if errors.Is(err, errTooMany) {
		return entities[:room.few], nil
	}
	return entities, err
}

// Figure draws the selection. A standalone figure has its own title and references, and no page to fit.
// The caption says what it leaves out, or is empty.
func (r *Report) Figure(standalone bool) (picture drawing.Picture, caption string, err error) {
	subject := figure.Subject{Title: r.selection.Title, Positions: r.selection.Positions, Standalone: standalone}
	room := onPage
	if standalone {
		room = onSheet
	}
	if subject.Entities, err = r.cast(room); err != nil {
		return picture, "", err
	}
	drawn := sets.Set{}
	for _, entity := range subject.Entities {
		drawn.Add(entity.ID)
	}
	references := map[[2]string]*figure.Reference{}
	err = r.each(func(n numbered) error {
		if !drawn[n.Link.Subject] || !drawn[n.Link.Object] {
			return nil
		}
		subject.Links = append(subject.Links, figure.Link{
			Link: n.Link, Label: wording.Short(n.Link), Citations: n.numbers,
			Sentence: plain.Line(n.Account.Sentence() + " " + n.Support + " " + english.Capital(n.Review) + "."),
		})
		for i, c := range n.Citations {
			key := [2]string{c.Attribution, c.Document}
			if references[key] == nil {
				references[key] = &figure.Reference{Denial: c.Denial, Text: plain.Inline(c.Attribution) + " · " + short(r.document(c.Document))}
			}
			references[key].Numbers = append(references[key].Numbers, n.numbers[i])
		}
		return nil
	})
	for _, reference := range references {
		slices.Sort(reference.Numbers)
		subject.References = append(subject.References, *reference)
	}
	slices.SortFunc(subject.References, func(a, b figure.Reference) int { return cmp.Compare(a.Numbers[0], b.Numbers[0]) })
	if len(drawn) < r.index.Actors() {
		caption = "The figure shows the foremost " + strconv.Itoa(len(drawn)) + " entities, and " + english.Count(len(subject.Links), "link") + " among them."
	}
	subject.Standfirst = joined(" ", r.extent(), caption)
	return figure.Draw(subject), caption, err
}
