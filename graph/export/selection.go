package export

import (
	"context"
	"slices"

	"hearsay/graph"
	"hearsay/graph/derive"
)

type each[T any] func(visit func(T) error) error

func eachOf[T any](items []T) each[T] {
	return func(visit func(T) error) error {
		for _, item := range items {
			if err := visit(item); err != nil {
				return err
			}
		}
		return nil
	}
}

type selection struct {
	entities  each[graph.Entity]
	documents each[graph.Document]
	links     each[graph.Link]
}

func choose(ctx context.Context, g *derive.Graph, request Request) (*selection, error) {
	if err := request.Filter.Validate(); err != nil {
		return nil, err
	}
	if request.Entities == nil {
		return &selection{
			entities:  func(visit func(graph.Entity) error) error { return g.EachEntity(ctx, request.Filter, visit) },
			documents: func(visit func(graph.Document) error) error { return g.EachDocument(ctx, visit) },
			links:     func(visit func(graph.Link) error) error { return g.EachLink(ctx, request.Filter, visit) },
		}, nil
	}
	sub, err := g.Around(ctx, request.Entities, request.Depth, request.Filter)
	if err != nil {
		return nil, err
	}
	if len(request.Links) > 0 {
		sub.Links = slices.DeleteFunc(sub.Links, func(link graph.Link) bool { return !slices.Contains(request.Links, link.ID) })
	}
	if sub, err = g.WithEvidence(ctx, sub, request.Filter); err != nil {
		return nil, err
	}
	return &selection{eachOf(slices.Concat(sub.Entities, sub.Sources)), eachOf(sub.Documents), eachOf(sub.Links)}, nil
}
