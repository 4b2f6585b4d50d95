package ingest

import (
	"cmp"
	"context"
	"iter"
	"strings"

	"golang.org/x/sync/semaphore"

	"hearsay/extractor/source"
	"hearsay/graph"
)

// The most that may be read ahead of the consumer. It is enough to keep the
// reader busy while a batch is stored.
const (
	aheadDocuments = 256
	aheadBytes     = 8 << 20
)

// task is one document on its way through the pipeline, or one problem.
type task struct {
	path    string
	reading graph.Reading
	jsonID  any
	// at says where it is, for a message.
	at      source.Problem
	problem *source.Problem
	// foreign is set on an article that another shard stores.
	foreign bool
	// err ends the whole job.
	err  error
	done chan struct{}
	file *file
}

// skip turns the task into a problem that names its document.
func (t *task) skip(cause error) {
	file := cmp.Or(t.at.File, t.reading.Name)
	t.problem = &source.Problem{File: file, Place: t.at.Place, Cause: strings.TrimPrefix(cause.Error(), file+": ")}
}

func fromItems(items iter.Seq[source.Item]) iter.Seq[*task] {
	return func(yield func(*task) bool) {
		for item := range items {
			if !yield(&task{path: item.Path, reading: graph.Reading{Document: item.Document}, jsonID: item.JSONID, problem: item.Problem}) {
				return
			}
		}
	}
}

// inOrder works on several tasks at once and sends them on in their first
// order. The channel closes after the last, or as soon as ctx ends, even if the
// input is blocked on a pipe; so check ctx before taking the input for complete.
func (p *Pipeline) inOrder(ctx context.Context, tasks iter.Seq[*task], work func(context.Context, *task) error) <-chan *task {
	type waiting struct {
		task  *task
		bytes int64
	}
	ahead := semaphore.NewWeighted(aheadBytes)
	// One more than the reader's threads, so that none idles between documents.
	working := semaphore.NewWeighted(int64(p.workers) + 1)
	queue := make(chan waiting, aheadDocuments)
	go func() {
		defer close(queue)
		for t := range tasks {
			bytes := min(int64(len(t.reading.Text)), aheadBytes)
			if ahead.Acquire(ctx, bytes) != nil || working.Acquire(ctx, 1) != nil {
				return
			}
			t.done = make(chan struct{})
			go func() {
				defer working.Release(1)
				defer close(t.done)
				if t.problem == nil && t.err == nil && !t.foreign {
					t.err = work(ctx, t)
				}
			}()
			if !send(ctx, queue, waiting{t, bytes}) {
				return
			}
		}
	}()

	finished := make(chan *task)
	go func() {
		defer close(finished)
		for {
			next, ok := receive(ctx, queue)
			if !ok {
				return
			}
			receive(ctx, next.task.done)
			if ctx.Err() != nil || !send(ctx, finished, next.task) {
				return
			}
			ahead.Release(next.bytes)
		}
	}()
	return finished
}

func send[T any](ctx context.Context, channel chan<- T, value T) bool {
	select {
	case channel <- value:
		return true
	case <-ctx.Done():
		return false
	}
}

func receive[T any](ctx context.Context, channel <-chan T) (value T, ok bool) {
	select {
	case value, ok = <-channel:
	case <-ctx.Done():
	}
	return value, ok
}
