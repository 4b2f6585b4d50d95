package main

import (
	"github.com/spf13/cobra"

	"hearsay/extractor"
	"hearsay/graph/derive"
	"hearsay/server/ingest"
)

func rereadCommand() *cobra.Command {
	var flags pipelineFlags
	var all bool
	cmd := &cobra.Command{
		Use:   "reread",
		Short: "Read the stored articles again with a new model",
		Long: `Read again each stored article that an earlier version of the built-in reader read, with
other weights or rules. It needs none of the original files, and your decisions stay in force.
Readings that another program or a language model made are left alone, unless you add --all.`,
		Example: `  hearsay reread
  hearsay reread --model weights/`,
		Args: takes(0, 0),
		RunE: onGraph(toChange, func(cmd *cobra.Command, g *derive.Graph, _ []string) error {
			if !all {
				flags.rereads = extractor.BuiltIn
			}
			pipeline, err := flags.pipeline(cmd, g)
			if err != nil {
				return err
			}
			in := &intake{cmd: cmd, graph: g, pipeline: pipeline, reader: &flags.reader}
			return in.result(in.job(cmd.Context(), func(report ingest.Report) (ingest.Summary, error) {
				return pipeline.Reread(cmd.Context(), report)
			}))
		}),
	}
	flags.reader.add(cmd)
	flags.addAnyLanguage(cmd)
	cmd.Flags().BoolVar(&all, "all", false, "also replace the readings that came from elsewhere")
	return cmd
}
