package ingest

import (
	"cmp"
	"context"
	"errors"
	"path/filepath"
	"time"

	"hearsay/extractor/source"
	"hearsay/graph"
	"hearsay/graph/derive"
)

// A batch is one transaction. It is stored when it is full or has waited long enough. The
// wait doubles, so that the first articles show soon and a long job pays for fewer commits.
const (
	batchDocuments = 100
	batchBytes     = 4 << 20
	firstWait      = time.Second
	longestWait    = 4 * time.Second
)

// keptSkips is how many of one file's problems the store keeps. All are reported.
const keptSkips = 1000

// writer stores finished tasks in batches.
type writer struct {
	*Pipeline
	run    *run
	report Report
	stamps map[string]stamp
	// shared holds the paths that other shards store part of. They get no stamp, since no shard knows when all is in.
	shared map[string]bool
	// unnamed is the input under which the problems of tasks with no path are kept.
	unnamed string
	// stored, if set, is told of each document that went in or was there already.
	stored func(graph.Document)

	summary Summary
	batch   []*task
	bytes   int
	// files are those whose end is not stored yet. Only the last can still grow.
	files []*file
}

// file is what one path has given so far.
type file struct {
	path      string
	documents []string
	skips     []derive.Skip
}

func (w *writer) store(ctx context.Context, tasks <-chan *task) (Summary, error) {
	var due <-chan time.Time
	wait := firstWait
	for {
		select {
		case t, more := <-tasks:
			if !more {
				err := w.flush(ctx, len(w.files))
				return w.summary, err
			}
			if t.err != nil {
				return w.summary, t.err
			}
			w.run.advance()
			if len(w.files) == 0 || w.files[len(w.files)-1].path != t.path {
				w.files = append(w.files, &file{path: t.path})
			}
			t.file = w.files[len(w.files)-1]
			if t.foreign {
				t.file.documents = append(t.file.documents, graph.DocumentID(t.reading.Text))
				continue
			}
			w.batch = append(w.batch, t)
			w.bytes += len(t.reading.Text)
			if due == nil {
				due, wait = time.After(wait), min(2*wait, longestWait)
			}
			if len(w.batch) < batchDocuments && w.bytes < batchBytes {
				continue
			}
		case <-due:
		}
		due = nil
		if err := w.flush(ctx, len(w.files)-1); err != nil {
			return w.summary, err
		}
	}
}

// flush stores the batch, and then the ends of the first so many files. In that
// order, a crash between the two leaves a file to be gone through again.
func (w *writer) flush(ctx context.Context, ended int) error {
	// A cancelled input looks complete, and must not replace what its file gave before.
	if err := ctx.Err(); err != nil {
		return err
	}
	// A text that was stored when its task began may have left since, with a file that changed.
	if err := w.readMissing(ctx, w.batch); err != nil {
		return err
	}
	if err := w.add(ctx, w.batch); err != nil {
		return err
	}
	for _, t := range w.batch {
		w.record(t)
	}
	w.batch, w.bytes = nil, 0
	files := w.files[:ended]
	w.files = w.files[ended:]
	return w.finish(ctx, files)
}

// add stores the tasks' readings. If the graph refuses one, the rest still go in.
func (w *writer) add(ctx context.Context, tasks []*task) error {
	var arrivals []derive.Arrival
	for _, t := range tasks {
		if t.problem == nil {
			arrivals = append(arrivals, derive.Arrival{Input: t.path, Reading: t.reading})
		}
	}
	if len(arrivals) == 0 {
		return nil
	}
	tally, err := w.graph.Add(ctx, arrivals...)
	switch {
	case err == nil:
		w.summary.count(tally)
		return nil
	case !errors.Is(err, graph.ErrInvalid):
		return err
	case len(tasks) == 1:
		tasks[0].skip(err)
		return nil
	}
	if err := w.add(ctx, tasks[:len(tasks)/2]); err != nil {
		return err
	}
	return w.add(ctx, tasks[len(tasks)/2:])
}

func (w *writer) record(t *task) {
	if t.problem == nil {
		t.file.documents = append(t.file.documents, graph.DocumentID(t.reading.Text))
		if w.stored != nil {
			w.stored(t.reading.Document)
		}
		return
	}
	w.report(*t.problem)
	if t.problem.Warning {
		return
	}
	w.summary.Skipped++
	if len(t.file.skips) < keptSkips {
		t.file.skips = append(t.file.skips, AsSkip(*t.problem))
	}
}

// AsSkip gives a problem the form in which the graph keeps it.
func AsSkip(problem source.Problem) derive.Skip {
	return derive.Skip{Input: problem.File, Place: problem.Place, Cause: problem.Cause}
}

func (w *writer) finish(ctx context.Context, files []*file) error {
	var finished []derive.Finished
	for _, f := range files {
		input := derive.Input{Path: f.path, Skipped: f.skips}
		now, isFile := w.stamps[f.path]
		if f.path != "" && len(f.documents) > 0 {
			if isFile && len(f.skips) == 0 && !w.shared[f.path] {
				input.Stamp = now.with(len(f.documents))
			}
			finished = append(finished, derive.Finished{Input: input, Documents: f.documents})
			continue
		}
		// A file that gives nothing now keeps what it gave before. A mistyped path
		// or an empty folder is only reported, as nothing would take it off the list.
		input.Path = cmp.Or(f.path, w.unnamed)
		if isFile || input.Path != "" && !filepath.IsAbs(input.Path) {
			if err := w.graph.SkipInput(ctx, input); err != nil {
				return err
			}
		}
	}
	if len(finished) == 0 {
		return nil
	}
	tally, err := w.graph.FinishInputs(ctx, finished...)
	if err == nil {
		w.summary.count(tally)
	}
	return err
}
