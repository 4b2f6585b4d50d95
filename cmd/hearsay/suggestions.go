package main

import (
	"github.com/spf13/cobra"

	"hearsay/graph/derive"
)

func suggestionsCommand() *cobra.Command {
	var list listing
	cmd := &cobra.Command{
		Use:     "suggestions",
		Short:   "List the pairs of entities that may be one",
		Long:    `List the pairs of entities that may be one. Answer each with merge or not-same.`,
		Example: "  hearsay suggestions",
		Args:    takes(0, 0),
		RunE: onGraph(toRead, func(cmd *cobra.Command, g *derive.Graph, _ []string) error {
			suggestions, err := allItems(cmd.Context(), g.Suggestions)
			if err != nil {
				return err
			}
			return list.print(cmd, suggestions, func() error {
				rows := newTable(cmd.OutOrStdout(), "ID", "NAME", "ID", "NAME", "WHY")
				for _, s := range suggestions {
					rows.row(s.Entities[0].ID, s.Entities[0].Name, s.Entities[1].ID, s.Entities[1].Name, s.Reason)
				}
				return rows.Flush()
			})
		}),
	}
	list.add(cmd)
	return cmd
}
