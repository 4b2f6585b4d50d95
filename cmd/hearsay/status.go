package main

import (
	"github.com/spf13/cobra"

	"hearsay/extractor/source"
	"hearsay/graph/derive"
)

func statusCommand() *cobra.Command {
	return &cobra.Command{
		Use:     "status",
		Short:   "Count what the store holds, and list what was skipped",
		Example: "  hearsay status",
		Args:    takes(0, 0),
		RunE: onGraph(toRead, func(cmd *cobra.Command, g *derive.Graph, _ []string) error {
			stats, err := g.Stats(cmd.Context())
			if err != nil {
				return err
			}
			cmd.Printf("%s, %s, %s (%d contested), %s, %s\n", plural(stats.Documents, "article"), plural(stats.Entities, "entity"),
				plural(stats.Links, "link"), stats.Contested, plural(stats.Claims, "claim"), plural(stats.Decisions, "decision"))
			return eachItem(cmd.Context(), g.Skipped, func(skip derive.Skip) {
				problem := source.Problem{File: skip.Input, Place: skip.Place, Cause: skip.Cause}
				cmd.Println("skipped:", printable(problem.Error()))
			})
		}),
	}
}
