package main

import (
	"context"
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"hearsay/graph"
	"hearsay/graph/derive"
)

func aliasesCommand() *cobra.Command {
	return logging(&cobra.Command{
		Use:   "aliases FILE",
		Short: "Apply your own list of aliases from a CSV file",
		Long: `Apply your own list of aliases from a CSV file, as one decision. Each row holds a
name and then its aliases. The list also holds for articles that arrive later.`,
		Example: "  hearsay aliases aliases.csv",
		Args:    takes(1, 1),
	}, func(ctx context.Context, g *derive.Graph, args []string, reason string) (graph.Decision, error) {
		file, err := os.Open(args[0])
		if err != nil {
			return graph.Decision{}, err
		}
		defer func() { _ = file.Close() }()
		decision, err := g.ImportAliases(ctx, file, reason)
		if err != nil {
			return decision, fmt.Errorf("%s: %w", args[0], err)
		}
		return decision, nil
	})
}
