package main

import (
	"github.com/spf13/cobra"

	"hearsay/graph"
	"hearsay/graph/derive"
)

func hideCommand() *cobra.Command {
	return deciding(&cobra.Command{
		Use:     "hide NAME",
		Short:   "Take an entity and its links out of the graph",
		Example: `  hearsay hide "Getty Images" --reason "a photo credit"`,
		Args:    takes(1, 1),
	}, &derive.Request{Kind: graph.Hide}, onEntities)
}
