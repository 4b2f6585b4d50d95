package main

import (
	"context"

	"github.com/spf13/cobra"

	"hearsay/graph"
	"hearsay/graph/derive"
)

func removeDocumentCommand() *cobra.Command {
	return deciding(&cobra.Command{
		Use:   "remove-document ARTICLE...",
		Short: "Take articles, by name or id, out of the graph",
		Long: `Take articles, by name or id, and all that they claim out of the graph. Their text
stays in the store, so that this can be undone.`,
		Example: `  hearsay remove-document harbour.txt --reason "retracted"`,
		Args:    takes(1, many),
	}, &derive.Request{Kind: graph.RemoveDocument}, func(ctx context.Context, g *derive.Graph, args []string, request *derive.Request) (err error) {
		request.Documents, err = findDocuments(ctx, g, args)
		return err
	})
}
