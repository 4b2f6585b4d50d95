package main

import (
	"github.com/spf13/cobra"

	"hearsay/graph/derive"
)

func ingestCommand() *cobra.Command {
	var flags intakeFlags
	cmd := &cobra.Command{
		Use:   "ingest PATH...",
		Short: "Read files, folders, web pages and feeds into the store",
		Long: `Read files, folders, web pages and feeds into the store. The path - is standard input.

An article that is stored already is not read again, and a changed file replaces
its earlier reading. What cannot be read is listed and skipped; the rest is stored.`,
		Example: `  hearsay ingest articles/ clippings.zip
  hearsay ingest --text-column Story table.csv
  hearsay ingest --watch inbox/
  hearsay ingest --readings readings.jsonl
  hearsay ingest --shard 0/4 --store neo4j://db.example:7687 archive/`,
		Args: func(cmd *cobra.Command, paths []string) error {
			if len(flags.readings) == 0 && len(paths) == 0 {
				return takes(1, many)(cmd, paths)
			}
			return flags.check(paths)
		},
		RunE: onGraph(toCreate, func(cmd *cobra.Command, g *derive.Graph, paths []string) error {
			pipeline, err := flags.pipeline(cmd, g)
			if err != nil {
				return err
			}
			if err := upgrade(cmd, g); err != nil {
				return err
			}
			in := &intake{cmd: cmd, graph: g, pipeline: pipeline, reader: &flags.reader}
			return in.result(in.take(cmd.Context(), &flags, paths, func() {}))
		}),
	}
	flags.add(cmd)
	cmd.Flags().Func("shard", "store only part `K/N` of the inputs, counted from 0, so that N machines can share them", flags.shard.Set)
	return cmd
}
