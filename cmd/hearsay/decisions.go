package main

import (
	"time"

	"github.com/spf13/cobra"

	"hearsay/graph"
	"hearsay/graph/derive"
)

func decisionsCommand() *cobra.Command {
	var list listing
	var lapsed bool
	var aliasRows int
	cmd := &cobra.Command{
		Use:   "decisions",
		Short: "List your decisions, newest first",
		Example: `  hearsay decisions
  hearsay decisions --lapsed`,
		Args: takes(0, 0),
		RunE: onGraph(toRead, func(cmd *cobra.Command, g *derive.Graph, _ []string) (err error) {
			var decisions []graph.Decision
			if lapsed {
				decisions, err = g.Lapsed(cmd.Context())
			} else {
				decisions, err = allItems(cmd.Context(), g.Decisions)
			}
			if err != nil {
				return err
			}
			if aliasRows > 0 {
				for i, decision := range decisions {
					decisions[i] = decision.Abridged(aliasRows)
				}
			}
			return list.print(cmd, append([]graph.Decision{}, decisions...), func() error { return printDecisions(cmd, decisions) })
		}),
	}
	list.add(cmd)
	cmd.Flags().BoolVar(&lapsed, "lapsed", false, "only those that have lost what they were about")
	cmd.Flags().Var(count{value: &aliasRows}, "alias-rows", "in JSON, give at most `N` rows of each alias file, and count the rest; 0 gives all")
	return cmd
}

func printDecisions(cmd *cobra.Command, decisions []graph.Decision) error {
	rows := newTable(cmd.OutOrStdout(), "NUMBER", "TIME", "DECISION", "REASON")
	for _, d := range decisions {
		if d.Author != "" {
			d.Summary += " (" + d.Author + ")"
		}
		switch {
		case d.Undone:
			d.Summary = "(undone) " + d.Summary
		case d.Lapsed != "":
			d.Summary = "(lapsed) " + d.Summary + " " + d.Lapsed
		}
		rows.row(d.ID, d.Time.Local().Format(time.DateTime), d.Summary, d.Reason)
	}
	return rows.Flush()
}
