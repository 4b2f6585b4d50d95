package main

import (
	"github.com/spf13/cobra"

	"hearsay/graph/derive"
	"hearsay/server/ingest"
)

func rereadCommand() *cobra.Command {
	var flags pipelineFlags
	cmd := &cobra.Command{
		Use:   "reread",
		Short: "Read the stored articles again with a new model",
		Long: `Read again each stored article that another model read. It needs none of the
original files, and your decisions stay in force.`,
		Example: `  hearsay reread
  hearsay reread --model weights/`,
		Args: takes(0, 0),
		RunE: onGraph(toChange, func(cmd *cobra.Command, g *derive.Graph, _ []string) error {
			pipeline, err := flags.pipeline(cmd, g)
			if err != nil {
				return err
			}
			in := &intake{cmd: cmd, graph: g, pipeline: pipeline}
			return in.result(in.job(cmd.Context(), func(report ingest.Report) (ingest.Summary, error) {
				return pipeline.Reread(cmd.Context(), report)
			}))
		}),
	}
	flags.reader.add(cmd)
	return cmd
}
