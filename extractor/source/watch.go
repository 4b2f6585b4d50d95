package source

import (
	"context"
	"errors"
	"iter"
	"time"
)

// Polling sets how often Watch looks for changes. A zero field takes its default.
type Polling struct {
	// Files is two seconds by default.
	Files time.Duration
	// URLs is ten minutes by default.
	URLs time.Duration
}

// Watch yields batches of inputs to read, until ctx ends. The first batch is
// all that the paths hold, and may be empty. Each later one holds the files
// that are new or changed and have stopped growing, and the URLs that are due;
// reading a URL again gives only what has changed. A deletion alone gives an empty batch.
//
// It polls, since change notices do not cross network drives or container mounts.
func Watch(ctx context.Context, polling Polling, paths ...string) iter.Seq[[]Input] {
	if polling.Files <= 0 {
		polling.Files = 2 * time.Second
	}
	if polling.URLs <= 0 {
		polling.URLs = 10 * time.Minute
	}
	return func(yield func([]Input) bool) {
		w := watcher{urlInterval: polling.URLs}
		for first := true; ; first = false {
			started := time.Now()
			batch, deleted := w.changes(List(paths...), started)
			// A huge folder is listed less often, so that watching stays cheap.
			pause := max(min(polling.Files, polling.URLs), 20*time.Since(started))
			if (first || deleted || len(batch) > 0) && !yield(batch) {
				return
			}
			select {
			case <-ctx.Done():
				return
			case <-time.After(pause):
			}
		}
	}
}

// stamp is what tells one version of a file from the next.
type stamp struct {
	size, modified int64
	failed         bool
}

type watched struct {
	seen, read stamp
	wasRead    bool
}

type watcher struct {
	urlInterval time.Duration
	nextFetch   time.Time
	files       map[string]watched
}

// changes compares a listing with the one before it.
func (w *watcher) changes(inputs []Input, now time.Time) (batch []Input, deleted bool) {
	first, fetch := w.files == nil, !now.Before(w.nextFetch)
	if fetch {
		w.nextFetch = now.Add(w.urlInterval)
	}
	files := make(map[string]watched, len(inputs))
	for _, input := range inputs {
		if errors.Is(input.err, errEmptyFolder) {
			continue
		}
		current := stamp{input.size, input.modified.UnixNano(), input.err != nil}
		state, known := w.files[input.Path]
		settled := first || known && state.seen == current
		state.seen = current
		if settled && (!state.wasRead || state.read != current) || fetch && input.address != "" {
			state.read, state.wasRead = current, true
			batch = append(batch, input)
		}
		files[input.Path] = state
		delete(w.files, input.Path)
	}
	deleted, w.files = len(w.files) > 0, files
	return batch, deleted
}
