package main

import (
	"os"
	"runtime/debug"
	"sync"

	"github.com/spf13/cobra"

	"hearsay/extractor"
	"hearsay/extractor/source"
	"hearsay/graph/derive"
	"hearsay/server/ingest"
)

// pipelineFlags configure the reader and the parsing of inputs.
type pipelineFlags struct {
	reader extractor.Options
	source source.Options
}

func (f *pipelineFlags) addReader(cmd *cobra.Command) {
	cmd.Flags().StringVar(&f.reader.ModelDir, "model", "", "read with the weights in this `folder`, in place of the built-in ones")
	cmd.Flags().Var(count{value: &f.reader.Workers}, "workers", "read on at most `N` threads (default: one for each core)")
	cobra.CheckErr(cmd.MarkFlagDirname("model"))
}

func (f *pipelineFlags) add(cmd *cobra.Command) {
	f.addReader(cmd)
	c := &f.source.Columns
	for name, column := range map[string]*string{
		"text": &c.Text, "id": &c.ID, "title": &c.Title, "date": &c.Date, "outlet": &c.Outlet, "author": &c.Author, "url": &c.URL,
	} {
		cmd.Flags().StringVar(column, name+"-column", "", "in a table, the `header` of each article's "+name)
	}
	cmd.Flags().Var(&f.source.DateOrder, "date-order", "how to read a date such as 01/02/2024: dmy or mdy")
	cmd.Flags().BoolVar(&f.source.AnyLanguage, "any-language", false, "also read texts that do not look like English")
}

// pipeline loads the built-in model when it is first needed, and one named by --model at once, to fail early.
func (f *pipelineFlags) pipeline(cmd *cobra.Command, g *derive.Graph) (*ingest.Pipeline, error) {
	reader := sync.OnceValues(func() (ingest.Reader, error) { return extractor.New(f.reader) })
	if f.reader.ModelDir != "" {
		if _, err := reader(); err != nil {
			return nil, err
		}
	}
	limitHeap(cmd)
	f.source.Stdin = cmd.InOrStdin()
	return ingest.New(ingest.Options{Graph: g, Reader: reader, Source: f.source, Workers: f.reader.Workers}), nil
}

// limitHeap has the collector work harder, in place of doubling the heap, once a
// command nears its memory budget. The program and SQLite's cache lie outside the heap.
func limitHeap(cmd *cobra.Command) {
	budget := int64(256 << 20)
	if cmd.Name() == "serve" {
		budget = 768 << 20
	}
	if os.Getenv("GOMEMLIMIT") == "" {
		debug.SetMemoryLimit(budget)
	}
}
