package source

import (
	"context"
	"io"
	"path/filepath"
	"slices"
	"strings"

	"hearsay/extractor/source/internal/file"
)

// Progress says that a page is about to go through OCR, which takes seconds.
type Progress struct {
	File string
	// Page counts from 1, among the file's Pages that need OCR.
	Page, Pages int
}

type progressKey struct{}

// WithProgress returns a context under which Read and Upload call report, on the goroutine that ranges over them.
func WithProgress(ctx context.Context, report func(Progress)) context.Context {
	return context.WithValue(ctx, progressKey{}, report)
}

func progressOf(ctx context.Context) func(name string, page, pages int) {
	return func(name string, page, pages int) {
		if report, ok := ctx.Value(progressKey{}).(func(Progress)); ok {
			report(Progress{name, page, pages})
		}
	}
}

// Count estimates how many items Read will give, for a progress bar. It looks
// inside tables, archives and mailboxes, and takes any other input for one.
func (r *Reader) Count(ctx context.Context, inputs ...Input) int {
	count := 0
	run := r.startCounting(ctx, &count)
	for _, input := range inputs {
		// Only a regular file can be read twice.
		if input.size > 0 && isCollection(input.Path) && !run.Stopped() {
			r.readInput(run, input)
		} else {
			count++
		}
	}
	return count
}

// CountUpload is Count for the content of an upload. It does not move the content's offset.
func (r *Reader) CountUpload(ctx context.Context, name string, content *io.SectionReader) int {
	if !isCollection(name) {
		return 1
	}
	count := 0
	f := r.startCounting(ctx, &count).Open("", name)
	f.Budget.Packed = content.Size()
	f.Read(io.NewSectionReader(content, 0, content.Size()))
	return count
}

func (r *Reader) startCounting(ctx context.Context, count *int) *file.Run {
	run := r.start(ctx, func(item Item) bool {
		if item.Problem == nil || !item.Problem.Warning {
			*count++
		}
		return true
	})
	run.Counting = true
	return run
}

func isCollection(name string) bool {
	return slices.ContainsFunc(formats, func(format file.Format) bool {
		return slices.Contains(strings.Fields(format.Collections), strings.ToLower(filepath.Ext(name)))
	})
}
