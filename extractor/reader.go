// Package extractor turns a document into a reading: its entities, their
// mentions, and the claims that it makes, each with its stance and source.
package extractor

import (
	"context"
	"fmt"
	"runtime"

	"golang.org/x/sync/errgroup"

	"hearsay/extractor/internal/dates"
	"hearsay/extractor/internal/layout"
	"hearsay/extractor/model"
	"hearsay/graph"
)

// Options sets up a Reader. The zero value uses the shipped weights and every core.
type Options struct {
	// ModelDir is a folder of other weights.
	ModelDir string
	// Workers caps the threads that read, over all calls together.
	Workers int
}

// Reader reads documents. It is safe for concurrent use.
type Reader struct {
	model *model.Model
	idle  chan *model.Workspace
}

// New loads the network.
func New(options Options) (*Reader, error) {
	network, err := load(options.ModelDir)
	if err != nil {
		return nil, err
	}
	for _, predicate := range network.Predicates() {
		if !graph.Predicate(predicate).Valid() {
			return nil, fmt.Errorf("model %s: its predicate %s is not in the vocabulary", options.ModelDir, predicate)
		}
	}
	workers := options.Workers
	if workers <= 0 {
		workers = runtime.GOMAXPROCS(0)
	}
	r := &Reader{model: network, idle: make(chan *model.Workspace, workers)}
	for range workers {
		r.idle <- new(model.Workspace)
	}
	return r, nil
}

func load(dir string) (*model.Model, error) {
	if dir == "" {
		return model.Shipped()
	}
	return model.Load(dir)
}

// Version tells one model's readings from another's.
func (r *Reader) Version() string { return r.model.Version() }

// Read gives what a document says, with claims down to graph.LowestConfidence.
// The document comes back unchanged, but that a dateline fills an empty Date.
func (r *Reader) Read(ctx context.Context, document graph.Document) (graph.Reading, error) {
	var text []rune
	var windows []model.Window
	err := r.work(ctx, func(*model.Workspace) error {
		text = layout.Prose([]rune(document.Text))
		starts, err := layout.SentenceStarts(text)
		windows = cutWindows(r.model.Split(text), starts)
		return err
	})
	if err != nil {
		return graph.Reading{}, err
	}
	findings, err := r.readWindows(ctx, windows)
	if err != nil {
		return graph.Reading{}, err
	}
	if document.Date == "" {
		document.Date = dates.OfArticle(document.Text)
	}
	reading := assemble(document, text, findings)
	reading.Model = r.Version()
	return reading, nil
}

// readWindows spreads one document over all the workers, so that a long one keeps them busy.
func (r *Reader) readWindows(ctx context.Context, windows []model.Window) ([]windowFindings, error) {
	findings := make([]windowFindings, len(windows))
	group, groupCtx := errgroup.WithContext(ctx)
	group.SetLimit(cap(r.idle))
	for i, window := range windows {
		group.Go(func() error {
			return r.work(groupCtx, func(w *model.Workspace) error {
				found, err := r.model.Read(w, window, graph.LowestConfidence)
				findings[i] = windowFindings{found, window.Pieces[window.Context].Start}
				return err
			})
		})
	}
	return findings, group.Wait()
}

func (r *Reader) work(ctx context.Context, job func(*model.Workspace) error) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	select {
	case w := <-r.idle:
		defer func() { r.idle <- w }()
		return job(w)
	case <-ctx.Done():
		return ctx.Err()
	}
}
