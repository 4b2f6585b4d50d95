package main

import (
	"github.com/spf13/cobra"

	"hearsay/graph"
)

// findingsFlags are those of a command that lists stories, cases, sums or disputes.
type findingsFlags struct {
	filterFlags
	listing listing
	limit   int
}

func (f *findingsFlags) add(cmd *cobra.Command) {
	f.filterFlags.add(cmd)
	f.listing.add(cmd)
	f.limit = 50
	cmd.Flags().Var(count{value: &f.limit}, "limit", "list at most `N`; 0 lists all")
}

// findings is the start of a list, and the links and entities that its items name by id.
type findings[T any] struct {
	graph.Subgraph
	Items []T `json:"items"`
	// Partial is set when only the strongest links of a very large store were looked at.
	Partial bool `json:"partial,omitempty"`
}

// printFindings prints as many items as the flags ask for, and says what it left out. cite loads what they name.
func printFindings[T any](cmd *cobra.Command, flags *findingsFlags, noun string, all []T, complete bool,
	cite func([]T) (graph.Subgraph, error), asText func(T, graph.Subgraph),
) (err error) {
	found := findings[T]{Items: append([]T{}, all...), Partial: !complete}
	if flags.limit > 0 {
		found.Items = found.Items[:min(len(all), flags.limit)]
	}
	if found.Subgraph, err = cite(found.Items); err != nil {
		return err
	}
	found.Total = len(all)
	err = flags.listing.print(cmd, found, func() error {
		for _, item := range found.Items {
			asText(item, found.Subgraph)
		}
		return nil
	})
	switch {
	case len(all) == 0:
		cmd.PrintErrf("No %s.\n", noun)
	case len(found.Items) < len(all):
		cmd.PrintErrf("These are %d of %s; --limit 0 lists all.\n", len(found.Items), plural(len(all), noun))
	}
	if !complete {
		cmd.PrintErrln("The store is so large that only its strongest links were looked at; a filter narrows it.")
	}
	return err
}
