package main

import (
	"sync"

	"github.com/spf13/cobra"

	"hearsay/extractor"
	"hearsay/server"
	"hearsay/server/ingest"
)

// readerFlags choose what reads the articles.
type readerFlags struct {
	builtIn extractor.Options
}

func (f *readerFlags) add(cmd *cobra.Command) {
	cmd.Flags().StringVar(&f.builtIn.ModelDir, "model", "", "read with the weights in this `folder`, in place of the built-in ones")
	cmd.Flags().Var(count{value: &f.builtIn.Workers}, "workers", "read on at most `N` threads (default: one for each core)")
	cobra.CheckErr(cmd.MarkFlagDirname("model"))
}

// configure gives a pipeline its reader. The built-in model loads when it is first needed, and one named by --model at once, to fail early.
func (f *readerFlags) configure(_ *cobra.Command, options *ingest.Options) (err error) {
	options.Reader, options.Workers = sync.OnceValues(func() (ingest.Reader, error) { return extractor.New(f.builtIn) }), f.builtIn.Workers
	if f.builtIn.ModelDir != "" {
		_, err = options.Reader()
	}
	return err
}

// asking is how the server understands questions.
func (f *readerFlags) asking() server.Asking { return server.Asking{} }

// account says what the reading cost, where it has a price.
func (f *readerFlags) account() string { return "" }
