package ingest

import (
	"context"
	"fmt"
	"sync"
	"sync/atomic"

	"hearsay/extractor/source"
	"hearsay/graph/derive"
)

// Progress is how far the jobs now running have come, in documents.
type Progress struct {
	Running bool `json:"running"`
	Done    int  `json:"done"`
	// Total is an estimate, and never less than Done.
	Total int `json:"total"`
	// Detail says what a slow document is at: "OCR of page 3 of 12 of scan.pdf".
	Detail string `json:"detail,omitempty"`
}

// Progress sums the jobs that are running.
func (p *Pipeline) Progress() Progress { return p.meter.progress() }

// fewArticles is how many a decision is done with too soon to show its progress.
const fewArticles = 500

// Updating is how far decisions have come with the articles that they touch. Its zero value is ready.
type Updating struct{ meter meter }

// Watch gives the context to make a decision under, and a function to call when it is made.
func (u *Updating) Watch(ctx context.Context) (context.Context, func()) {
	r := &run{}
	return derive.WithProgress(ctx, func(done, total int) {
		r.done.Store(int64(done))
		r.total.Store(int64(total))
		if done > 0 || total > fewArticles {
			u.meter.runs.Store(r, nil)
		}
	}), func() { u.meter.runs.Delete(r) }
}

// Progress sums the decisions that are being made.
func (u *Updating) Progress() Progress { return u.meter.progress() }

func (m *meter) progress() Progress {
	var sum Progress
	for key := range m.runs.Range {
		if r, ok := key.(*run); ok {
			done := r.done.Load()
			sum.Running = true
			sum.Done += int(done)
			sum.Total += int(max(done, r.total.Load()))
			if detail := r.detail.Load(); detail != nil {
				sum.Detail = *detail
			}
		}
	}
	return sum
}

// meter is the set of running jobs.
type meter struct {
	runs sync.Map
}

// run is one job's progress.
type run struct {
	done, total atomic.Int64
	detail      atomic.Pointer[string]
	// end stops the job's goroutines and takes it off the meter.
	end func()
}

func (m *meter) start(ctx context.Context) (context.Context, *run) {
	ctx, cancel := context.WithCancel(ctx)
	r := &run{}
	r.end = func() {
		cancel()
		m.runs.Delete(r)
	}
	m.runs.Store(r, nil)
	return source.WithProgress(ctx, func(p source.Progress) {
		r.detail.Store(new(fmt.Sprintf("OCR of page %d of %d of %s", p.Page, p.Pages, p.File)))
	}), r
}

// estimate sets a rough total now and a better one once count has it, so that reading need not wait.
func (r *run) estimate(rough int, count func() int) {
	r.total.Store(int64(rough))
	go func() { r.total.Store(int64(count())) }()
}

func (r *run) advance() {
	r.done.Add(1)
	r.detail.Store(nil)
}
