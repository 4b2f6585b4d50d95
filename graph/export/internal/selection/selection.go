// Package selection is what an export holds: the whole graph as streams, or a part of it in memory.
package selection

import (
	"cmp"
	"context"
	"reflect"
	"slices"

	"hearsay/graph"
	"hearsay/graph/analysis/picture"
	"hearsay/graph/derive"
	"hearsay/graph/internal/sets"
)

// Selection is good for as long as the snapshot that it came from.
type Selection struct {
	Look
	// Filtered says in words what the filter keeps, or is empty.
	Filtered      string
	OnlyConfirmed bool
	// Entities has every end and source of Links, and Documents all that they cite.
	Entities  Each[graph.Entity]
	Documents Each[graph.Document]
	Links     Each[graph.Link]
	Notes     Each[graph.Note]
	// Answered has the cases among Links that have an answer or an outcome, perhaps without their claims.
	Answered Each[graph.Link]
	// Brought holds the links that nobody chose: they are there because they answer a charge.
	// BroughtEnds holds their cases.
	Brought, BroughtEnds sets.Set
	// SourceOnly reports whether an entity is there only because a claim credits it.
	SourceOnly func(graph.Entity) bool
	// Asked are the entities that the request names. Around is set if it takes in their neighbours too.
	Asked  []graph.Entity
	Around bool
	// Rows is set when the request names its links, and Streamed when Links is the store's own list, strongest first.
	Rows, Streamed bool
	// ByPredicate is set when the filter asks for certain predicates, be they background.
	ByPredicate bool
	// Captions gives the posts and seats of some entities. It looks beyond the selection.
	Captions func([]graph.Entity) (map[string]string, error)
	// Text gives that of a document.
	Text func(document string) (string, error)

	// chosen reports whether an entity stays even if no link needs it.
	chosen func(graph.Entity) bool
}

// Choose selects from a snapshot.
func Choose(ctx context.Context, g *derive.Graph, request Request) (s *Selection, err error) {
	if err = request.validate(); err != nil {
		return nil, err
	}
	if request, err = request.redirected(ctx, g); err != nil {
		return nil, err
	}
	if request.Entities == nil {
		s = whole(ctx, g, request)
	} else if s, err = part(ctx, g, request); err != nil {
		return nil, err
	}
	s.Look, s.OnlyConfirmed, s.ByPredicate = request.Look, request.Filter.Confirmed, len(request.Filter.Predicates) > 0
	if !s.Streamed || request.hasRows() || len(request.Hidden) > 0 || narrows(request.Filter) {
		if err := s.narrow(ctx, g, request); err != nil {
			return nil, err
		}
	}
	s.Title = cmp.Or(request.Title, s.title(request))
	s.Asked = slices.DeleteFunc(s.Asked, s.SourceOnly)
	if request.WithoutNotes {
		s.Note = ""
	}
	s.Links, s.Notes = s.guarded(ctx, s.Links), func(visit func(graph.Note) error) error {
		if request.WithoutNotes {
			return nil
		}
		notes, err := g.Notes(ctx)
		return cmp.Or(err, Of(notes)(visit))
	}
	s.Captions = func(entities []graph.Entity) (map[string]string, error) {
		if s.OnlyConfirmed {
			return nil, nil
		}
		return picture.Captions(ctx, g, entities)
	}
	s.Text = func(document string) (string, error) {
		article, err := g.Article(ctx, document)
		return article.Text, err
	}
	sources, err := g.Entities(ctx, request.Filter.Sources)
	s.Filtered = filtered(request.Filter, sources)
	return s, err
}

// Listed reports whether the links are the rows of a table or the steps of a path, of which none may be left out.
func (s *Selection) Listed() bool { return s.Rows && slices.Contains(tables, s.Scope) }

// guarded takes off the notes that are not wanted, and stops at a cancellation, which a part in memory would not notice.
func (s *Selection) guarded(ctx context.Context, links Each[graph.Link]) Each[graph.Link] {
	return func(visit func(graph.Link) error) error {
		return links(func(link graph.Link) error {
			if err := ctx.Err(); err != nil {
				return err
			}
			if s.WithoutNotes {
				link = withoutNotes(link)
			}
			return visit(link)
		})
	}
}

// withoutNotes also takes the quote off a claim that the analyst added without an article, as that is their note.
func withoutNotes(link graph.Link) graph.Link {
	link.Claims = slices.Clone(link.Claims)
	for i, claim := range link.Claims {
		if link.Claims[i].Note = ""; claim.Document == graph.AnalystDocument {
			noted := func(quote string) bool { return quote == claim.Quote }
			link.Claims[i].Quote = ""
			link.Quotes, link.DenialQuotes = slices.DeleteFunc(slices.Clone(link.Quotes), noted), slices.DeleteFunc(slices.Clone(link.DenialQuotes), noted)
		}
	}
	return link
}

func whole(ctx context.Context, g *derive.Graph, request Request) *Selection {
	filter := request.Filter
	onlySpeaks := func(entity graph.Entity) bool { return entity.Links == 0 && entity.Said > 0 }
	everyone := !request.hasRows() && !choosesLinks(filter)
	return &Selection{
		Entities:  func(visit func(graph.Entity) error) error { return g.EachEntity(ctx, filter, visit) },
		Documents: func(visit func(graph.Document) error) error { return g.EachDocument(ctx, visit) },
		Links:     func(visit func(graph.Link) error) error { return g.EachLink(ctx, filter, visit) },
		Answered:  answeredIn(ctx, g), SourceOnly: onlySpeaks, Streamed: true,
		chosen: func(entity graph.Entity) bool {
			return everyone && !onlySpeaks(entity) && (len(filter.Types) == 0 || slices.Contains(filter.Types, entity.Type))
		},
	}
}

// narrows reports whether a filter has any condition. JSON gives an empty list where a flag gives none.
func narrows(f graph.Filter) bool {
	for _, field := range reflect.ValueOf(f).Fields() {
		if !field.IsZero() && (field.Kind() != reflect.Slice || field.Len() > 0) {
			return true
		}
	}
	return false
}

// choosesLinks reports whether a filter asks for certain links, and so not for the entities that have none of them.
func choosesLinks(f graph.Filter) bool {
	f.Types, f.Confidence = nil, 0
	return narrows(f)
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
	hidden := sets.Of(request.Hidden...)
	asked = slices.DeleteFunc(asked, func(entity graph.Entity) bool { return entity.Hidden || hidden[entity.ID] })
	sub, err := g.Around(ctx, IDs(asked), request.Depth, request.Filter)
	if err != nil {
		return nil, err
	}
	if kept := sets.Of(request.Links...); request.hasRows() {
		sub.Links = slices.DeleteFunc(sub.Links, func(link graph.Link) bool { return !kept[link.ID] })
	}
	if sub, err = g.WithEvidence(ctx, sub, request.Filter); err != nil {
		return nil, err
	}
	chosen := sets.Of(IDs(sub.Entities)...)
	return &Selection{
		Entities: Of(slices.Concat(sub.Entities, sub.Sources)), Documents: Of(sub.Documents), Links: Of(sub.Links),
		Asked: asked, Around: request.Depth > 0, chosen: func(entity graph.Entity) bool { return chosen[entity.ID] },
	}, nil
}

// IDs lists some entities' ids.
func IDs(entities []graph.Entity) []string {
	ids := make([]string, len(entities))
	for i, entity := range entities {
		ids[i] = entity.ID
	}
	return ids
}
