// Package selection is what an export holds: the whole graph as streams, or a part of it in memory.
package selection

import (
	"context"
	"math"
	"slices"

	"hearsay/graph"
	"hearsay/graph/derive"
	"hearsay/graph/internal/sets"
)

// Each visits a list in a stable order. It can be run again.
type Each[T any] func(visit func(T) error) error

// Of is the Each of a slice.
func Of[T any](items []T) Each[T] {
	return func(visit func(T) error) error {
		for _, item := range items {
			if err := visit(item); err != nil {
				return err
			}
		}
		return nil
	}
}

func (each Each[T]) where(wanted func(T) bool) Each[T] {
	return func(visit func(T) error) error {
		return each(func(item T) error {
			if !wanted(item) {
				return nil
			}
			return visit(item)
		})
	}
}

// Request is export.Request without its format.
type Request struct {
	Title, Note string
	Entities    []string
	Depth       int
	Links       []string
	Filter      graph.Filter
	Positions   map[string][2]float64
}

// Selection is good for as long as the snapshot that it came from.
type Selection struct {
	Title, Note string
	// Filtered says in words what the filter keeps, or is empty.
	Filtered string
	// Entities has every end and source of Links, and Documents all that they cite.
	Entities  Each[graph.Entity]
	Documents Each[graph.Document]
	Links     Each[graph.Link]
	Notes     Each[graph.Note]
	// SourcesOnly holds the entities that are there only because a claim credits them.
	SourcesOnly sets.Set
	// Foremost returns about so many entities to draw, when all would be too many.
	Foremost  func(limit int) ([]graph.Entity, error)
	Positions map[string][2]float64
}

const farthest = 1e9

func (r Request) validate() error {
	if r.Depth < 0 {
		return graph.Invalidf("depth %d is negative", r.Depth)
	}
	for id, at := range r.Positions {
		if !(math.Abs(at[0]) <= farthest && math.Abs(at[1]) <= farthest) {
			return graph.Invalidf("the position of %q is out of range: %v", id, at)
		}
	}
	return r.Filter.Validate()
}

// Choose selects from a snapshot.
func Choose(ctx context.Context, g *derive.Graph, request Request) (s *Selection, err error) {
	if err = request.validate(); err != nil {
		return nil, err
	}
	if request.Entities == nil {
		s, err = whole(ctx, g, request)
	} else {
		s, err = part(ctx, g, request)
	}
	if err != nil {
		return nil, err
	}
	if request.Title != "" {
		s.Title = request.Title
	}
	s.Note = request.Note
	// A part is in memory, so the store would never notice that its export was cancelled.
	links := s.Links
	s.Links = func(visit func(graph.Link) error) error {
		return links(func(link graph.Link) error {
			if err := ctx.Err(); err != nil {
				return err
			}
			return visit(link)
		})
	}
	s.Notes = func(visit func(graph.Note) error) error {
		notes, err := g.Notes(ctx)
		if err != nil {
			return err
		}
		return Of(notes)(visit)
	}
	if s.Positions, err = redirected(ctx, g, request.Positions); err != nil {
		return nil, err
	}
	sources, err := g.Entities(ctx, request.Filter.Sources)
	s.Filtered = filtered(request.Filter, sources)
	return s, err
}

// redirected gives an entity the position of one that was merged into it, unless it has its own.
func redirected(ctx context.Context, g *derive.Graph, given map[string][2]float64) (map[string][2]float64, error) {
	ids := sets.Sorted(given)
	redirects, err := g.Redirects(ctx, ids)
	positions := make(map[string][2]float64, len(given))
	for _, id := range ids {
		positions[id] = given[id]
		if _, own := given[redirects[id]]; redirects[id] != "" && !own {
			positions[redirects[id]] = given[id]
		}
	}
	return positions, err
}

func whole(ctx context.Context, g *derive.Graph, request Request) (*Selection, error) {
	filter := request.Filter
	s := &Selection{
		Title:     "Who is linked to whom, and who says so",
		Entities:  func(visit func(graph.Entity) error) error { return g.EachEntity(ctx, filter, visit) },
		Documents: func(visit func(graph.Document) error) error { return g.EachDocument(ctx, visit) },
		Links:     func(visit func(graph.Link) error) error { return g.EachLink(ctx, filter, visit) },
		Foremost: func(limit int) ([]graph.Entity, error) {
			overview, err := g.Overview(ctx, filter, limit)
			return overview.Entities, err
		},
	}
	if kept := sets.Of(request.Links...); len(kept) > 0 {
		s.Links = s.Links.where(func(link graph.Link) bool { return kept[link.ID] })
	} else if !choosesLinks(filter) {
		return s, nil
	}
	return s, s.narrow()
}

// choosesLinks reports whether a filter asks for certain links, and so not for the entities that have none of them.
func choosesLinks(f graph.Filter) bool {
	return len(f.Predicates)+len(f.Stances)+len(f.Statuses)+len(f.Sources)+len(f.Outlets) > 0 || f.Origins > 0 || f.From != "" || f.To != ""
}

// narrow keeps only the entities and documents that the links need.
func (s *Selection) narrow() error {
	ends, sources, cited := sets.Set{}, sets.Set{}, sets.Set{}
	err := s.Links(func(link graph.Link) error {
		ends.Add(link.Subject, link.Object)
		for _, claim := range link.Claims {
			if cited.Add(claim.Document); claim.Source != nil {
				sources.Add(*claim.Source)
			}
		}
		return nil
	})
	for id := range ends {
		delete(sources, id)
	}
	s.SourcesOnly = sources
	s.Entities = s.Entities.where(func(entity graph.Entity) bool { return ends[entity.ID] || sources[entity.ID] })
	s.Documents = s.Documents.where(func(document graph.Document) bool { return cited[document.ID] })
	foremost := s.Foremost
	s.Foremost = func(limit int) ([]graph.Entity, error) {
		entities, err := foremost(limit)
		return slices.DeleteFunc(entities, func(entity graph.Entity) bool { return !ends[entity.ID] }), err
	}
	return err
}

func part(ctx context.Context, g *derive.Graph, request Request) (*Selection, error) {
	asked, err := g.Entities(ctx, request.Entities)
	if err != nil {
		return nil, err
	}
	// A saved view may outlive some of its entities.
	if len(asked) == 0 && len(request.Entities) > 0 {
		return nil, graph.NotFoundf("there is no entity %q", request.Entities[0])
	}
	sub, err := g.Around(ctx, request.Entities, request.Depth, request.Filter)
	if err != nil {
		return nil, err
	}
	if kept := sets.Of(request.Links...); len(kept) > 0 {
		sub.Links = slices.DeleteFunc(sub.Links, func(link graph.Link) bool { return !kept[link.ID] })
	}
	if sub, err = g.WithEvidence(ctx, sub, request.Filter); err != nil {
		return nil, err
	}
	asked = slices.DeleteFunc(asked, func(entity graph.Entity) bool { return entity.Hidden })
	s := &Selection{
		Title: title(asked, request), SourcesOnly: sets.Set{},
		Entities: Of(slices.Concat(sub.Entities, sub.Sources)), Documents: Of(sub.Documents), Links: Of(sub.Links),
		// Around lists those asked for, and then each ring by the strength of its links.
		Foremost: func(limit int) ([]graph.Entity, error) {
			return sub.Entities[:min(len(sub.Entities), max(limit, len(asked)))], nil
		},
	}
	for _, source := range sub.Sources {
		s.SourcesOnly.Add(source.ID)
	}
	return s, nil
}
