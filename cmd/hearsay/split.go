package main

import (
	"context"

	"github.com/spf13/cobra"

	"hearsay/graph"
	"hearsay/graph/derive"
)

func splitCommand() *cobra.Command {
	request := &derive.Request{Kind: graph.Split}
	cmd := &cobra.Command{
		Use:   "split NAME",
		Short: "Make some of an entity's aliases, or its mentions in some articles, an entity of their own",
		Example: `  hearsay split "Ana Ruiz" --alias "Anna Ruiz"
  hearsay split "Ana Ruiz" --document harbour.txt`,
		Args: takes(1, 1),
	}
	cmd.Flags().StringArrayVar(&request.Names, "alias", nil, "a `name` that leaves (repeatable)")
	cmd.Flags().StringArrayVar(&request.Documents, "document", nil, "the name or id of an `article` whose mentions leave (repeatable)")
	cmd.MarkFlagsOneRequired("alias", "document")
	return deciding(cmd, request, func(ctx context.Context, g *derive.Graph, args []string, request *derive.Request) (err error) {
		if request.Documents, err = findDocuments(ctx, g, request.Documents); err != nil {
			return err
		}
		return onEntities(ctx, g, args, request)
	})
}
