package main

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"hearsay/graph"
	"hearsay/graph/derive"
)

// logging completes a command that adds one entry to the log of decisions.
func logging(cmd *cobra.Command, record func(ctx context.Context, g *derive.Graph, args []string, reason string) (graph.Decision, error)) *cobra.Command {
	reason := cmd.Flags().String("reason", "", "why, for the log")
	cmd.RunE = onGraph(toChange, func(cmd *cobra.Command, g *derive.Graph, args []string) error {
		decision, err := record(cmd.Context(), g, args, *reason)
		if err == nil {
			cmd.Printf("Decision %d: %s\n", decision.ID, printable(decision.Summary))
		}
		return err
	})
	return cmd
}

// filler puts a command's arguments into its request.
type filler func(ctx context.Context, g *derive.Graph, args []string, request *derive.Request) error

// deciding completes a command that makes a decision. Its flags may point into request.
func deciding(cmd *cobra.Command, request *derive.Request, fill filler) *cobra.Command {
	return logging(cmd, func(ctx context.Context, g *derive.Graph, args []string, reason string) (graph.Decision, error) {
		if err := fill(ctx, g, args, request); err != nil {
			return graph.Decision{}, err
		}
		request.Reason = reason
		return g.Decide(ctx, *request)
	})
}

// onEntities takes every argument for an entity.
func onEntities(ctx context.Context, g *derive.Graph, names []string, request *derive.Request) (err error) {
	request.Entities, err = findAll(ctx, g, names)
	return err
}

func linkOrClaim(cmd *cobra.Command, args []string) error {
	if len(args) != 1 && len(args) != 3 {
		return usagef("%s takes an id, or a subject, a predicate and an object", cmd.Name())
	}
	return nil
}

// onLinkOrClaim takes a link's or a claim's id, or a link's subject, predicate and object.
func onLinkOrClaim(ctx context.Context, g *derive.Graph, args []string, request *derive.Request) error {
	if len(args) == 1 {
		if strings.Contains(args[0], "-") {
			request.Claim = args[0]
		} else {
			request.Link = args[0]
		}
		return nil
	}
	predicate, err := wordOf(args[1], graph.Predicates())
	if err != nil {
		return err
	}
	ends, err := findAll(ctx, g, []string{args[0], args[2]})
	if err != nil {
		return err
	}
	pair, err := g.Among(ctx, ends, graph.Filter{Predicates: []graph.Predicate{predicate}})
	if err != nil {
		return err
	}
	for _, link := range pair.Links {
		if link.Subject == ends[0] || predicate.Symmetric() {
			request.Link = link.ID
			return nil
		}
	}
	return fmt.Errorf(`there is no link %s %s %s; "hearsay evidence" lists an entity's links`, args[0], predicate, args[2])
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
