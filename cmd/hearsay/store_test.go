package main

import (
	"bytes"
	"net"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

const testReadings = "testdata/readings.jsonl"

// failure runs a command that must end with a status, and returns all that it printed.
func failure(t *testing.T, want int, args ...string) string {
	t.Helper()
	var out bytes.Buffer
	if status := run(t.Context(), args, strings.NewReader(""), &out, &out); status != want {
		t.Errorf("exit status %d, want %d: %s", status, want, &out)
	}
	return out.String()
}

func TestACopyThroughNeo4jLosesNothing(t *testing.T) {
	server, original, returned := emptyNeo4j(t), emptyFile(t), emptyFile(t)
	hearsay(t, "ingest", "--store", original, "--readings", testReadings)
	hearsay(t, "merge", "--store", original, "Tidewater", "Norvik")
	hearsay(t, "copy", "--store", original, "--to", server)
	wantSameGraph(t, server, original)

	// Without --store, NEO4J_URI is the store.
	hearsay(t, "copy", "--to", returned)
	wantSameGraph(t, returned, original)
	want, _ := hearsay(t, "decisions", "--store", original)
	if got, _ := hearsay(t, "decisions", "--store", returned); got != want {
		t.Errorf("the decisions came back as\n%swant\n%s", got, want)
	}
	failure(t, exitUsage, "copy", "--to", strings.Replace(server, "bolt://", "bolt://neo4j@", 1))
}

func TestTwoIngestsAtOnceGiveTheGraphOfOne(t *testing.T) {
	all, err := os.ReadFile(testReadings)
	must(t, err)
	lines, folder, unbroken := bytes.SplitAfter(all, []byte("\n")), t.TempDir(), emptyFile(t)
	must(t, os.WriteFile(filepath.Join(folder, "first"), bytes.Join(lines[:2], nil), 0o600))
	must(t, os.WriteFile(filepath.Join(folder, "second"), bytes.Join(lines[1:], nil), 0o600))
	hearsay(t, "ingest", "--store", unbroken, "--readings", testReadings)

	onBothStores(t, func(t *testing.T, _ int, empty func(*testing.T) string) {
		store := empty(t)
		for _, p := range []*process{
			start(t, folder, "ingest", "--store", store, "--readings", "first"),
			start(t, folder, "ingest", "--store", store, "--readings", "second"),
		} {
			if err := p.Wait(); err != nil {
				t.Errorf("%v: %s", err, &p.stderr)
			}
		}
		wantSameGraph(t, store, unbroken)
	})
}

func TestANeo4jThatCannotBeUsedGivesOneLineWithoutThePassword(t *testing.T) {
	wantOneLine := func(t *testing.T, server string) {
		message := failure(t, exitFailed, "status", "--store", strings.Replace(server, "://", "://nobody:s3cret@", 1))
		if strings.Count(message, "\n") != 1 || strings.Contains(message, "s3cret") {
			t.Errorf("it printed %s", message)
		}
	}
	t.Run("down", func(t *testing.T) {
		listener, err := net.Listen("tcp", "127.0.0.1:0")
		must(t, err)
		must(t, listener.Close())
		wantOneLine(t, "bolt://"+listener.Addr().String())
	})
	t.Run("wrong password", func(t *testing.T) { wantOneLine(t, emptyNeo4j(t)) })
}
