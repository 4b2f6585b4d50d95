package main

import (
	"context"

	"github.com/spf13/cobra"

	"hearsay/graph"
	"hearsay/graph/derive"
)

func correctCommand() *cobra.Command {
	request := &derive.Request{Kind: graph.Correct}
	cmd := &cobra.Command{
		Use:   "correct CLAIM-ID",
		Short: "Change what one claim says",
		Long: `Change what one claim says, keeping its quote. "hearsay evidence" lists the ids.
For an entity that is not in the graph yet, write its type first: "Person:Ana Ruiz".`,
		Example: `  hearsay correct 5f1c0a7e9b3d2c41-8a6e4f20 --stance denied --source "Ana Ruiz"
  hearsay correct 5f1c0a7e9b3d2c41-8a6e4f20 --act bribed --amount 50000 --currency EUR --clear date`,
		Args: takes(1, 1),
	}
	subject := cmd.Flags().String("subject", "", "the right subject's `name`")
	object := cmd.Flags().String("object", "", "the right object's `name`")
	source := cmd.Flags().String("source", "", "the `name` of who says it")
	addWord(cmd, &request.Predicate, graph.Predicates(), "predicate", "the right `predicate`")
	addWord(cmd, &request.Stance, graph.Stances(), "stance", "the right `stance`")
	cmd.Flags().StringVar(&request.Date, "date", "", "the `date` on which it happened")
	cmd.Flags().BoolVar(&request.NoSource, "no-source", false, "credit nobody")
	addDetails(cmd, request)
	addWords(cmd, &request.Clear, []string{"date", "source", "act", "amount", "share", "matter", "post"}, "clear", "empty these `fields`, such as date")
	cmd.MarkFlagsOneRequired(append([]string{"subject", "object", "source", "predicate", "stance", "date", "no-source", "clear"}, detailFlags...)...)
	cmd.MarkFlagsMutuallyExclusive("source", "no-source")
	return deciding(cmd, request, func(ctx context.Context, g *derive.Graph, args []string, request *derive.Request) error {
		request.Claim = args[0]
		return findEnds(ctx, g, request, *subject, *object, *source)
	})
}
