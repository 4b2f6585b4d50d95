// Package source turns files, folders, streams, web pages and feeds into
// documents. Formats are told by content first and by extension second. Bad
// input never stops a run: it becomes a [Problem] among the documents.
package source

import (
	"context"
	"io"
	"iter"
	"os"
	"slices"

	"hearsay/extractor/source/internal/fetch"
	"hearsay/extractor/source/internal/pdf"
	"hearsay/graph"
)

// Options adjusts how inputs are read. The zero value suits most input.
type Options struct {
	// Columns names the columns of tables whose headers are not the usual ones.
	Columns Columns
	// DateOrder settles dates such as 01/02/2024.
	DateOrder DateOrder
	// AnyLanguage keeps texts that do not look like English.
	AnyLanguage bool
	// Stdin is read for the path "-". Nil means os.Stdin.
	Stdin io.Reader
}

// Columns holds header names, in any letter case. An empty one is found by its usual names.
type Columns struct {
	Text, ID, Title, Date, Outlet, Author, URL string
}

// Item is one document, or one problem.
type Item struct {
	// Path is the absolute path or the URL that the item came from, and empty
	// for standard input and uploads. Items with one Path are adjacent, and
	// together they replace whatever that Path gave before. Each entry of a
	// feed has a Path of its own.
	Path string
	// Document has the input's own id if it gives one, else graph.DocumentID.
	Document graph.Document
	// JSONID is the id of a JSONL row as it was decoded, if it has one. A number is a json.Number.
	JSONID any
	// Problem is set when the item is not a document.
	Problem *Problem
}

// Reader reads inputs. It is safe for concurrent use.
type Reader struct {
	options Options
	timing  fetch.Timing
	visits  visits
}

// New returns a Reader. It starts nothing until an input needs it.
func New(options Options) *Reader {
	if options.Stdin == nil {
		options.Stdin = os.Stdin
	}
	return &Reader{options: options, timing: fetch.DefaultTiming, visits: visits{latest: map[string]visit{}}}
}

// Read streams the items of the inputs, in order. It ends early when ctx does.
// A URL that this Reader has read before gives only what has changed.
func (r *Reader) Read(ctx context.Context, inputs ...Input) iter.Seq[Item] {
	return func(yield func(Item) bool) {
		out := &output{ctx: ctx, yield: yield}
		// Compiling the engine takes more memory than all the rest of a run, so
		// it comes before the caller has loaded a model and filled a store's cache.
		if !out.stopped() && slices.ContainsFunc(inputs, isPDF) {
			pdf.Prepare()
		}
		for _, input := range inputs {
			if out.stopped() {
				return
			}
			r.readInput(out, input)
		}
	}
}

// Upload streams the items of one file's content. It never opens a path or
// fetches a URL, whatever the name or the content says.
func (r *Reader) Upload(ctx context.Context, name string, content io.Reader) iter.Seq[Item] {
	return func(yield func(Item) bool) {
		f := r.newFile(&output{ctx: ctx, yield: yield}, "", name)
		f.read(f.budget.input(content))
	}
}

func (r *Reader) readInput(out *output, input Input) {
	f := r.newFile(out, input.Path, input.Name)
	switch {
	case input.err != nil:
		f.fail("", input.err)
	case input.address != "":
		r.readURL(f, input.address)
	case input.Path == "":
		f.read(f.budget.input(r.options.Stdin))
	default:
		if err := f.readPath(); err != nil {
			f.fail("", err)
		}
	}
}

func (f *file) readPath() error {
	content, err := os.Open(f.path)
	if err != nil {
		return err
	}
	defer func() { _ = content.Close() }()
	if info, err := content.Stat(); err == nil && info.Mode().IsRegular() && info.Size() > 0 {
		f.budget.packed = info.Size()
		f.read(io.NewSectionReader(content, 0, info.Size()))
	} else {
		f.read(f.budget.input(content))
	}
	return nil
}
