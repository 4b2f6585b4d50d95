package main

import (
	"github.com/spf13/cobra"

	"hearsay/extractor/source"
	"hearsay/graph/derive"
)

func statusCommand() *cobra.Command {
	var list listing
	cmd := &cobra.Command{
		Use:     "status",
		Short:   "Count what the store holds, and list what was skipped",
		Example: "  hearsay status",
		Args:    takes(0, 0),
		RunE: onGraph(toRead, func(cmd *cobra.Command, g *derive.Graph, _ []string) error {
			stats, err := g.Stats(cmd.Context())
			if err != nil {
				return err
			}
			skips, err := allItems(cmd.Context(), g.Skipped)
			if err != nil {
				return err
			}
			status := struct {
				derive.Stats
				Skips []derive.Skip `json:"skips"`
			}{stats, skips}
			return list.print(cmd, status, func() error {
				cmd.Printf("%s, %s, %s (%d contested), %s, %s\n", plural(stats.Documents, "article"), plural(stats.Entities, "entity"),
					plural(stats.Links, "link"), stats.Contested, plural(stats.Claims, "claim"), plural(stats.Decisions, "decision"))
				for _, skip := range skips {
					problem := source.Problem{File: skip.Input, Place: skip.Place, Cause: skip.Cause}
					printLine(cmd, "skipped: %s", problem.Error())
				}
				return nil
			})
		}),
	}
	list.add(cmd)
	return cmd
}
