// Package extractor turns a document into a reading: its entities, their
// mentions, and the claims that it makes, each with its stance and source.
package extractor

import (
	"cmp"
	"context"
	"fmt"
	"runtime"
	"slices"

	"golang.org/x/sync/errgroup"

	"hearsay/extractor/internal/assemble"
	"hearsay/extractor/internal/dates"
	"hearsay/extractor/internal/figures"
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

// Read gives what a document says, with claims down to graph.LowestConfidence.
// The document comes back unchanged, but that its dateline or URL fills an empty Date.
func (r *Reader) Read(ctx context.Context, document graph.Document) (graph.Reading, error) {
	document.Date = cmp.Or(document.Date, dates.OfArticle(document.Text), dates.OfURL(document.URL))
	a := &article{draft: assemble.Draft{Document: document}}
	var windows []model.Window
	var sums []figures.Figure
	err := r.work(ctx, func(*model.Workspace) error {
		a.text = layout.Prose([]rune(document.Text))
		starts, err := layout.SentenceStarts(a.text)
		windows, sums = cutWindows(r.model.Split(a.text), starts), figures.Find(string(a.text))
		return err
	})
	if err != nil {
		return graph.Reading{}, err
	}
	for section := range slices.Chunk(windows, sectionWindows) {
		if err := r.readSection(ctx, a, section, sums); err != nil {
			return graph.Reading{}, err
		}
	}
	reading := a.reading()
	reading.Model = r.Version()
	return reading, nil
}

// sectionWindows bounds the memory of a long article, whose mentions' vectors are kept only while a reference can reach them.
const sectionWindows = 256

// readSection spreads some windows over all the workers, so that one long document keeps them busy.
func (r *Reader) readSection(ctx context.Context, a *article, windows []model.Window, sums []figures.Figure) error {
	findings, held := make([]model.Findings, len(windows)), make([][]figures.Figure, len(windows))
	err := r.spread(ctx, len(windows), func(w *model.Workspace, i int) (err error) {
		held[i], windows[i].Figures = figuresIn(windows[i], sums)
		findings[i], err = r.model.Read(w, windows[i], graph.LowestConfidence)
		return err
	})
	if err != nil {
		return err
	}
	first := len(a.mentions)
	for i, window := range windows {
		a.addWindow(findings[i], window.Pieces[window.Context].Start, held[i])
	}
	defer a.forgetReferents(first)
	return r.spread(ctx, len(windows), func(w *model.Workspace, part int) error {
		for i := first + part; i < len(a.mentions); i += len(windows) {
			a.findAntecedent(r.model, w, i)
		}
		return nil
	})
}

// spread runs so many jobs, on as many workers as are idle.
func (r *Reader) spread(ctx context.Context, jobs int, job func(*model.Workspace, int) error) error {
	group, groupCtx := errgroup.WithContext(ctx)
	group.SetLimit(cap(r.idle))
	for i := range jobs {
		group.Go(func() error { return r.work(groupCtx, func(w *model.Workspace) error { return job(w, i) }) })
	}
	return group.Wait()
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
