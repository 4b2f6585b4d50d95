package main

import (
	"github.com/spf13/cobra"

	"hearsay/graph"
	"hearsay/graph/derive"
)

func notSameCommand() *cobra.Command {
	return deciding(&cobra.Command{
		Use:     "not-same NAME NAME",
		Short:   "Keep two entities apart for good",
		Example: `  hearsay not-same "Ana Ruiz" "Ana Ruíz Soto"`,
		Args:    takes(2, 2),
	}, &derive.Request{Kind: graph.NotSame}, onEntities)
}
