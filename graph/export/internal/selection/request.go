package selection

import (
	"context"
	"math"
	"regexp"
	"slices"

	"hearsay/graph"
	"hearsay/graph/derive"
	"hearsay/graph/internal/sets"
)

// Request is export.Request without its format.
type Request struct {
	Entities      []string
	Depth         int
	Links, Hidden []string
	Filter        graph.Filter
	// Drawn is set for a report or a figure.
	Drawn bool
	Look
}

// hasRows reports whether the request names its links. From a screen, an empty list is a page without rows.
func (r Request) hasRows() bool { return len(r.Links) > 0 || r.Links != nil && r.Scope != "" }

// Look is how a selection is to be shown.
type Look struct {
	Title, Note, Scope, Figure string
	Positions                  map[string][2]float64
	Camps                      []graph.Camp
	Folds                      []Fold
	Everything, WithoutNotes   bool
}

// Fold is a set of entities that are drawn as one.
type Fold struct {
	Name     string
	Entities []string
}

const timeline = "timeline"

// Timeline reports whether the figure shows dates, and not a network.
func (l Look) Timeline() bool { return l.Figure == timeline }

// Figures lists the kinds of figure, the default first.
func Figures() []string { return []string{"network", timeline} }

const farthest = 1e9

var colourPattern = regexp.MustCompile(`^#[0-9a-fA-F]{6}$`)

func (r Request) validate() error {
	switch {
	case r.Depth < 0:
		return graph.Invalidf("depth %d is negative", r.Depth)
	case r.Scope != "" && !slices.Contains(Scopes(), r.Scope):
		return graph.Invalidf("scope %q is not one of %v", r.Scope, Scopes())
	case r.Figure != "" && !slices.Contains(Figures(), r.Figure):
		return graph.Invalidf("figure %q is not one of %v", r.Figure, Figures())
	}
	for id, at := range r.Positions {
		if !(math.Abs(at[0]) <= farthest && math.Abs(at[1]) <= farthest) {
			return graph.Invalidf("the position of %q is out of range: %v", id, at)
		}
	}
	for _, camp := range r.Camps {
		if !colourPattern.MatchString(camp.Colour) {
			return graph.Invalidf("the colour of the camp %q is not #rrggbb: %q", camp.Name, camp.Colour)
		}
	}
	return r.Filter.Validate()
}

// redirected gives a request the ids that its entities have since any merge.
// An entity takes the position of one that was merged into it, unless it has its own.
func (r Request) redirected(ctx context.Context, g *derive.Graph) (Request, error) {
	ids := slices.Concat(sets.Sorted(r.Positions), r.Hidden)
	for _, camp := range r.Camps {
		ids = append(ids, camp.Entities...)
	}
	for _, fold := range r.Folds {
		ids = append(ids, fold.Entities...)
	}
	redirects, err := g.Redirects(ctx, ids)
	current := func(ids []string) []string {
		ids = slices.Clone(ids)
		for i, id := range ids {
			if redirects[id] != "" {
				ids[i] = redirects[id]
			}
		}
		return ids
	}
	given := r.Positions
	r.Hidden, r.Camps, r.Folds, r.Positions = current(r.Hidden), slices.Clone(r.Camps), slices.Clone(r.Folds), make(map[string][2]float64, len(given))
	for i, camp := range r.Camps {
		r.Camps[i].Entities = current(camp.Entities)
	}
	for i, fold := range r.Folds {
		r.Folds[i].Entities = current(fold.Entities)
	}
	for _, id := range sets.Sorted(given) {
		r.Positions[id] = given[id]
		if _, own := given[redirects[id]]; redirects[id] != "" && !own {
			r.Positions[redirects[id]] = given[id]
		}
	}
	return r, err
}

// CampOf is the first camp that has an entity, or the zero Camp.
func (l Look) CampOf(id string) graph.Camp {
	for _, camp := range l.Camps {
		if slices.Contains(camp.Entities, id) {
			return camp
		}
	}
	return graph.Camp{}
}
