package main

import (
	"context"

	"github.com/spf13/cobra"

	"hearsay/graph"
	"hearsay/graph/analysis"
	"hearsay/graph/derive"
	"hearsay/server/ingest"
)

// logging completes a command that adds one entry to the log of decisions.
func logging(cmd *cobra.Command, record func(ctx context.Context, g *derive.Graph, args []string, reason string) (graph.Decision, error)) *cobra.Command {
	reason := cmd.Flags().String("reason", "", "why, for the log")
	cmd.RunE = onGraph(toChange, func(cmd *cobra.Command, g *derive.Graph, args []string) error {
		var meter ingest.Updating
		ctx, end := meter.Watch(cmd.Context())
		shown := show(cmd.ErrOrStderr(), isTerminal(cmd.ErrOrStderr()), "Updating articles", meter.Progress)
		decision, err := record(ctx, g, args, *reason)
		end()
		shown.stop()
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
func onLinkOrClaim(ctx context.Context, g *derive.Graph, args []string, request *derive.Request) (err error) {
	if len(args) == 1 && analysis.IsClaimID(args[0]) {
		request.Claim = args[0]
		return nil
	}
	request.Link, err = findLink(ctx, g, args)
	return err
}
