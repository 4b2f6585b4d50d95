package main

import (
	"strings"

	"github.com/spf13/cobra"

	"hearsay/graph/derive"
)

func searchCommand() *cobra.Command {
	var inText bool
	limit := 20
	cmd := &cobra.Command{
		Use:   "search WORD...",
		Short: "Find entities by name, or articles by their words",
		Example: `  hearsay search ruiz
  hearsay search --text harbour party`,
		Args: takes(1, many),
		RunE: onGraph(toRead, func(cmd *cobra.Command, g *derive.Graph, words []string) error {
			query := strings.Join(words, " ")
			if inText {
				hits, err := g.SearchText(cmd.Context(), query, limit)
				if err != nil {
					return err
				}
				rows := newTable(cmd.OutOrStdout(), "ID", "NAME", "DATE", "TEXT")
				for _, hit := range hits {
					rows.row(hit.Document.ID, hit.Document.Name, hit.Document.Date, hit.Snippet)
				}
				return rows.Flush()
			}
			entities, err := g.Search(cmd.Context(), query, nil, limit)
			if err != nil {
				return err
			}
			rows := newTable(cmd.OutOrStdout(), "ID", "TYPE", "NAME", "ARTICLES", "LINKS", "ALIASES")
			for _, e := range entities {
				rows.row(e.ID, e.Type, e.Name, e.Documents, e.Links, strings.Join(e.Aliases, "; "))
			}
			return rows.Flush()
		}),
	}
	cmd.Flags().BoolVar(&inText, "text", false, "search the articles' text")
	cmd.Flags().Var(count{value: &limit, least: 1}, "limit", "list at most `N`")
	return cmd
}
