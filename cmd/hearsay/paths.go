package main

import (
	"strings"

	"github.com/spf13/cobra"

	"hearsay/graph"
	"hearsay/graph/analysis"
	"hearsay/graph/derive"
)

func pathsCommand() *cobra.Command {
	var flags filterFlags
	query := analysis.PathQuery{Depth: 4, Limit: 3}
	cmd := &cobra.Command{
		Use:   "paths NAME NAME",
		Short: "Find how two entities are connected, with the quotes for each step",
		Example: `  hearsay paths "Ana Ruiz" "Harbour Party"
  hearsay paths "Ana Ruiz" Kenya --hubs --depth 5`,
		Args: takes(2, 2),
		RunE: onGraph(toRead, func(cmd *cobra.Command, g *derive.Graph, names []string) error {
			ids, filter, err := flags.resolve(cmd, g, names)
			if err != nil {
				return err
			}
			query.From, query.To, query.Filter = ids[0], ids[1], filter
			paths, complete, err := analysis.Paths(cmd.Context(), g, query)
			if err != nil {
				return err
			}
			for i, path := range paths {
				var names []string
				for _, entity := range path.Entities {
					names = append(names, printable(entity.Name))
				}
				cmd.Printf("Path %d: %s\n", i+1, strings.Join(names, " – "))
				if err := printEvidence(cmd, g, graph.Subgraph{Entities: path.Entities, Links: path.Links}, filter); err != nil {
					return err
				}
				cmd.Println()
			}
			if len(paths) == 0 {
				cmd.PrintErrln("No path. --hubs, --denied and a larger --depth widen the search.")
			}
			if !complete {
				cmd.PrintErrln("Some entities have so many links that only their strongest were followed.")
			}
			return nil
		}),
	}
	flags.add(cmd)
	cmd.Flags().Var(count{value: &query.Depth, least: 1}, "depth", "at most `N` steps")
	cmd.Flags().Var(count{value: &query.Limit, least: 1}, "limit", "at most `N` paths")
	cmd.Flags().BoolVar(&query.Hubs, "hubs", false, "also go through countries and outlets")
	cmd.Flags().BoolVar(&query.Denied, "denied", false, "also cross links that are only denied")
	return cmd
}
