// Package ingest carries documents from their files, through the reader, into
// the graph. Reading overlaps storing, and memory does not grow with the input.
package ingest

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"runtime"
	"slices"

	"hearsay/extractor/source"
	"hearsay/graph"
	"hearsay/graph/derive"
)

// Reader finds what a document says. It must be safe for concurrent use.
type Reader interface {
	Read(ctx context.Context, document graph.Document) (graph.Reading, error)
	Version() string
}

// fatal is an error of a Reader's that can say that every other document would fail too, as with a wrong key.
type fatal interface {
	error
	Fatal() bool
}

// Options configures a Pipeline.
type Options struct {
	// Graph may be nil for a pipeline that only extracts.
	Graph *derive.Graph
	// Reader is called when a document first needs reading, and on each one
	// after, so that a run with nothing new never loads a model.
	Reader func() (Reader, error)
	Source source.Options
	// Workers is how many threads the reader has. Zero means one for each core.
	Workers int
	// Shard is the part of their inputs that Ingest and Load store.
	Shard Shard
	// Rereads reports whether Reread may replace a reading by this model. Nil allows any.
	Rereads func(model string) bool
}

// Pipeline runs any number of jobs, one after another or at once.
type Pipeline struct {
	graph   *derive.Graph
	reader  func() (Reader, error)
	options source.Options
	sources *source.Reader
	// settings stands for the options that change what a file gives.
	settings string
	workers  int
	shard    Shard
	rereads  func(model string) bool
	meter    meter
}

// New returns a Pipeline.
func New(options Options) *Pipeline {
	s := options.Source
	return &Pipeline{
		graph:    options.Graph,
		reader:   options.Reader,
		options:  s,
		sources:  source.New(s),
		settings: graph.Digest(fmt.Sprint(s.Columns, s.DateOrder, s.AnyLanguage, s.Encoding, s.OCRLanguage)),
		workers:  cmp.Or(options.Workers, runtime.GOMAXPROCS(0)),
		shard:    options.Shard,
		rereads:  options.Rereads,
	}
}

// Report is told of each problem, in the order of the input and from one goroutine.
type Report func(source.Problem)

// Summary counts what a job did. After an error it counts what was stored before it.
type Summary struct {
	Added, Replaced, Unchanged, Removed int
	// Skipped counts the problems that lost a file or a document.
	Skipped int
	// Left counts the outdated readings that Reread left alone.
	Left int
}

func (s *Summary) count(tally derive.Tally) {
	s.Added += tally.Added
	s.Replaced += tally.Replaced
	s.Unchanged += tally.Unchanged
	s.Removed += tally.Removed
}

// Ingest stores the inputs. It reads no text that is stored already, and a
// changed file replaces what it gave before. Bad input is reported and skipped;
// an error means that the store or the reader failed, or that ctx ended.
func (p *Pipeline) Ingest(ctx context.Context, inputs []source.Input, report Report) (Summary, error) {
	ctx, run := p.meter.start(ctx)
	defer run.end()
	inputs, shared := p.deal(ctx, inputs)
	s, err := p.survey(ctx, inputs)
	if err != nil {
		return Summary{}, err
	}
	run.estimate(len(s.changed), func() int { return p.sources.Count(ctx, s.changed...) })
	w := &writer{Pipeline: p, run: run, report: report, stamps: s.stamps, shared: shared}
	w.summary.Unchanged = s.unchanged
	tasks := p.shard.mark(fromItems(p.sources.Read(ctx, s.changed...)), shared)
	return w.store(ctx, p.inOrder(ctx, tasks, p.readUnlessStored))
}

// readUnlessStored leaves a stored document with a reading that has no Model,
// which tells the graph only that this input holds the document too.
func (p *Pipeline) readUnlessStored(ctx context.Context, t *task) error {
	return p.readMissing(ctx, []*task{t})
}

// readMissing reads the documents that have no reading, in the task or in the store.
func (p *Pipeline) readMissing(ctx context.Context, tasks []*task) error {
	unread := map[*task]string{}
	for _, t := range tasks {
		if t.problem == nil && t.reading.Model == "" {
			unread[t] = graph.DocumentID(t.reading.Text)
		}
	}
	if len(unread) == 0 {
		return nil
	}
	models, err := p.graph.Stored(ctx, slices.Collect(maps.Values(unread)))
	for t, id := range unread {
		if err == nil && (models[id] == "" || models[id] == unreadModel && !t.reading.Unread) {
			err = p.read(ctx, t)
		}
	}
	return err
}

// unreadModel marks the empty reading of a text that is kept for search, in a language that the reader does not know.
const unreadModel = "unread"

func (p *Pipeline) read(ctx context.Context, t *task) error {
	if t.reading.Unread {
		t.reading = graph.Reading{Document: t.reading.Document, Model: unreadModel}
		return nil
	}
	reader, err := p.reader()
	if err != nil {
		return err
	}
	reading, err := reader.Read(ctx, t.reading.Document)
	if failure, ok := errors.AsType[fatal](err); ok && failure.Fatal() {
		return err
	}
	if err != nil {
		t.skip(err)
		return ctx.Err()
	}
	t.reading = reading
	return nil
}
