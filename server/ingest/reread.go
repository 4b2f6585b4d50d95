package ingest

import (
	"context"
	"errors"
	"sync/atomic"

	"hearsay/graph"
)

var errStopped = errors.New("stopped")

// Reread reads again each stored document that another model read, if Options.Rereads allows.
// Decisions stay, and a run that was cut short goes on where it stopped.
func (p *Pipeline) Reread(ctx context.Context, report Report) (Summary, error) {
	ctx, run := p.meter.start(ctx)
	defer run.end()
	reader, err := p.reader()
	if err != nil {
		return Summary{}, err
	}
	stats, err := p.graph.Stats(ctx)
	if err != nil {
		return Summary{}, err
	}
	run.total.Store(int64(stats.Documents))

	var current, left atomic.Int64
	outdated := func(yield func(*task) bool) {
		err := p.graph.EachReading(ctx, func(reading graph.Reading) error {
			document := reading.Document
			document.Unread = false
			switch {
			case reading.Model == reader.Version():
				current.Add(1)
				run.advance()
			case !p.mayReread(reading):
				left.Add(1)
				run.advance()
			case !yield(&task{reading: graph.Reading{Document: document}}):
				return errStopped
			}
			return nil
		})
		if err != nil && !errors.Is(err, errStopped) {
			yield(&task{err: err})
		}
	}
	w := &writer{Pipeline: p, run: run, report: report}
	summary, err := w.store(ctx, p.inOrder(ctx, outdated, p.read))
	summary.Unchanged += int(current.Load())
	summary.Left = int(left.Load())
	return summary, err
}

func (p *Pipeline) mayReread(reading graph.Reading) bool {
	if reading.Language != "" && !p.options.AnyLanguage {
		return false
	}
	return p.rereads == nil || reading.Model == unreadModel || p.rereads(reading.Model)
}
