package main

import (
	"github.com/spf13/cobra"

	"hearsay/graph/derive"
)

func dismissCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "dismiss INPUT...",
		Short: "Take inputs off the list of what was skipped",
		Long: `Take inputs off the list of what was skipped, by the names that "hearsay status" gives.
One comes back if it fails again.`,
		Example: "  hearsay dismiss articles/broken.pdf",
		Args:    takes(1, many),
		RunE: onGraph(toChange, func(cmd *cobra.Command, g *derive.Graph, inputs []string) error {
			for _, input := range inputs {
				if err := g.DismissSkipped(cmd.Context(), input); err != nil {
					return err
				}
			}
			return nil
		}),
	}
}
