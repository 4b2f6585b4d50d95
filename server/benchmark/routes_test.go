//go:build unix

package benchmark

import (
	"cmp"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"net/url"
	"runtime"
	"slices"
	"strings"
	"syscall"
	"testing"
	"testing/fstest"
	"time"

	"hearsay/graph"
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

// cost is a time by the clock, and the processor time of this process, which other programs hardly change.
type cost struct{ wall, processor time.Duration }

func processorTime() time.Duration {
	var usage syscall.Rusage
	must(0, syscall.Getrusage(syscall.RUSAGE_SELF, &usage))
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}

func measure(work func()) cost {
	started, used := time.Now(), processorTime()
	work()
	return cost{time.Since(started), processorTime() - used}
}

type site struct{ *httptest.Server }

func (s site) ask(b *testing.B, path string, body any) cost {
	method, content := http.MethodGet, ""
	if body != nil {
		method, content = http.MethodPost, string(must(json.Marshal(body)))
	}
	request := must(http.NewRequestWithContext(b.Context(), method, s.URL+"/api/v1"+path, strings.NewReader(content)))
	request.Header.Set("Content-Type", "application/json")
	var answer []byte
	var response *http.Response
	var err error
	took := measure(func() {
		if response, err = s.Client().Do(request); err == nil {
			answer, err = io.ReadAll(response.Body)
			err = errors.Join(err, response.Body.Close())
		}
	})
	if err != nil || response.StatusCode >= http.StatusBadRequest {
		b.Fatalf("%s: %s %v", path, answer, err)
	}
	return took
}

func report(b *testing.B, costs ...cost) {
	at := (len(costs)*95+99)/100 - 1
	slices.SortFunc(costs, func(x, y cost) int { return cmp.Compare(x.wall, y.wall) })
	b.ReportMetric(costs[at].wall.Seconds()*1000, "p95-ms")
	slices.SortFunc(costs, func(x, y cost) int { return cmp.Compare(x.processor, y.processor) })
	b.ReportMetric(costs[at].processor.Seconds()*1000, "p95-cpu-ms")
	b.ReportMetric(costs[(len(costs)-1)/2].processor.Seconds()*1000, "median-cpu-ms")
	b.ReportMetric(0, "ns/op")
}

func parameters(filter graph.Filter) string {
	switch {
	case filter.From != "":
		return "since=" + filter.From
	case filter.Confidence > 0:
		return fmt.Sprint("confidence=", filter.Confidence)
	case filter.Sources != nil:
		return "source=" + filter.Sources[0]
	}
	return ""
}

var asThePageAsks = map[string]string{"cases": "&limit=100&brief=true", "money": "&limit=200&kind=payment&brief=true", "disputes": "&brief=true"}

// index builds the graph's index, as "hearsay serve" does when it starts.
func index(b *testing.B, g *derive.Graph) {
	heap := func() float64 {
		var memory runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&memory)
		return float64(memory.HeapAlloc) / 1e6
	}
	before, used := heap(), processorTime()
	links := must(g.CountLinks(b.Context(), "", graph.Filter{}))
	took := processorTime() - used
	b.Logf("the index has %d links, took %.1f s of processor time, and holds %.0f MB", links, took.Seconds(), heap()-before)
}

