package main

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"hearsay/graph"
	"hearsay/graph/derive"
	"hearsay/graph/neo4j/neo4jtest"
)

// onBothStores runs a test that kills so many times, half of what each store gets in all.
// empty gives the location of an empty store.
func onBothStores(t *testing.T, test func(t *testing.T, kills int, empty func(*testing.T) string)) {
	share := 2
	if testing.Short() {
		share = 20
	}
	t.Run("sqlite", func(t *testing.T) { test(t, 100/share, emptyFile) })
	t.Run("neo4j", func(t *testing.T) { test(t, 20/share, emptyNeo4j) })
}

func emptyFile(t *testing.T) string { return filepath.Join(t.TempDir(), defaultStore) }

func emptyNeo4j(t *testing.T) string {
	for _, setting := range neo4jtest.Environment(neo4jtest.Empty(t)) {
		name, value, _ := strings.Cut(setting, "=")
		t.Setenv(name, value)
	}
	return os.Getenv("NEO4J_URI")
}

func article(n int) string {
	people := []string{"Ana Ruiz", "Per Holm", "Lena Berg", "Omar Diallo", "Mei Tanaka"}
	firms := []string{"Norvik Shipping", "the Harbour Party", "Tidewater Oil"}
	return fmt.Sprintf("%s of %s gave %d dollars to %s.", people[n%5], firms[n%3], n+2, people[(n+1+n/5%4)%5])
}

// survivor opens a store whose process was killed, as the next command would, and verifies it.
func survivor(t *testing.T, store string) (stats derive.Stats) {
	t.Helper()
	must(t, withGraph(t.Context(), store, toCreate, func(g *derive.Graph) error {
		problems, err := g.Check(t.Context())
		if err != nil || len(problems) > 0 {
			t.Fatalf("after a kill the store has the problems %q, %v", problems, err)
		}
		stats, err = g.Stats(t.Context())
		return err
	}))
	return stats
}

func wantSameGraph(t *testing.T, store, unbroken string) {
	t.Helper()
	want, _ := hearsay(t, "export", "--store", unbroken)
	if got, _ := hearsay(t, "export", "--store", store); got != want || !strings.Contains(want, `"quote"`) {
		t.Fatalf("the graph is not that of an unbroken run:\n%.2000s\nwant\n%.2000s", got, want)
	}
}

func TestKillingIngestLosesNothing(t *testing.T) {
	// Enough for two batches, with a table that lies across their border.
	const articles = 120
	folder := t.TempDir()
	tables := map[string]string{}
	for n := range articles {
		tables[fmt.Sprintf("%d.jsonl", n/15)] += fmt.Sprintf(`{"id": "%d", "text": %q}`+"\n", n, article(n))
	}
	for name, rows := range tables {
		must(t, os.WriteFile(filepath.Join(folder, name), []byte(rows), 0o600))
	}
	unbroken := emptyFile(t)
	hearsay(t, "ingest", "--store", unbroken, folder)
	// Every other round stores ready-made readings, so that most of its kills fall within a write.
	readings := filepath.Join(t.TempDir(), "readings.jsonl")
	extracted, _ := hearsay(t, "extract", "--min-confidence", "0", folder)
	must(t, os.WriteFile(readings, []byte(extracted), 0o600))
	inputs := []string{".", "--readings=" + readings}

	onBothStores(t, func(t *testing.T, kills int, empty func(*testing.T) string) {
		random := rand.New(rand.NewPCG(1, 2))
		// The window follows how long a run takes here: it grows after a kill, and shrinks after a miss.
		window := 300 * time.Millisecond
		// A round that fails or is skipped is the last.
		for finished := true; finished && kills > 0; {
			finished = false
			slices.Reverse(inputs)
			t.Run("store", func(t *testing.T) {
				store := empty(t)
				for stored := 0; ; {
					p := start(t, folder, "ingest", "--store", store, inputs[0])
					if kills > 0 {
						time.AfterFunc(time.Duration(random.Int64N(int64(window))), func() { _ = p.Process.Kill() })
					}
					err := p.Wait()
					if want := fmt.Sprintf("Stored %s", plural(articles-stored, "new article")); err == nil && strings.Contains(p.stderr.String(), want) {
						break
					} else if err == nil || strings.Contains(p.stderr.String(), "hearsay:") {
						t.Fatalf("with %d articles stored, ingest said: %s", stored, &p.stderr)
					}
					kills, window = kills-1, window*11/10
					now := survivor(t, store).Documents
					if now < stored {
						t.Fatalf("the store went from %d articles to %d", stored, now)
					}
					stored = now
				}
				window /= 2
				wantSameGraph(t, store, unbroken)
				finished = true
			})
		}
	})
}

// change makes the nth change of an endless session: an upload and a decision in turn.
func change(url string, n int) (err error) {
	if n%2 == 0 {
		_, err = fetch(fmt.Sprintf("%s/api/v1/documents?name=%d.txt", url, n), article(n))
		return err
	}
	_, err = fetch(url+"/api/v1/decisions", fmt.Sprintf(`{"kind": %q, "note": "Note %d", "predicate": "MET",
		"subject": {"type": "Person", "name": "Ana Ruiz"}, "object": {"type": "Person", "name": "Per Holm"}}`, graph.AddLink, n))
	return err
}

func TestKillingServeLosesNothingThatItAcknowledged(t *testing.T) {
	onBothStores(t, func(t *testing.T, kills int, empty func(*testing.T) string) {
		random := rand.New(rand.NewPCG(3, 4))
		store, made := empty(t), 0
		for range kills {
			p, url := serve(t, t.TempDir(), "--store", store)
			// The kill falls within about the time that the change before it took.
			var took time.Duration
			for range 2 {
				began := time.Now()
				must(t, change(url, made))
				made, took = made+1, time.Since(began)
			}
			time.AfterFunc(time.Duration(random.Int64N(1+2*int64(took))), func() { _ = p.Process.Kill() })
			err := change(url, made)
			for ; err == nil; err = change(url, made) {
				made++
			}
			if p.kill(); errors.Is(err, errRefused) {
				t.Fatal(err)
			}
			// The change in flight may have been made, though its answer never came.
			stats := survivor(t, store)
			found := stats.Documents + stats.Decisions
			if found != made && found != made+1 || stats.Decisions != found/2 {
				t.Fatalf("after %d acknowledged changes the store has %d articles and %d decisions", made, stats.Documents, stats.Decisions)
			}
			made = found
		}
		unbroken := emptyFile(t)
		_, url := serve(t, t.TempDir(), "--store", unbroken)
		for n := range made {
			must(t, change(url, n))
		}
		wantSameGraph(t, store, unbroken)
	})
}
