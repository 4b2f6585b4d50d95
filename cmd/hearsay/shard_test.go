package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/goccy/go-yaml"

	"hearsay/graph/derive"
)

func TestFourShardsOneOfThemKilledAndRunAgainGiveTheGraphOfOneProcess(t *testing.T) {
	// Small files go whole to one shard, and the table's rows to all.
	const files, rows, shards = 12, 28, 4
	folder, unbroken := t.TempDir(), emptyFile(t)
	var table bytes.Buffer
	for n := range files + rows {
		if n < files {
			must(t, os.WriteFile(filepath.Join(folder, fmt.Sprint(n, ".txt")), []byte(article(n)), 0o600))
		} else {
			must(t, json.NewEncoder(&table).Encode(map[string]any{"id": n, "text": article(n)}))
		}
	}
	must(t, os.WriteFile(filepath.Join(folder, "table.jsonl"), table.Bytes(), 0o600))
	hearsay(t, "ingest", "--store", unbroken, folder)

	onBothStores(t, func(t *testing.T, _ int, empty func(*testing.T) string) {
		store := empty(t)
		must(t, withGraph(t.Context(), store, toCreate, func(*derive.Graph) error { return nil }))
		shard := func(k int, paths ...string) *process {
			return start(t, folder, append([]string{"ingest", "--store", store, "--workers=1", fmt.Sprintf("--shard=%d/%d", k, shards)}, paths...)...)
		}
		// The first waits on its standard input after its files, so it is sure to be killed with part of its work stored.
		doomed := shard(0, "table.jsonl", "-", ".")
		for stored(t, store) == 0 {
			time.Sleep(50 * time.Millisecond)
		}
		others := []*process{shard(1, "."), shard(2, "."), shard(3, ".")}
		doomed.kill()
		for _, p := range append(others, shard(0, ".")) {
			if err := p.Wait(); err != nil || strings.Contains(p.stderr.String(), fmt.Sprint("Stored ", files+rows)) {
				t.Errorf("%q: %v: %s", p.Args, err, &p.stderr)
			}
		}
		survivor(t, store)
		wantSameGraph(t, store, unbroken)
	})
}

func stored(t *testing.T, store string) int {
	var stats derive.Stats
	status, _ := hearsay(t, "status", "--store", store, "--format", "json")
	must(t, json.Unmarshal([]byte(status), &stats))
	return stats.Documents
}

func TestTheKubernetesJobRunsEveryShardOfACommandThatIsAccepted(t *testing.T) {
	manifest, err := os.ReadFile(repository + "/deploy/ingest-job.yaml")
	must(t, err)
	var job struct {
		Spec struct {
			Completions int
			Template    struct {
				Spec struct{ Containers []struct{ Args []string } }
			}
		}
	}
	must(t, yaml.Unmarshal(manifest, &job))
	for index, accepted := range map[int]bool{0: true, job.Spec.Completions - 1: true, job.Spec.Completions: false} {
		args := each(job.Spec.Template.Spec.Containers[0].Args, func(arg string) string { return strings.Replace(arg, "$(SHARD)", fmt.Sprint(index), 1) })
		if _, err := parseUsage(args); (err == nil) != accepted {
			t.Errorf("hearsay %q: %v", args, err)
		}
	}
}
