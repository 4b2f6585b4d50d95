package main

import (
	"context"

	"github.com/spf13/cobra"

	"hearsay/graph"
	"hearsay/graph/derive"
)

func renameCommand() *cobra.Command {
	return deciding(&cobra.Command{
		Use:     "rename NAME NEW-NAME",
		Short:   "Choose the name that an entity is shown by",
		Example: `  hearsay rename Norvik "Norvik Shipping"`,
		Args:    takes(2, 2),
	}, &derive.Request{Kind: graph.Rename}, func(ctx context.Context, g *derive.Graph, args []string, request *derive.Request) error {
		request.Name = args[1]
		return onEntities(ctx, g, args[:1], request)
	})
}
