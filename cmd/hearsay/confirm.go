package main

import (
	"github.com/spf13/cobra"

	"hearsay/graph"
	"hearsay/graph/derive"
)

func confirmCommand() *cobra.Command {
	return deciding(&cobra.Command{
		Use:     "confirm {ID | SUBJECT PREDICATE OBJECT}",
		Short:   "Mark a link or one claim as read correctly",
		Long:    `Mark a link or one claim as read correctly. "hearsay evidence" lists their ids.`,
		Example: `  hearsay confirm "Ana Ruiz" LEADS Norvik`,
		Args:    linkOrClaim,
	}, &derive.Request{Kind: graph.Confirm}, onLinkOrClaim)
}
