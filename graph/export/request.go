package export

import (
	"cmp"
	"slices"

	"hearsay/graph"
	"hearsay/graph/export/internal/selection"
)

// Request says what to export, and how.
type Request struct {
	// Format is the name of one of Formats.
	Format string
	// Title heads a report or a figure. Without it, one is made from Scope and the entities.
	Title string
	// Note is the analyst's remark on a saved view, for a report.
	Note string
	// Entities are ids. Nil is the whole graph, and an empty list is nothing.
	Entities []string
	// Depth takes in what lies within so many links of Entities.
	Depth int
	// Links, if there are any, are the ids of the only links to keep.
	Links  []string
	Filter graph.Filter
	// Positions places entities, by id, as x and y on a screen. The others are laid out around them.
	Positions map[string][2]float64

	// Scope is empty, or the one of Scopes that the request was made from. With one, Links keep their order,
	// and an empty list of them is nothing.
	Scope string
	// Hidden are the ids of entities to leave out, with their links. One that a claim credits stays, as a source.
	Hidden []string
	// Folds are drawn as one node each. One that has the name of its first entity is that body with its parts.
	// Reports and data keep their members apart.
	Folds []Fold
	Camps []graph.Camp
	// OnlyConfirmed keeps only what the analyst confirmed or added, and the denials and answers that go with it.
	OnlyConfirmed bool
	// Everything lifts the limits that keep a report short and a figure legible.
	Everything bool
	// WithoutNotes keeps the analyst's notes, and the reasons for their decisions, out of every format.
	WithoutNotes bool
	// Figure is empty, or one of Figures.
	Figure string
}

// Fold is a set of entities that the analyst folded into one node.
type Fold struct {
	Name     string   `json:"name"`
	Entities []string `json:"entities"`
}

// Scopes lists the screens that a request can be made from.
func Scopes() []string { return selection.Scopes() }

// Figures lists the kinds of figure, the default first.
func Figures() []string { return selection.Figures() }

// WithView asks for a saved view. The request's own title and note come before the view's.
func (r Request) WithView(view graph.View) Request {
	r.Title, r.Note = cmp.Or(r.Title, view.Name), cmp.Or(r.Note, view.Note)
	r.Entities, r.Filter, r.Positions, r.Camps = view.Entities, view.Filter, view.Positions, view.Camps
	return r
}

func (r Request) choice() selection.Request {
	choice := selection.Request{
		Entities: r.Entities, Depth: r.Depth, Links: r.Links, Hidden: r.Hidden, Filter: r.Filter, Drawn: slices.Contains(drawnFormats, r.Format),
		Look: selection.Look{
			Title: r.Title, Note: r.Note, Scope: r.Scope, Figure: r.Figure, Positions: r.Positions, Camps: r.Camps,
			Everything: r.Everything, WithoutNotes: r.WithoutNotes,
		},
	}
	choice.Filter.Confirmed = r.Filter.Confirmed || r.OnlyConfirmed
	for _, fold := range r.Folds {
		choice.Folds = append(choice.Folds, selection.Fold(fold))
	}
	return choice
}
