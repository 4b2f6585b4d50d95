package main

import (
	"context"
	"slices"

	"github.com/spf13/cobra"

	"hearsay/graph"
	"hearsay/graph/derive"
)

func mergeCommand() *cobra.Command {
	return deciding(&cobra.Command{
		Use:     "merge NAME... INTO",
		Short:   "Merge entities into the last one named",
		Example: `  hearsay merge "A. Ruiz" "Ana Ruiz" --reason "same post, same firm"`,
		Args:    takes(2, many),
	}, &derive.Request{Kind: graph.Merge}, func(ctx context.Context, g *derive.Graph, names []string, request *derive.Request) error {
		// A request has the survivor first.
		slices.Reverse(names)
		return onEntities(ctx, g, names, request)
	})
}
