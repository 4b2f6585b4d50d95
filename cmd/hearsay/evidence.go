package main

import (
	"github.com/spf13/cobra"

	"hearsay/graph"
	"hearsay/graph/derive"
)

func evidenceCommand() *cobra.Command {
	var flags filterFlags
	var list listing
	cmd := &cobra.Command{
		Use:   "evidence NAME [NAME]",
		Short: "List an entity's links, or those between two, with who says so",
		Long: `List an entity's links, or those between two entities, each with its quotes.
The ids in brackets are the ones that confirm, reject and correct take.`,
		Example: `  hearsay evidence Norvik
  hearsay evidence Norvik "Harbour Party" --status contested`,
		Args: takes(1, 2),
		RunE: onGraph(toRead, func(cmd *cobra.Command, g *derive.Graph, names []string) error {
			ids, filter, err := flags.resolve(cmd, g, names)
			if err != nil {
				return err
			}
			var sub graph.Subgraph
			if len(ids) == 1 {
				sub, err = g.Adjacent(cmd.Context(), ids, filter, 0)
			} else {
				sub, err = g.Among(cmd.Context(), ids, filter)
			}
			if err != nil {
				return err
			}
			if len(sub.Links) == 0 {
				cmd.PrintErrln("No link.")
			}
			if sub, err = g.WithEvidence(cmd.Context(), sub, filter); err != nil {
				return err
			}
			return list.print(cmd, sub, func() error {
				printLinks(cmd.OutOrStdout(), sub)
				return nil
			})
		}),
	}
	flags.add(cmd)
	list.add(cmd)
	return cmd
}
