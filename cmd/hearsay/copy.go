package main

import (
	"errors"
	"sync/atomic"

	"github.com/spf13/cobra"

	"hearsay/graph/derive"
	"hearsay/server/ingest"
)

func copyCommand() *cobra.Command {
	var target string
	cmd := &cobra.Command{
		Use:   "copy --to STORE",
		Short: "Copy everything, decisions too, into another store",
		Long: `Copy everything, decisions and saved views too, into another store. The copy is
consistent even while a server or an ingest uses the original, so it makes a backup.
Copying again brings the copy up to date, unless it has decisions of its own.`,
		Example: `  hearsay copy --to backup.db
  hearsay copy --to neo4j://localhost:7687`,
		Args: takes(0, 0),
		RunE: onGraph(toRead, func(cmd *cobra.Command, from *derive.Graph, _ []string) error {
			return withGraph(cmd.Context(), target, toCreate, func(to *derive.Graph) error { return copyGraph(cmd, from, to) })
		}),
	}
	cmd.Flags().StringVar(&target, "to", "", "the `store` to fill: a SQLite file or a Neo4j URL")
	cobra.CheckErr(cmd.MarkFlagRequired("to"))
	return cmd
}

func copyGraph(cmd *cobra.Command, from, to *derive.Graph) error {
	stats, err := from.Stats(cmd.Context())
	if err != nil {
		return err
	}
	var done atomic.Int64
	d := show(cmd.ErrOrStderr(), isTerminal(cmd.ErrOrStderr()), "Copying", func() ingest.Progress {
		return ingest.Progress{Running: true, Done: int(done.Load()), Total: stats.Documents}
	})
	err = from.CopyTo(cmd.Context(), to, func(documents int) { done.Store(int64(documents)) })
	took := d.stop()
	if errors.Is(err, derive.ErrSameStore) {
		return usagef("--to names the store that is being copied")
	}
	if err != nil {
		return err
	}
	if stats, err = to.Stats(cmd.Context()); err != nil {
		return err
	}
	cmd.PrintErrf("Copied %s and %s in %s.\n", plural(stats.Documents, "article"), plural(stats.Decisions, "decision"), took)
	return nil
}
