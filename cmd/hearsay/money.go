package main

import (
	"cmp"
	"strings"

	"github.com/spf13/cobra"

	"hearsay/graph"
	"hearsay/graph/analysis"
	"hearsay/graph/analysis/money"
	"hearsay/graph/derive"
)

type moneyFlags struct {
	findingsFlags
	trail  money.TrailQuery
	order  money.Order
	follow string
}

func moneyCommand() *cobra.Command {
	flags := moneyFlags{trail: money.TrailQuery{Depth: 4}}
	cmd := &cobra.Command{
		Use:   "money [NAME]",
		Short: "List payments, stakes, losses and penalties, or follow them from payer to payee",
		Long: `List payments, stakes, losses and penalties, or those of one entity, the largest first.
Amounts are never added up, since two articles may report one payment, nor converted.`,
		Example: `  hearsay money --act bribed --min-amount 100000
  hearsay money Norvik --follow out
  hearsay money Norvik --follow in --kind stake`,
		Args: func(cmd *cobra.Command, names []string) error {
			if flags.follow != "" && len(names) == 0 {
				return usagef("--follow needs the name to start from")
			}
			return takes(0, 1)(cmd, names)
		},
		RunE: onGraph(toRead, flags.run),
	}
	flags.add(cmd)
	addWords(cmd, &flags.trail.Kinds, money.Kinds(), "kind", "only these `kinds`: payment, stake, loss or penalty")
	addWord(cmd, &flags.order, money.Orders(), "sort", "the `order`: amount, share or date (default: amount)")
	addWord(cmd, &flags.follow, []string{"out", "in"}, "follow", "follow the money over several steps in this `direction`: out or in")
	cmd.Flags().Var(count{value: &flags.trail.Depth, least: 1}, "depth", "with --follow, at most `N` steps")
	cmd.MarkFlagsMutuallyExclusive("sort", "follow")
	return cmd
}

func (f *moneyFlags) run(cmd *cobra.Command, g *derive.Graph, names []string) error {
	ctx := cmd.Context()
	ids, filter, err := f.resolve(cmd, g, names)
	if err != nil {
		return err
	}
	var sums []money.Sum
	var complete bool
	if f.follow == "" {
		sums, complete, err = money.List(ctx, g, cmp.Or(ids...), f.trail.Kinds, filter)
		money.Sort(sums, f.order)
	} else {
		f.trail.Start, f.trail.Inward, f.trail.Filter = ids[0], f.follow == "in", filter
		sums, complete, err = money.Trail(ctx, g, f.trail)
	}
	if err != nil {
		return err
	}
	cite := func(shown []money.Sum) (graph.Subgraph, error) {
		return analysis.Cite(ctx, g, each(shown, func(sum money.Sum) string { return sum.Link }), nil, filter)
	}
	return printFindings(cmd, &f.findingsFlags, "sum", sums, complete, cite, func(sum money.Sum, sub graph.Subgraph) {
		indent := strings.Repeat("    ", max(0, sum.Step-1))
		printLine(cmd, "%s%s (%s) [%s]", indent, sum.Sentence, joined("; ", sum.Figure, sum.Date, plural(sum.Origins, "origin")), sum.Link)
		printBest(cmd, sub, sum.Claims, indent+"  ")
	})
}
