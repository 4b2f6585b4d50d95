package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"
	"sync/atomic"
	"time"

	"github.com/spf13/cobra"

	"hearsay/extractor/source"
	"hearsay/graph/derive"
	"hearsay/server/ingest"
)

// intakeFlags say what ingest and serve put into the store.
type intakeFlags struct {
	pipelineFlags
	readings []string
	watch    bool
	polling  source.Polling
}

func (f *intakeFlags) add(cmd *cobra.Command) {
	f.pipelineFlags.add(cmd)
	cmd.Flags().StringArrayVar(&f.readings, "readings", nil, "store this `file` of ready-made readings from \"hearsay extract\"; - is standard input (repeatable)")
	cmd.Flags().BoolVar(&f.watch, "watch", false, "keep reading what arrives in the folders and feeds")
	cmd.Flags().DurationVar(&f.polling.URLs, "watch-interval", 10*time.Minute, "with --watch, how often to fetch each URL")
}

func (f *intakeFlags) check(paths []string) error {
	if f.watch && (len(paths) == 0 || slices.Contains(paths, "-")) {
		return usagef("--watch needs folders, files or URLs to watch, and cannot watch standard input")
	}
	if f.polling.URLs <= 0 {
		return usagef("--watch-interval must be above zero, such as 10m")
	}
	return nil
}

// intake puts a command's inputs into the graph, and says how it went.
type intake struct {
	cmd      *cobra.Command
	graph    *derive.Graph
	pipeline *ingest.Pipeline
	reader   *readerFlags
	// display is that of the latest job.
	display atomic.Pointer[display]
	skipped bool
	// watching means that the first batch is over, so a job with no news says nothing.
	watching bool
}

// take stores the readings and the paths, calls ready, and then watches if asked to. Ctrl-C is the normal end of watching.
func (in *intake) take(ctx context.Context, flags *intakeFlags, paths []string, ready func()) error {
	for _, name := range flags.readings {
		if err := in.job(ctx, func(report ingest.Report) (ingest.Summary, error) { return in.load(ctx, name, report) }); err != nil {
			return err
		}
	}
	if len(paths) == 0 {
		ready()
		return nil
	}
	batches := slices.Values([][]source.Input{source.List(paths...)})
	if flags.watch {
		batches = source.Watch(ctx, flags.polling, paths...)
	}
	for inputs := range batches {
		if err := in.pipeline.ForgetDeleted(ctx, paths...); err != nil {
			return err
		}
		if len(inputs) > 0 {
			if err := in.job(ctx, func(report ingest.Report) (ingest.Summary, error) { return in.pipeline.Ingest(ctx, inputs, report) }); err != nil {
				return err
			}
		}
		in.watching = true
		ready()
	}
	return nil
}

func (in *intake) load(ctx context.Context, name string, report ingest.Report) (ingest.Summary, error) {
	if name == "-" {
		return in.pipeline.Load(ctx, "standard input", in.cmd.InOrStdin(), report)
	}
	file, err := os.Open(name)
	if err != nil {
		report(source.Problem{File: name, Cause: errors.Unwrap(err).Error()})
		return ingest.Summary{Skipped: 1}, nil
	}
	defer func() { _ = file.Close() }()
	return in.pipeline.Load(ctx, name, file, report)
}

// job runs work under a progress bar, and sums it up.
func (in *intake) job(ctx context.Context, work func(ingest.Report) (ingest.Summary, error)) error {
	out := in.cmd.ErrOrStderr()
	d := show(out, isTerminal(out), "Reading", in.pipeline.Progress)
	in.display.Store(d)
	summary, err := work(d.report)
	took := d.stop()
	in.skipped = in.skipped || summary.Skipped > 0
	if err != nil {
		if summary.Added+summary.Replaced > 0 {
			d.println(out, "Stopped after storing "+outcome(summary)+". Run the command again to go on from there.")
		}
		return err
	}
	if in.watching && summary == (ingest.Summary{Unchanged: summary.Unchanged}) {
		return nil
	}
	lines, err := in.sumUp(ctx, summary, took)
	for _, line := range lines {
		d.println(out, line)
	}
	return err
}

func (in *intake) sumUp(ctx context.Context, summary ingest.Summary, took time.Duration) (lines []string, err error) {
	stats, err := in.graph.Stats(ctx)
	if err != nil {
		return nil, err
	}
	lines = append(lines, fmt.Sprintf("Stored %s in %s. The graph has %s and %s from %s.", outcome(summary), took,
		plural(stats.Entities, "entity"), plural(stats.Links, "link"), plural(stats.Documents, "article")))
	if summary.Left > 0 {
		lines = append(lines, fmt.Sprintf("Left alone %s: --all takes in those from elsewhere, and --any-language those that are not English.", plural(summary.Left, "reading")))
	}
	if account := in.reader.account(); account != "" {
		lines = append(lines, account)
	}
	lapsed, err := in.graph.Lapsed(ctx)
	if len(lapsed) == 1 {
		lines = append(lines, `1 decision has lapsed; "hearsay decisions --lapsed" says why.`)
	} else if len(lapsed) > 1 {
		lines = append(lines, fmt.Sprintf(`%d decisions have lapsed; "hearsay decisions --lapsed" says why.`, len(lapsed)))
	}
	return lines, err
}

func outcome(summary ingest.Summary) string {
	var rest []string
	for _, part := range []struct {
		count int
		words string
	}{{summary.Replaced, "read again"}, {summary.Unchanged, "already there"}, {summary.Removed, "removed"}, {summary.Skipped, "skipped"}} {
		if part.count > 0 {
			rest = append(rest, fmt.Sprint(part.count, " ", part.words))
		}
	}
	if len(rest) == 0 {
		return plural(summary.Added, "new article")
	}
	return plural(summary.Added, "new article") + " (" + strings.Join(rest, ", ") + ")"
}

// println writes a line while a job may be drawing its bar.
func (in *intake) println(to io.Writer, line string) {
	cmp.Or(in.display.Load(), &display{}).println(to, line)
}

// result is the command's error: a failure, or else that something was skipped.
func (in *intake) result(err error) error {
	if err == nil && in.skipped {
		return errReported
	}
	return err
}
