package main

import (
	"time"

	"github.com/spf13/cobra"

	"hearsay/graph"
	"hearsay/graph/derive"
)

func decisionsCommand() *cobra.Command {
	return &cobra.Command{
		Use:     "decisions",
		Short:   "List your decisions, newest first",
		Example: "  hearsay decisions",
		Args:    takes(0, 0),
		RunE: onGraph(toRead, func(cmd *cobra.Command, g *derive.Graph, _ []string) error {
			rows := newTable(cmd.OutOrStdout(), "NUMBER", "TIME", "DECISION", "REASON")
			err := eachItem(cmd.Context(), g.Decisions, func(d graph.Decision) {
				if d.Author != "" {
					d.Summary += " (" + d.Author + ")"
				}
				if d.Undone {
					d.Summary = "(undone) " + d.Summary
				}
				rows.row(d.ID, d.Time.Local().Format(time.DateTime), d.Summary, d.Reason)
			})
			if err != nil {
				return err
			}
			return rows.Flush()
		}),
	}
}
