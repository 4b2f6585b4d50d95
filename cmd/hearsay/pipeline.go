package main

import (
	"os"
	"runtime/debug"

	"github.com/spf13/cobra"

	"hearsay/extractor/model/kernel"
	"hearsay/extractor/source"
	"hearsay/graph/derive"
	"hearsay/server/ingest"
)

// pipelineFlags configure the reader and the parsing of inputs.
type pipelineFlags struct {
	reader readerFlags
	source source.Options
	shard  ingest.Shard
	// rereads is ingest.Options.Rereads.
	rereads func(model string) bool
}

func (f *pipelineFlags) add(cmd *cobra.Command) {
	f.reader.add(cmd)
	c := &f.source.Columns
	for name, column := range map[string]*string{
		"text": &c.Text, "id": &c.ID, "title": &c.Title, "date": &c.Date, "outlet": &c.Outlet, "author": &c.Author, "url": &c.URL,
	} {
		cmd.Flags().StringVar(column, name+"-column", "", "in a table, the `header` of each article's "+name)
	}
	cmd.Flags().Var(&f.source.DateOrder, "date-order", "how to read a date such as 01/02/2024: dmy or mdy")
	cmd.Flags().Var(&f.source.Encoding, "encoding", "the encoding of text that is not Unicode and names none (default: windows-1252)")
	cmd.Flags().StringVar(&f.source.OCRLanguage, "ocr-language", "", "Tesseract's `languages` for scans, such as eng+fra (default: eng)")
	f.addAnyLanguage(cmd)
}

func (f *pipelineFlags) addAnyLanguage(cmd *cobra.Command) {
	cmd.Flags().BoolVar(&f.source.AnyLanguage, "any-language", false, "also read texts that do not look like English")
}

func (f *pipelineFlags) pipeline(cmd *cobra.Command, g *derive.Graph) (*ingest.Pipeline, error) {
	if name := os.Getenv("HEARSAY_KERNEL"); name != "" {
		if err := kernel.Select(name); err != nil {
			return nil, usagef("HEARSAY_KERNEL: %w", err)
		}
	}
	options := ingest.Options{Graph: g, Source: f.source, Shard: f.shard, Rereads: f.rereads}
	options.Source.Stdin, options.Source.KeepUnread = cmd.InOrStdin(), g != nil
	if err := f.reader.configure(&options); err != nil {
		return nil, err
	}
	limitHeap(cmd)
	return ingest.New(options), nil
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
