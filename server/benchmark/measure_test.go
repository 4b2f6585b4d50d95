//go:build unix

package benchmark

import (
	"cmp"
	"encoding/json"
	"flag"
	"hash/crc32"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"testing/fstest"
	"time"

	"hearsay/graph/derive"
	"hearsay/server"
	"hearsay/server/ingest"
)

var samples = flag.Int("samples", 20, "how often each thing is timed")

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// cost is a time by the clock, and the processor time of this process and its Neo4j, which other programs hardly change.
type cost struct {
	wall, processor time.Duration
	// checksum is that of the answer, if there is one.
	checksum uint32
}

func processorTime() time.Duration {
	var usage syscall.Rusage
	must(0, syscall.Getrusage(syscall.RUSAGE_SELF, &usage))
	return time.Duration(usage.Utime.Nano()+usage.Stime.Nano()) + serverTime()
}

// serverTime is the processor time of the test server, in steps of 10 ms. It is 0 unless that is in use, on Linux.
func serverTime() time.Duration {
	if !*onNeo4j {
		return 0
	}
	id, _ := os.ReadFile(filepath.Join(os.Getenv("HEARSAY_TEST_NEO4J_HOME"), "pid"))
	stat, err := os.ReadFile("/proc/" + strings.TrimSpace(string(id)) + "/stat")
	if len(id) == 0 || err != nil {
		return 0
	}
	fields := strings.Fields(string(stat))
	return time.Duration(must(strconv.Atoi(fields[13]))+must(strconv.Atoi(fields[14]))) * 10 * time.Millisecond
}

func measure(work func()) cost {
	started, used := time.Now(), processorTime()
	work()
	return cost{wall: time.Since(started), processor: processorTime() - used}
}

type site struct{ *httptest.Server }

func serve(b *testing.B, g *derive.Graph) site {
	s := httptest.NewServer(server.New(server.Options{Graph: g, Pipeline: ingest.New(ingest.Options{Graph: g}), Page: fstest.MapFS{}, QueryTime: time.Hour}))
	b.Cleanup(s.Close)
	return site{s}
}

func (s site) ask(b *testing.B, path string, body any) cost {
	method, content := http.MethodGet, ""
	if body != nil {
		method, content = http.MethodPost, string(must(json.Marshal(body)))
	}
	request := must(http.NewRequestWithContext(b.Context(), method, s.URL+"/api/v1"+path, strings.NewReader(content)))
	request.Header.Set("Content-Type", "application/json")
	var answer []byte
	took := measure(func() {
		response, err := s.Client().Do(request)
		if err != nil {
			b.Fatal(err)
		}
		defer func() { _ = response.Body.Close() }()
		if answer = must(io.ReadAll(response.Body)); response.StatusCode >= http.StatusBadRequest {
			b.Fatalf("%s: %s", path, answer)
		}
	})
	took.checksum = crc32.ChecksumIEEE(answer)
	return took
}

// report also sums up the answers, so that two builds on one kept archive can be seen to agree.
func report(b *testing.B, costs ...cost) {
	var checksum uint32
	for _, c := range costs {
		checksum += c.checksum
	}
	b.ReportMetric(float64(checksum%1_000_000), "checksum")
	at := (len(costs)*95+99)/100 - 1
	slices.SortFunc(costs, func(x, y cost) int { return cmp.Compare(x.wall, y.wall) })
	b.ReportMetric(costs[at].wall.Seconds()*1000, "p95-ms")
	slices.SortFunc(costs, func(x, y cost) int { return cmp.Compare(x.processor, y.processor) })
	b.ReportMetric(costs[at].processor.Seconds()*1000, "p95-cpu-ms")
	b.ReportMetric(costs[(len(costs)-1)/2].processor.Seconds()*1000, "median-cpu-ms")
	b.ReportMetric(costs[len(costs)-1].processor.Seconds()*1000, "slowest-cpu-ms")
	b.ReportMetric(0, "ns/op")
}
