package main

import (
	"encoding/json"

	"github.com/spf13/cobra"

	"hearsay/extractor/source"
	"hearsay/server/ingest"
)

func extractCommand() *cobra.Command {
	var flags pipelineFlags
	var least float64
	cmd := &cobra.Command{
		Use:   "extract PATH...",
		Short: "Print what each article says as JSON, and store nothing",
		Long: `Print one reading a line, in the order of the input, and store nothing.
The path - is standard input.`,
		Example: `  hearsay extract article.txt
  echo "Ana Ruiz heads Norvik." | hearsay extract -
  hearsay extract --min-confidence 0 articles/ > readings.jsonl`,
		Args: takes(1, many),
		RunE: func(cmd *cobra.Command, paths []string) error {
			pipeline, err := flags.pipeline(cmd, nil)
			if err != nil {
				return err
			}
			lines := json.NewEncoder(cmd.OutOrStdout())
			lines.SetEscapeHTML(false)
			emit := func(line ingest.Line) error {
				line.Reading = ingest.Confident(line.Reading, least)
				return lines.Encode(line)
			}

			d := show(cmd.ErrOrStderr(), isTerminal(cmd.ErrOrStderr()) && !isTerminal(cmd.OutOrStdout()), "Reading", pipeline.Progress)
			summary, err := pipeline.Extract(cmd.Context(), source.List(paths...), emit, d.report)
			took := d.stop()
			if account := flags.reader.account(); account != "" {
				defer cmd.PrintErrln(account)
			}
			if err != nil {
				return err
			}
			if summary.Skipped > 0 {
				cmd.PrintErrf("Read %s (%d skipped) in %s.\n", plural(summary.Added, "article"), summary.Skipped, took)
				return errReported
			}
			cmd.PrintErrf("Read %s in %s.\n", plural(summary.Added, "article"), took)
			return nil
		},
	}
	flags.add(cmd)
	addConfidence(cmd, &least)
	return cmd
}
