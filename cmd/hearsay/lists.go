package main

import (
	"fmt"
	"time"

	"github.com/spf13/cobra"

	"hearsay/graph"
	"hearsay/graph/derive"
)

func listCommands() []*cobra.Command {
	return []*cobra.Command{importCommand(), listsCommand(), removeListCommand(), matchesCommand(), followCommand(), unfollowCommand(), newsCommand(), colleaguesCommand()}
}

func listsCommand() *cobra.Command {
	var out listing
	cmd := &cobra.Command{
		Use:     "lists",
		Short:   "Show the imported lists",
		Example: "  hearsay lists",
		Args:    takes(0, 0),
		RunE: onGraph(toRead, func(cmd *cobra.Command, g *derive.Graph, _ []string) error {
			all, err := g.Lists(cmd.Context())
			if err != nil {
				return err
			}
			return out.print(cmd, all, func() error {
				rows := newTable(cmd.OutOrStdout(), "NAME", "RECORDS", "LINKS", "FORMAT", "IMPORTED")
				for _, list := range all {
					when := list.Imported.Local().Format(time.DateTime)
					if list.Unfinished {
						when += " (unfinished: import or remove it again)"
					}
					rows.row(list.Name, list.Records, list.Links, list.Format, when)
				}
				return rows.Flush()
			})
		}),
	}
	out.add(cmd)
	return cmd
}

func removeListCommand() *cobra.Command {
	return &cobra.Command{
		Use:     "remove-list NAME",
		Short:   "Take a list out of the store",
		Long:    `Take a list out of the store. Your decisions about its records hold again if you import it again.`,
		Example: "  hearsay remove-list suspects",
		Args:    takes(1, 1),
		RunE: onGraph(toChange, func(cmd *cobra.Command, g *derive.Graph, args []string) error {
			list, err := g.RemoveList(cmd.Context(), args[0])
			if err == nil {
				cmd.PrintErrf("Removed %s: %s.\n", printable(list.Name), sizeOfList(list))
			}
			return err
		}),
	}
}

func sizeOfList(list graph.List) string {
	return plural(list.Records, "record") + " and " + plural(list.Links, "link")
}

func matchesCommand() *cobra.Command {
	var out listing
	var query derive.MatchQuery
	cmd := &cobra.Command{
		Use:   "matches",
		Short: "List who in the articles may be on a list",
		Long: `List the entities of the articles that may be on a list, the best first.

A namesake scores as high as any, so a match is only possible until you answer it:
give its two ids to merge to confirm it, or to not-same to rule it out.`,
		Example: `  hearsay matches
  hearsay matches --confirmed --format json`,
		Args: takes(0, 0),
		RunE: onGraph(toRead, func(cmd *cobra.Command, g *derive.Graph, _ []string) error {
			all, err := g.Matches(cmd.Context(), query)
			if err != nil {
				return err
			}
			return out.print(cmd, all, func() error {
				relation := map[bool]string{false: "MAY BE", true: "IS"}[query.Confirmed]
				rows := newTable(cmd.OutOrStdout(), "SCORE", "ID", "NAME", "ID", relation, "LIST", "WHY")
				for _, m := range all {
					rows.row(fmt.Sprintf("%.2f", m.Score), m.Entity.ID, m.Entity.Name, m.Record.Entity, m.Record.Name, m.Record.List, m.Reason)
				}
				return rows.Flush()
			})
		}),
	}
	cmd.Flags().StringArrayVar(&query.Lists, "list", nil, "only the list of this `name` (repeatable)")
	cmd.Flags().BoolVar(&query.Confirmed, "confirmed", false, "list the confirmed matches instead")
	out.add(cmd)
	return cmd
}
