package main

import (
	"github.com/spf13/cobra"

	"hearsay/graph"
	"hearsay/graph/analysis"
	"hearsay/graph/derive"
	"hearsay/graph/wording"
)

func disputesCommand() *cobra.Command {
	var flags findingsFlags
	cmd := &cobra.Command{
		Use:     "disputes",
		Short:   "List the links that some assert and others deny, the real disputes first",
		Example: "  hearsay disputes --limit 10",
		Args:    takes(0, 0),
		RunE: onGraph(toRead, func(cmd *cobra.Command, g *derive.Graph, _ []string) error {
			filter, err := flags.over(cmd, g, graph.Filter{})
			if err != nil {
				return err
			}
			all, complete, err := analysis.ListDisputes(cmd.Context(), g, filter)
			if err != nil {
				return err
			}
			cite := func(shown []analysis.Dispute) (graph.Subgraph, error) {
				return analysis.Cite(cmd.Context(), g, each(shown, func(d analysis.Dispute) string { return d.Link }), nil, filter)
			}
			return printFindings(cmd, &flags, "dispute", all, complete, cite, func(d analysis.Dispute, sub graph.Subgraph) {
				link, _ := linkIn(sub, d.Link)
				sentence := wording.OfLink(link, wording.NamesIn(sub)).Sentence
				if !d.Real {
					sentence += " (a stray denial)"
				}
				printLine(cmd, "%s [%s]", sentence, d.Link)
				printLine(cmd, "  asserted: %s", d.Asserted.Text)
				printLine(cmd, "  denied: %s", d.Denied.Text)
			})
		}),
	}
	flags.add(cmd)
	return cmd
}
