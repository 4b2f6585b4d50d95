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
	var list listing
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
			found, err := analysis.FindPaths(cmd.Context(), g, query)
			if err != nil {
				return err
			}
			paths := make([]graph.Subgraph, len(found.Paths))
			for i, path := range found.Paths {
				if paths[i], err = g.WithEvidence(cmd.Context(), graph.Subgraph{Entities: path.Entities, Links: path.Links}, filter); err != nil {
					return err
				}
			}
			switch {
			case len(paths) == 0 && found.Deeper:
				cmd.PrintErrf("No path of up to %s. A larger --depth may find a longer one.\n", plural(query.Depth, "step"))
			case len(paths) == 0:
				cmd.PrintErrln("No path. --hubs and --denied widen the search.")
			}
			if !found.Complete {
				cmd.PrintErrln("Some entities have so many links that only their strongest were followed.")
			}
			return list.print(cmd, paths, func() error {
				for i, path := range paths {
					printLine(cmd, "Path %d: %s", i+1, strings.Join(each(path.Entities, func(e graph.Entity) string { return e.Name }), " – "))
					printLinks(cmd.OutOrStdout(), path)
					cmd.Println()
				}
				return nil
			})
		}),
	}
	flags.add(cmd)
	list.add(cmd)
	cmd.Flags().Var(count{value: &query.Depth, least: 1}, "depth", "at most `N` steps")
	cmd.Flags().Var(count{value: &query.Limit, least: 1}, "limit", "at most `N` paths")
	cmd.Flags().BoolVar(&query.Hubs, "hubs", false, "also go through countries and outlets")
	cmd.Flags().BoolVar(&query.Denied, "denied", false, "also cross links that are only denied")
	return cmd
}
