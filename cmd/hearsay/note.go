package main

import (
	"context"

	"github.com/spf13/cobra"

	"hearsay/graph"
	"hearsay/graph/derive"
)

func noteCommand() *cobra.Command {
	return deciding(&cobra.Command{
		Use:     "note {NAME | SUBJECT PREDICATE OBJECT} TEXT",
		Short:   "Write a note on an entity or a link",
		Example: `  hearsay note "Ana Ruiz" "Declined to comment on 3 May."`,
		Args: func(_ *cobra.Command, args []string) error {
			if len(args) != 2 && len(args) != 4 {
				return usagef("note takes a name, or a subject, a predicate and an object, and then the text in quotes")
			}
			return nil
		},
	}, &derive.Request{Kind: graph.AddNote}, func(ctx context.Context, g *derive.Graph, args []string, request *derive.Request) error {
		about := args[:len(args)-1]
		request.Note = args[len(about)]
		if len(about) == 1 {
			return onEntities(ctx, g, about, request)
		}
		return onLinkOrClaim(ctx, g, about, request)
	})
}
