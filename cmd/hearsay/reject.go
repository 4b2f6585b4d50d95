package main

import (
	"github.com/spf13/cobra"

	"hearsay/graph"
	"hearsay/graph/derive"
)

func rejectCommand() *cobra.Command {
	return deciding(&cobra.Command{
		Use:   "reject {ID | SUBJECT PREDICATE OBJECT}",
		Short: "Reject a link or one claim as misread",
		Long: `Reject a link or one claim as misread. It stays rejected when the articles are
read again. "hearsay evidence" lists their ids.`,
		Example: `  hearsay reject Norvik FUNDS "Harbour Party" --reason "the article says it might"`,
		Args:    linkOrClaim,
	}, &derive.Request{Kind: graph.Reject}, onLinkOrClaim)
}
