package main

import (
	"context"

	"github.com/spf13/cobra"

	"hearsay/graph"
	"hearsay/graph/derive"
)

func editCommand() *cobra.Command {
	request := &derive.Request{Kind: graph.EditDocument}
	cmd := &cobra.Command{
		Use:     "edit ARTICLE",
		Short:   "Set the title, date or outlet of an article, given by name or id",
		Example: `  hearsay edit harbour.txt --date 2012-02-09 --outlet "The Courier"`,
		Args:    takes(1, 1),
	}
	cmd.Flags().StringVar(&request.Title, "title", "", "its `title`")
	cmd.Flags().StringVar(&request.Date, "date", "", "the `date` on which it was published")
	cmd.Flags().StringVar(&request.Outlet, "outlet", "", "the `name` of its outlet")
	addWords(cmd, &request.Clear, []string{"title", "date", "outlet"}, "clear", "empty these `fields`: title, date or outlet")
	cmd.MarkFlagsOneRequired("title", "date", "outlet", "clear")
	return deciding(cmd, request, func(ctx context.Context, g *derive.Graph, args []string, request *derive.Request) (err error) {
		request.Documents, err = findDocuments(ctx, g, args)
		return err
	})
}
