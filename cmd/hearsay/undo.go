package main

import (
	"context"
	"strconv"

	"github.com/spf13/cobra"

	"hearsay/graph"
	"hearsay/graph/derive"
)

func undoCommand() *cobra.Command {
	return logging(&cobra.Command{
		Use:   "undo [NUMBER]",
		Short: "Undo a decision, by default the latest",
		Long: `Undo a decision, by default the latest in force. "hearsay decisions" lists their
numbers. To redo one, undo the decision that undid it.`,
		Example: `  hearsay undo
  hearsay undo 3`,
		Args: takes(0, 1),
	}, func(ctx context.Context, g *derive.Graph, args []string, reason string) (graph.Decision, error) {
		if len(args) == 0 {
			return g.Undo(ctx, 0, reason)
		}
		id, err := strconv.Atoi(args[0])
		if err != nil || id < 1 {
			return graph.Decision{}, usagef("%q is not the number of a decision", args[0])
		}
		return g.Undo(ctx, id, reason)
	})
}
