package main

import (
	"cmp"
	"context"
	"os"
	"reflect"
	"sync/atomic"

	"github.com/spf13/cobra"

	"hearsay/graph/derive"
	"hearsay/graph/neo4j"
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
			return withGraph(cmd.Context(), target, toCreate, func(to *derive.Graph) error {
				if err := distinct(cmd.Context(), from, to, storeLocation(cmd), target); err != nil {
					return err
				}
				return copyGraph(cmd, from, to)
			})
		}),
	}
	cmd.Flags().StringVar(&target, "to", "", "the `store` to fill: a SQLite file or a Neo4j URL")
	cobra.CheckErr(cmd.MarkFlagRequired("to"))
	return cmd
}

// distinct refuses a copy of a store into itself, which on Neo4j would wait for its own lock.
// One server has many names, so there it goes by the two stores' counts and revision.
func distinct(ctx context.Context, from, to *derive.Graph, origin, target string) error {
	same := sameFile(origin, target)
	if neo4j.IsURL(origin) && neo4j.IsURL(target) {
		ours, err := from.Stats(ctx)
		theirs, otherErr := to.Stats(ctx)
		if err := cmp.Or(err, otherErr); err != nil {
			return err
		}
		same = reflect.DeepEqual(ours, theirs)
	}
	if same {
		return usagef("--to names the store that is being copied")
	}
	return nil
}

func sameFile(a, b string) bool {
	first, err := os.Stat(a)
	second, otherErr := os.Stat(b)
	return err == nil && otherErr == nil && os.SameFile(first, second)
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
	if err != nil {
		return err
	}
	if stats, err = to.Stats(cmd.Context()); err != nil {
		return err
	}
	cmd.PrintErrf("Copied %s and %s in %s.\n", plural(stats.Documents, "article"), plural(stats.Decisions, "decision"), took)
	return nil
}
