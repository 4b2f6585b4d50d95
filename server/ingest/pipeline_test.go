package ingest

import (
	"archive/zip"
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"hearsay/extractor/source"
	"hearsay/graph"
	"hearsay/graph/derive"
	"hearsay/graph/sqlite"
	"hearsay/server/internal/shorthand"
)

// bench is a pipeline over an empty store and an empty folder.
type bench struct {
	*Pipeline
	t        *testing.T
	folder   string
	model    *shorthand.Reader
	problems []string
}

func newBench(t *testing.T) *bench {
	store, err := sqlite.Open(t.Context(), filepath.Join(t.TempDir(), "test.db"), sqlite.Options{})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = store.Close() })
	b := &bench{t: t, folder: t.TempDir(), model: &shorthand.Reader{}}
	b.Pipeline = New(Options{
		Graph: derive.New(store), Reader: func() (Reader, error) { return b.model, nil },
		Source: source.Options{AnyLanguage: true}, Workers: 3,
	})
	return b
}

func (b *bench) report(problem source.Problem) { b.problems = append(b.problems, problem.Error()) }

func (b *bench) write(name, content string) {
	b.t.Helper()
	if err := os.WriteFile(filepath.Join(b.folder, name), []byte(content), 0o600); err != nil {
		b.t.Fatal(err)
	}
}

func (b *bench) ingest(want Summary) {
	b.t.Helper()
	got, err := b.Ingest(b.t.Context(), source.List(b.folder), b.report)
	if err != nil || got != want {
		b.t.Fatalf("ingest gave %+v, %v; want %+v", got, err, want)
	}
}

func (b *bench) stats() derive.Stats {
	b.t.Helper()
	stats, err := b.graph.Stats(b.t.Context())
	if err != nil {
		b.t.Fatal(err)
	}
	return stats
}

func (b *bench) wantPredicates(want ...graph.Predicate) {
	b.t.Helper()
	sub, err := b.graph.Links(b.t.Context(), graph.Filter{}, derive.Page{})
	var got []graph.Predicate
	for _, link := range sub.Links {
		got = append(got, link.Predicate)
	}
	if slices.Sort(got); err != nil || !slices.Equal(got, want) {
		b.t.Fatalf("the graph has %v, %v; want %v", got, err, want)
	}
}

func rows(from, to int) string {
	var lines strings.Builder
	for i := from; i < to; i++ {
		fmt.Fprintf(&lines, `{"id": "row %d", "text": "Report number %[1]d."}`+"\n", i)
	}
	return lines.String()
}

func TestAStoredTextIsNotReadAgain(t *testing.T) {
	b := newBench(t)
	b.write("a.txt", "Norvik | FUNDS | Harbour Party")
	b.write("b.jsonl", rows(0, 3))
	b.ingest(Summary{Added: 4})
	before := b.stats().Revision

	b.ingest(Summary{Unchanged: 4})
	if after := b.stats().Revision; after != before {
		t.Errorf("a second run moved the revision from %d to %d", before, after)
	}
	b.write("copy.txt", "Norvik | FUNDS | Harbour Party")
	b.write("b.jsonl", rows(0, 4))
	b.ingest(Summary{Added: 1, Unchanged: 5})
	if reads := b.model.Reads.Load(); reads != 5 {
		t.Errorf("the model read %d documents, want 5", reads)
	}
}

func TestAChangedFileReplacesItsReadingAndABrokenOneKeepsIt(t *testing.T) {
	b := newBench(t)
	b.write("a.txt", "Norvik | FUNDS | Harbour Party")
	b.ingest(Summary{Added: 1})
	b.write("a.txt", "Norvik | OPPOSES | Harbour Party")
	b.ingest(Summary{Added: 1, Removed: 1})
	b.wantPredicates(graph.Opposes)

	b.write("a.txt", "")
	b.ingest(Summary{Skipped: 1})
	b.wantPredicates(graph.Opposes)
}

