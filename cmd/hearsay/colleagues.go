package main

import (
	"fmt"
	"time"

	"github.com/spf13/cobra"

	"hearsay/graph/derive"
)

func colleaguesCommand() *cobra.Command {
	var out listing
	var editor, reader, remove string
	cmd := &cobra.Command{
		Use:   "colleagues",
		Short: "Give colleagues their own tokens, or show who has one",
		Long: `Give a colleague a token of their own, revoke it, or show who has one.

A token is printed once, and only its hash is stored. A new one replaces the colleague's
old one. While a store has colleagues, its server lets nobody in without a token.`,
		Example: `  hearsay colleagues --add-editor "Night desk"
  hearsay colleagues --remove "Night desk"
  hearsay colleagues`,
		Args: takes(0, 0),
		RunE: func(cmd *cobra.Command, _ []string) error {
			ctx, location := cmd.Context(), storeLocation(cmd)
			switch changed := cmd.Flags().Changed; {
			case changed("remove"):
				return withGraph(ctx, location, toChange, func(g *derive.Graph) error { return g.RemoveColleague(ctx, remove) })
			case changed("add-editor") || changed("add-reader"):
				return withGraph(ctx, location, toCreate, func(g *derive.Graph) error {
					token, err := g.AddColleague(ctx, editor+reader, editor != "")
					if err == nil {
						fmt.Fprintln(cmd.OutOrStdout(), token)
						cmd.PrintErrln("This token is not shown again. Everyone now signs in to this store's server, so you need one too.")
					}
					return err
				})
			}
			return withGraph(ctx, location, toRead, func(g *derive.Graph) error { return printColleagues(cmd, g, out) })
		},
	}
	cmd.Flags().StringVar(&editor, "add-editor", "", "print a new token to edit, for the colleague of this `name`")
	cmd.Flags().StringVar(&reader, "add-reader", "", "print a new token only to read, for the colleague of this `name`")
	cmd.Flags().StringVar(&remove, "remove", "", "revoke the token of the colleague of this `name`")
	cmd.MarkFlagsMutuallyExclusive("add-editor", "add-reader", "remove")
	out.add(cmd)
	return cmd
}

func printColleagues(cmd *cobra.Command, g *derive.Graph, out listing) error {
	all, err := g.Colleagues(cmd.Context())
	if err != nil {
		return err
	}
	return out.print(cmd, all, func() error {
		rows := newTable(cmd.OutOrStdout(), "NAME", "MAY", "SINCE")
		for _, colleague := range all {
			rows.row(colleague.Name, map[bool]string{false: "read", true: "edit"}[colleague.Edits], colleague.Added.Local().Format(time.DateOnly))
		}
		return rows.Flush()
	})
}
