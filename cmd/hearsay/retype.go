package main

import (
	"context"

	"github.com/spf13/cobra"

	"hearsay/graph"
	"hearsay/graph/derive"
)

func retypeCommand() *cobra.Command {
	return deciding(&cobra.Command{
		Use:     "retype NAME TYPE",
		Short:   "Change an entity's type",
		Example: "  hearsay retype Norvik Organization",
		Args:    takes(2, 2),
	}, &derive.Request{Kind: graph.Retype}, func(ctx context.Context, g *derive.Graph, args []string, request *derive.Request) (err error) {
		if request.Type, err = wordOf(args[1], graph.EntityTypes()); err != nil {
			return err
		}
		return onEntities(ctx, g, args[:1], request)
	})
}
