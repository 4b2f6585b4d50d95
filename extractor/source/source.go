// Package source turns files, folders, streams, web pages and feeds into
// documents. Formats are told by content first and by extension second. Bad
// input never stops a run: it becomes a [Problem] among the documents.
package source

import (
	"context"
	"io"
	"iter"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"hearsay/extractor/source/internal/fetch"
	"hearsay/extractor/source/internal/file"
	"hearsay/extractor/source/internal/format/pdf"
	"hearsay/graph"
)

// MaxFileSize is the largest PDF, ZIP or Office file, and a fit cap for an
// upload. Tables, mailboxes and tar files are streamed, and may be any size.
const MaxFileSize = file.MaxFileSize

// Options adjusts how inputs are read. The zero value suits most input.
type Options struct {
	// Columns names the columns of tables whose headers are not the usual ones.
	Columns Columns
	// DateOrder settles dates such as 01/02/2024.
	DateOrder DateOrder
	// AnyLanguage keeps texts that do not look like English, and gives each its Language.
	AnyLanguage bool
	// KeepUnread keeps such a text even without AnyLanguage, with a warning, and marks it as Unread.
	KeepUnread bool
	// Encoding is that of text which is not Unicode and declares none. Empty means Windows-1252.
	Encoding Encoding
	// OCRLanguage holds Tesseract's languages for scans, such as "eng+fra". Empty means English.
	OCRLanguage string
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
		run := r.start(ctx, yield)
		// Compiling the engine takes more memory than all the rest of a run, so
		// it comes before the caller has loaded a model and filled a store's cache.
		if !run.Stopped() && slices.ContainsFunc(inputs, isPDF) {
			pdf.Prepare()
		}
		for _, input := range inputs {
			if run.Stopped() {
				return
			}
			r.readInput(run, input)
		}
	}
}

// Upload streams the items of one file's content. It never opens a path or
// fetches a URL, whatever the name or the content says.
func (r *Reader) Upload(ctx context.Context, name string, content io.Reader) iter.Seq[Item] {
	return func(yield func(Item) bool) {
		f := r.start(ctx, yield).Open("", name)
		f.Read(f.Budget.Input(content))
	}
}

func (r *Reader) start(ctx context.Context, yield func(Item) bool) *file.Run {
	o, c := r.options, r.options.Columns
	return &file.Run{
		Context: ctx, Formats: formats, Progress: progressOf(ctx),
		Settings: file.Settings{
			Columns:   map[string]string{"text": c.Text, "id": c.ID, "title": c.Title, "date": c.Date, "outlet": c.Outlet, "author": c.Author, "url": c.URL},
			DateOrder: o.DateOrder.order(), AnyLanguage: o.AnyLanguage, KeepUnread: o.KeepUnread,
			Encoding: string(o.Encoding), OCRLanguage: o.OCRLanguage,
		},
		Yield: func(item file.Item) bool {
			return yield(Item{Path: item.Path, Document: item.Document, JSONID: item.JSONID, Problem: (*Problem)(item.Problem)})
		},
	}
}

func (r *Reader) readInput(run *file.Run, input Input) {
	f := run.Open(input.Path, input.Name)
	switch {
	case input.err != nil:
		f.Fail("", input.err)
	case input.address != "":
		r.readURL(f, input.address)
	case input.Path == "":
		f.Read(f.Budget.Input(r.options.Stdin))
	default:
		if err := readPath(f); err != nil {
			f.Fail("", err)
		}
	}
}

func readPath(f *file.File) error {
	content, err := os.Open(f.Path)
	if err != nil {
		return err
	}
	defer func() { _ = content.Close() }()
	if info, err := content.Stat(); err == nil && info.Mode().IsRegular() && info.Size() > 0 {
		f.Budget.Packed = info.Size()
		f.Read(io.NewSectionReader(content, 0, info.Size()))
	} else {
		f.Read(f.Budget.Input(content))
	}
	return nil
}

// isPDF reports whether an input is a file that is named as a PDF and starts as one.
func isPDF(input Input) bool {
	// Only a regular file can be read twice.
	if input.size == 0 || !strings.EqualFold(filepath.Ext(input.Path), ".pdf") {
		return false
	}
	content, err := os.Open(input.Path)
	if err != nil {
		return false
	}
	defer func() { _ = content.Close() }()
	start := make([]byte, len(pdf.Signature))
	_, err = io.ReadFull(content, start)
	return err == nil && string(start) == pdf.Signature
}
