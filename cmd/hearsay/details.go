package main

import (
	"slices"
	"strconv"

	"github.com/spf13/cobra"

	"hearsay/graph"
	"hearsay/graph/derive"
)

// detailFlags are the names of the flags that addDetails adds.
var detailFlags = []string{"act", "amount", "currency", "share", "matter", "post", "former"}

// addDetails adds the flags for what a claim says beyond its predicate.
func addDetails(cmd *cobra.Command, request *derive.Request) {
	acts := slices.Compact(slices.Sorted(slices.Values(slices.Concat(graph.Acts(), graph.Steps()))))
	addWord(cmd, &request.Act, acts, "act", "its `act`, such as bribed, or the step of a case, such as charged")
	cmd.Flags().Float64Var(&request.Amount.Value, "amount", 0, "the `sum` that passed, or the price, fine or loss")
	addCurrency(cmd, &request.Amount.Currency, "the `code` of the amount's currency, such as USD")
	cmd.Flags().Float64Var(&request.Share, "share", 0, "the stake, in `per-cent`")
	cmd.Flags().StringVar(&request.Matter, "matter", "", "the `offence`, such as \"wire fraud\"")
	cmd.Flags().StringVar(&request.Post, "post", "", "the `title` of a post")
	cmd.Flags().BoolFunc("former", "the post or tie has ended; --former=false says that it has not", func(text string) error {
		former, err := strconv.ParseBool(text)
		request.Former = &former
		return err
	})
}
