package main

import (
	"fmt"
	"io"
	"os"
	"sync"
	"time"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"

	"hearsay/extractor/source"
	"hearsay/server/ingest"
)

const (
	barInterval = 100 * time.Millisecond
	logInterval = 10 * time.Second
)

// display shows a job's progress and problems: a bar on a terminal, and in a log a line now and then.
type display struct {
	out     io.Writer
	started time.Time
	stopped chan struct{}
	mutex   sync.Mutex
	bar     *progressbar.ProgressBar
}

func isTerminal(w io.Writer) bool {
	file, ok := w.(*os.File)
	return ok && term.IsTerminal(int(file.Fd()))
}

// show polls progress until the display is stopped.
func show(out io.Writer, withBar bool, verb string, progress func() ingest.Progress) *display {
	d := &display{out: out, started: time.Now(), stopped: make(chan struct{})}
	interval := logInterval
	if withBar {
		interval = barInterval
		d.bar = progressbar.NewOptions(1, progressbar.OptionSetWriter(out), progressbar.OptionSetDescription(verb),
			progressbar.OptionShowCount(), progressbar.OptionSetWidth(30), progressbar.OptionSetPredictTime(true))
	}
	go func() {
		ticks := time.Tick(interval)
		for {
			select {
			case <-d.stopped:
				return
			case <-ticks:
				d.draw(verb, progress())
			}
		}
	}()
	return d
}

func (d *display) draw(verb string, now ingest.Progress) {
	d.mutex.Lock()
	defer d.mutex.Unlock()
	switch {
	case !now.Running:
	case d.bar == nil:
		fmt.Fprintf(d.out, "%s %d of %d%s\n", verb, now.Done, now.Total, prefixed(", ", printable(now.Detail)))
	default:
		d.bar.Describe(verb + prefixed(", ", printable(now.Detail)))
		// A bar that gets full never moves again, and the total is only an estimate.
		if total := max(now.Total, now.Done+1); total != d.bar.GetMax() {
			d.bar.ChangeMax(total)
		}
		_ = d.bar.Set(now.Done)
	}
}

func (d *display) report(problem source.Problem) {
	label := "skipped"
	if problem.Warning {
		label = "warning"
	}
	d.println(d.out, label+": "+printable(withoutPasswords(problem.Error())))
}

// println writes a line without tangling it with the bar.
func (d *display) println(to io.Writer, line string) {
	d.mutex.Lock()
	defer d.mutex.Unlock()
	d.clear()
	fmt.Fprintln(to, line)
}

func (d *display) clear() {
	if d.bar != nil {
		_ = d.bar.Clear()
	}
}

// stop takes the bar away and returns how long the job took.
func (d *display) stop() time.Duration {
	d.stopped <- struct{}{}
	d.mutex.Lock()
	defer d.mutex.Unlock()
	d.clear()
	return time.Since(d.started).Round(100 * time.Millisecond)
}