func TestATextThatMovesToALaterFileKeepsItsClaims(t *testing.T) {
	b := newBench(t)
	b.write("a.txt", "Norvik | FUNDS | Harbour Party")
	b.ingest(Summary{Added: 1})

	// The first batch takes the text away from a.txt, after the task of z.txt has found it stored.
	b.write("a.txt", "Nothing here now.")
	b.write("m.jsonl", rows(0, batchDocuments))
	b.write("z.txt", "Norvik | FUNDS | Harbour Party")
	if _, err := b.Ingest(t.Context(), source.List(b.folder), b.report); err != nil {
		t.Fatal(err)
	}
	b.wantPredicates(graph.Funds)
}

func TestBadInputIsNamedEachTimeAndTheRestIsStored(t *testing.T) {
	b := newBench(t)
	b.model.Before = func(_ context.Context, document graph.Document) error {
		if document.Name == "hard.txt" {
			return errors.New("too hard")
		}
		return nil
	}
	b.write("empty.txt", "")
	b.write("good.txt", "Norvik | FUNDS | Harbour Party")
	b.write("hard.txt", "Anything at all.")
	b.write("invalid.txt", "Norvik | BEFRIENDS | Harbour Party")
	b.ingest(Summary{Added: 1, Skipped: 3})
	for i, name := range []string{"empty.txt", "hard.txt: too hard", "invalid.txt"} {
		if !strings.Contains(b.problems[i], name) {
			t.Errorf("problem %d is %q, want it to hold %q", i, b.problems[i], name)
		}
	}
	b.ingest(Summary{Unchanged: 1, Skipped: 3})

	b.write("empty.txt", "Now it has words.")
	b.ingest(Summary{Added: 1, Unchanged: 1, Skipped: 2})
	if listed := b.stats().Skipped; listed != 2 {
		t.Errorf("the store lists %d skipped inputs, want 2", listed)
	}
}

func TestAModelThatCannotLoadEndsTheJob(t *testing.T) {
	b := newBench(t)
	broken := errors.New("no weights")
	b.reader = func() (Reader, error) { return nil, broken }
	b.write("a.jsonl", rows(0, 20))
	if _, err := b.Ingest(t.Context(), source.List(b.folder), b.report); !errors.Is(err, broken) || len(b.problems) > 0 {
		t.Errorf("got %v and the problems %q, want only %v", err, b.problems, broken)
	}
}

func TestAnInterruptedFileLosesNoneOfItsEarlierDocuments(t *testing.T) {
	b := newBench(t)
	b.write("a.jsonl", rows(0, 5))
	b.ingest(Summary{Added: 5})

	ctx, cancel := context.WithCancel(t.Context())
	b.model.Before = func(context.Context, graph.Document) error {
		cancel()
		return nil
	}
	b.write("a.jsonl", rows(5, 6)+rows(0, 5))
	if _, err := b.Ingest(ctx, source.List(b.folder), b.report); !errors.Is(err, context.Canceled) {
		t.Fatalf("got %v, want a cancellation", err)
	}
	b.ingest(Summary{Added: 1, Unchanged: 5})
}

func TestASlowInputIsStoredAsItComesAndCanBeInterrupted(t *testing.T) {
	b := newBench(t)
	pipe, feed := io.Pipe()
	defer feed.Close()
	go fmt.Fprintln(feed, `{"text": "One report.", "entities": []}`) //nolint:errcheck // A failed write fails the wait below.
	ctx, cancel := context.WithCancel(t.Context())
	ended := make(chan error)
	go func() {
		_, err := b.Load(ctx, "pipe", pipe, b.report)
		ended <- err
	}()
	for b.stats().Documents == 0 {
		time.Sleep(20 * time.Millisecond)
	}
	if got, want := b.Progress(), (Progress{Running: true, Done: 1, Total: 1}); got != want {
		t.Errorf("progress is %+v, want %+v", got, want)
	}
	cancel()
	if err := <-ended; !errors.Is(err, context.Canceled) || b.Progress().Running {
		t.Errorf("got %v with progress %+v, want a cancellation and none", err, b.Progress())
	}
}

