package main

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"hearsay/graph"
	"hearsay/graph/analysis"
	"hearsay/graph/derive"
)

// findAll turns names or ids into ids.
func findAll(ctx context.Context, g *derive.Graph, names []string) ([]string, error) {
	var ids []string
	for _, name := range names {
		entity, err := g.Find(ctx, name)
		if err != nil {
			return nil, err
		}
		ids = append(ids, entity.ID)
	}
	return ids, nil
}

// findEnd takes the name or id of an entity in the graph, or TYPE:NAME for one that need not be.
func findEnd(ctx context.Context, g *derive.Graph, text string) (derive.End, error) {
	if text == "" {
		return derive.End{}, nil
	}
	if prefix, name, found := strings.Cut(text, ":"); found {
		if entityType, err := wordOf(prefix, graph.EntityTypes()); err == nil {
			return derive.End{Type: entityType, Name: strings.TrimSpace(name)}, nil
		}
	}
	entity, err := g.Find(ctx, text)
	if errors.Is(err, graph.ErrNotFound) {
		err = fmt.Errorf("%w\nFor a new entity, put its type first: %q", err, "Person:"+text)
	}
	return derive.End{ID: entity.ID}, err
}

// findEnds fills a request's subject, object and source.
func findEnds(ctx context.Context, g *derive.Graph, request *derive.Request, subject, object, source string) (err error) {
	if request.Subject, err = findEnd(ctx, g, subject); err != nil {
		return err
	}
	if request.Object, err = findEnd(ctx, g, object); err != nil {
		return err
	}
	request.Source, err = findEnd(ctx, g, source)
	return err
}

// findDocuments turns the names or ids of articles into ids.
func findDocuments(ctx context.Context, g *derive.Graph, names []string) ([]string, error) {
	ids, err := analysis.FindDocuments(ctx, g, names)
	if errors.Is(err, graph.ErrNotFound) {
		err = fmt.Errorf(`%w; "hearsay search --text" finds articles`, err)
	}
	return ids, err
}

// findLink takes a link's id, or its subject, predicate and object.
func findLink(ctx context.Context, g *derive.Graph, args []string) (string, error) {
	if len(args) == 1 {
		return args[0], nil
	}
	predicate, err := wordOf(args[1], graph.Predicates())
	if err != nil {
		return "", err
	}
	id, err := analysis.FindLink(ctx, g, args[0], predicate, args[2])
	if errors.Is(err, graph.ErrNotFound) {
		err = fmt.Errorf("%w\n\"hearsay evidence\" lists an entity's links", err)
	}
	return id, err
}