// BenchmarkRoutes asks each route under no filter, and under filters that differ each time, so that no
// answer is one that the server remembers. Run it with -benchtime 1x.
func BenchmarkRoutes(b *testing.B) {
	ctx, a := b.Context(), open(b)
	g := a.Graph
	s := site{httptest.NewServer(server.New(server.Options{
		Graph: g, Pipeline: ingest.New(ingest.Options{Graph: g}), Page: fstest.MapFS{}, QueryTime: time.Hour,
	}))}
	defer s.Close()
	known := must(g.ListEntities(ctx, []graph.EntityType{graph.Person, graph.Organization}, derive.Page{Limit: 1000})).Items
	hub := slices.MaxFunc(known, func(x, y graph.Entity) int { return x.Documents - y.Documents })
	sources, stats := must(g.Sources(ctx, derive.Page{Limit: *samples})).Items, must(g.Stats(ctx))
	b.Logf("%d articles, %d claims, %d links; the hub, %s, is in %d articles", stats.Documents, stats.Claims, stats.Links, hub.Name, hub.Documents)

	index(b, g)

	filters := []struct {
		name string
		of   func(i int) graph.Filter
	}{
		{"none", func(int) graph.Filter { return graph.Filter{} }},
		{"date", func(i int) graph.Filter { return graph.Filter{From: fmt.Sprintf("%d-%02d", 2012-i/12, 1+i%12)} }},
		{"confidence", func(i int) graph.Filter { return graph.Filter{Confidence: 0.8 - float64(i)/1000} }},
		{"source", func(i int) graph.Filter { return graph.Filter{Sources: []string{sources[i%len(sources)].ID}} }},
		{"changed", func(int) graph.Filter { // no filter, straight after one more article
			a.add(b, 1)
			return graph.Filter{}
		}},
	}
	// A question has its filter in its words.
	questions := []string{"Who funds %s?", "Whom did %s meet in 2012?", "Who was charged with bribery in 2015?", "Who denies that %s opposes anyone?", "Who paid more than $800,000?"}
	for _, route := range []string{
		"overview", "picture", "entities", "neighbours", "links", "sources", "documents", "timeline", "analysis",
		"single-sourced", "unchecked", "disputes", "cases", "money", "stories", "paths", "entity", "search", "ask",
	} {
		for _, filter := range filters {
			if slices.Contains([]string{"entity", "search", "ask"}, route) && filter.name != "none" && filter.name != "changed" {
				continue
			}
			b.Run(route+"/"+filter.name, func(b *testing.B) {
				costs := make([]cost, *samples)
				for i := range costs {
					chosen, someone := filter.of(i), known[i*i%len(known)]
					switch query := "?" + parameters(chosen); route {
					case "timeline", "analysis":
						costs[i] = s.ask(b, "/"+route, map[string]any{"filter": chosen})
					case "neighbours":
						costs[i] = s.ask(b, "/entities/"+hub.ID+"/neighbours"+query, nil)
					case "paths":
						costs[i] = s.ask(b, fmt.Sprintf("/paths%s&from=%s&to=%s", query, known[i%len(known)].ID, known[len(known)-1-i*7%(len(known)/2)].ID), nil)
					case "entity":
						costs[i] = s.ask(b, "/entities/"+someone.ID, nil)
					case "search":
						costs[i] = s.ask(b, "/search?q="+url.QueryEscape(someone.Name[:min(len(someone.Name), 2+i)]), nil)
					case "ask":
						costs[i] = s.ask(b, "/ask?q="+url.QueryEscape(strings.Replace(questions[i%len(questions)], "%s", someone.Name, 1)), nil)
					default:
						costs[i] = s.ask(b, "/"+route+query+asThePageAsks[route], nil)
					}
				}
				report(b, costs...)
			})
		}
	}
	// The survivor of a merge keeps its id, so the costly way round is the hub into another.
	for _, request := range []derive.Request{
		{Kind: graph.Hide, Entities: []string{hub.ID}},
		{Kind: graph.Merge, Entities: []string{known[len(known)-1].ID, hub.ID}},
	} {
		b.Run("hub/"+string(request.Kind), func(b *testing.B) {
			report(b, s.ask(b, "/decisions", request))
			started := processorTime()
			must(g.Undo(ctx, 0, ""))
			b.ReportMetric((processorTime()-started).Seconds()*1000, "undo-cpu-ms")
		})
	}
}

// BenchmarkLoad only fills the archive, for -keep.
func BenchmarkLoad(b *testing.B) { open(b) }