func TestUploadsThatShareANameAreBothKept(t *testing.T) {
	b := newBench(t)
	for _, text := range []string{"Norvik | FUNDS | Harbour Party", "", "Norvik | ARMS | Harbour Party"} {
		if _, err := b.Upload(t.Context(), "article.txt", strings.NewReader(text), b.report); err != nil {
			t.Fatal(err)
		}
		if listed := b.stats().Skipped; (listed == 1) != (text == "") {
			t.Errorf("after %q the store lists %d skipped inputs", text, listed)
		}
	}
	b.wantPredicates(graph.Arms, graph.Funds)
}

func TestRereadReadsOnlyWhatAnotherModelReadAndKeepsDecisions(t *testing.T) {
	b := newBench(t)
	b.write("a.txt", "Norvik | FUNDS | Harbour Party; Norvik | ARMS | Coast Militia")
	b.ingest(Summary{Added: 1})
	funds, err := b.graph.Links(t.Context(), graph.Filter{Predicates: []graph.Predicate{graph.Funds}}, derive.Page{})
	if err != nil {
		t.Fatal(err)
	}
	if _, err := b.graph.Decide(t.Context(), derive.Request{Kind: graph.Reject, Link: funds.Links[0].ID}); err != nil {
		t.Fatal(err)
	}
	b.model = &shorthand.Reader{Model: "newer"}
	b.write("b.txt", "Another report.")
	b.ingest(Summary{Added: 1, Unchanged: 1})

	for _, want := range []Summary{{Replaced: 1, Unchanged: 1}, {Unchanged: 2}} {
		if got, err := b.Reread(t.Context(), b.report); err != nil || got != want {
			t.Errorf("reread gave %+v, %v; want %+v", got, err, want)
		}
	}
	b.wantPredicates(graph.Arms)
}

func TestTheListOfSkippedInputsHoldsNothingThatIsMendedOrMistyped(t *testing.T) {
	t.Setenv("HEARSAY_CACHE", "off")
	var mended atomic.Bool
	site := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if !mended.Load() || r.URL.Path != "/feed" {
			http.NotFound(w, r)
			return
		}
		fmt.Fprintf(w, `<rss version="2.0"><channel><item><guid>1</guid><description>%s</description></item></channel></rss>`,
			strings.Repeat("The harbour was closed on Monday. ", 60))
	}))
	defer site.Close()
	b := newBench(t)
	for _, want := range []int{1, 0} {
		summary, err := b.Ingest(t.Context(), source.List(site.URL+"/feed", filepath.Join(b.folder, "typo.txt")), b.report)
		if listed := b.stats().Skipped; err != nil || summary.Skipped != want+1 || listed != want {
			t.Errorf("got %+v, %v with %d listed, want %d listed: %q", summary, err, listed, want, b.problems)
		}
		mended.Store(true)
	}
}

func TestADeletedFileLeavesTheSkippedListAndKeepsItsDocuments(t *testing.T) {
	b := newBench(t)
	var archive bytes.Buffer
	members := zip.NewWriter(&archive)
	_, err := members.Create("inner/empty.txt")
	if err := errors.Join(err, members.Close(), os.Mkdir(filepath.Join(b.folder, "sub"), 0o700)); err != nil {
		t.Fatal(err)
	}
	b.write("a.zip", archive.String())
	b.write("rows.jsonl", rows(0, 2)+"{oops\n")
	b.write("stays.txt", "")
	b.write("sub/empty.txt", "")
	b.ingest(Summary{Added: 2, Skipped: 4})
	if _, err := b.Upload(t.Context(), "dropped.txt", strings.NewReader(""), b.report); err != nil {
		t.Fatal(err)
	}

	for _, step := range []struct {
		deleted string
		paths   []string
		listed  int
	}{
		{"nothing", []string{b.folder}, 5},
		{"a.zip", nil, 4},
		{"rows.jsonl", nil, 3},
		{"sub", []string{b.folder + "-other"}, 3},
		{"sub", []string{b.folder}, 2},
	} {
		err := errors.Join(os.RemoveAll(filepath.Join(b.folder, step.deleted)), b.ForgetDeleted(t.Context(), step.paths...))
		if stats := b.stats(); err != nil || stats.Skipped != step.listed || stats.Documents != 2 {
			t.Errorf("%+v left %d listed and %d documents, %v", step, stats.Skipped, stats.Documents, err)
		}
	}
}
