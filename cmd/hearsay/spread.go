package main

import (
	"cmp"

	"github.com/spf13/cobra"

	"hearsay/graph"
	"hearsay/graph/analysis"
	"hearsay/graph/derive"
)

func spreadCommand() *cobra.Command {
	var flags findingsFlags
	cmd := &cobra.Command{
		Use:     "spread {LINK-ID | SUBJECT PREDICATE OBJECT}",
		Short:   "Tell where a link first appeared, who repeated it, and when it was denied",
		Example: `  hearsay spread Norvik FUNDS "Harbour Party"`,
		Args:    linkOrClaim,
		RunE: onGraph(toRead, func(cmd *cobra.Command, g *derive.Graph, args []string) error {
			filter, err := flags.over(cmd, g, graph.Filter{})
			if err != nil {
				return err
			}
			id, err := findLink(cmd.Context(), g, args)
			if err != nil {
				return err
			}
			appearances, sub, err := analysis.SpreadOf(cmd.Context(), g, id, filter)
			if err != nil {
				return err
			}
			cite := func([]analysis.Appearance) (graph.Subgraph, error) { return sub, nil }
			return printFindings(cmd, &flags, "report", appearances, true, cite, func(a analysis.Appearance, sub graph.Subgraph) {
				printLine(cmd, "%s: %s", cmp.Or(a.Date, "undated"), joined(", ", string(a.Kind), prefixed("crediting ", a.Credit)))
				printBest(cmd, sub, a.Claims, "  ")
			})
		}),
	}
	flags.add(cmd)
	return cmd
}
