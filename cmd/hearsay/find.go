package main

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"hearsay/graph"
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
	if len(names) == 0 {
		return nil, nil
	}
	matches := map[string][]string{}
	for _, name := range names {
		matches[name] = nil
	}
	err := g.EachDocument(ctx, func(document graph.Document) error {
		for _, key := range slices.Compact([]string{document.ID, document.Name}) {
			if ids, wanted := matches[key]; wanted {
				matches[key] = append(ids, document.ID)
			}
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	var ids []string
	for _, name := range names {
		switch found := matches[name]; len(found) {
		case 0:
			return nil, fmt.Errorf(`no article has the name or id %q; "hearsay search --text" finds articles`, name)
		case 1:
			ids = append(ids, found[0])
		default:
			return nil, fmt.Errorf("%d articles are named %q; give an id, such as %s", len(found), name, strings.Join(found[:min(len(found), 5)], ", "))
		}
	}
	return ids, nil
}
