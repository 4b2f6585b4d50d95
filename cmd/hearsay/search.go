package main

import (
	"strings"

	"github.com/spf13/cobra"

	"hearsay/graph/derive"
)

func searchCommand() *cobra.Command {
	var inText bool
	var output listing
	skip, limit := 0, 20
	cmd := &cobra.Command{
		Use:   "search WORD...",
		Short: "Find entities by name, or articles by their words",
		Long: `Find entities by name or, with --text, articles by their words.

An article must have every word, in some form: bribe finds bribes. A query may also
have "phrases", OR, -word, brackets, word*, title:, outlet:, date: and entity:.
Put it in single quotes, so that the shell leaves it alone.`,
		Example: `  hearsay search ruiz
  hearsay search --text harbour party
  hearsay search --text '"pleaded guilty" (bribe OR kickback) -Medicare date:2019..2021'`,
		Args: takes(1, many),
		RunE: onGraph(toRead, func(cmd *cobra.Command, g *derive.Graph, words []string) error {
			query := strings.Join(words, " ")
			if inText {
				return searchText(cmd, g, query, skip, limit, output)
			}
			entities, err := g.Search(cmd.Context(), query, nil, skip+limit)
			if err != nil {
				return err
			}
			entities = entities[min(skip, len(entities)):]
			return output.print(cmd, map[string]any{"entities": entities}, func() error {
				rows := newTable(cmd.OutOrStdout(), "ID", "TYPE", "NAME", "ARTICLES", "LINKS", "ALIASES")
				for _, e := range entities {
					rows.row(e.ID, e.Type, e.Name, e.Documents, e.Links, strings.Join(e.Aliases, "; "))
				}
				return rows.Flush()
			})
		}),
	}
	cmd.Flags().BoolVar(&inText, "text", false, "search the articles' text")
	cmd.Flags().Var(count{value: &limit, least: 1}, "limit", "list at most `N`")
	cmd.Flags().Var(count{value: &skip}, "skip", "leave out the first `N`")
	output.add(cmd)
	return cmd
}

func searchText(cmd *cobra.Command, g *derive.Graph, query string, skip, limit int, output listing) error {
	ids, err := g.SearchDocuments(cmd.Context(), query)
	if err != nil {
		return err
	}
	rest := ids[min(skip, len(ids)):]
	hits, err := g.Hits(cmd.Context(), query, rest[:min(limit, len(rest))])
	if err != nil {
		return err
	}
	if len(hits) < len(rest) {
		defer cmd.PrintErrf("%d to %d of %s. --skip %[2]d lists the next.\n", skip+1, skip+len(hits), plural(len(ids), "article"))
	}
	return output.print(cmd, map[string]any{"hits": hits, "total": len(ids)}, func() error {
		rows := newTable(cmd.OutOrStdout(), "ID", "NAME", "DATE", "TEXT")
		for _, hit := range hits {
			rows.row(hit.Document.ID, hit.Document.Name, hit.Document.Date, hit.Snippet)
		}
		return rows.Flush()
	})
}
