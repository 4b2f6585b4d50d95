package storetest

import (
	"cmp"
	"context"
	"fmt"
	"runtime"
	"slices"
	"sync"
	"testing"
	"time"

	"golang.org/x/sync/errgroup"

	"hearsay/graph"
	"hearsay/graph/analysis"
	"hearsay/graph/derive"
)

const (
	loadBatch = 200
	// samples is how often each thing is timed, so that a 95th percentile means something.
	samples = 60
	clients = 16
	// pause is how long a client looks at an answer.
	pause = 100 * time.Millisecond
)

// request is one query to time. i counts its runs, so that it can vary.
type request struct {
	name string
	run  func(ctx context.Context, g *derive.Graph, archive Generator, i int) error
}

// Benchmark loads an archive of this many articles into an empty store, and times
// changes and queries at a tenth of the size and in full. Run it with -benchtime 1x.
// A store that an earlier run filled is not loaded again.
func Benchmark(b *testing.B, store graph.Store, articles int) {
	a := &archive{Graph: derive.New(store), Generator: NewGenerator(articles), spare: articles}
	stored, err := a.Stats(b.Context())
	ok(b, err)
	if stored.Documents >= articles {
		a.loaded, a.spare = articles, stored.Documents
	}
	var tenth [2]time.Duration
	b.Run("Load", func(b *testing.B) {
		if a.loaded == 0 {
			storing := a.load(b, articles/10)
			tenth = a.changes(b)
			storing += a.load(b, articles)
			stats, err := a.Stats(b.Context())
			ok(b, err)
			b.ReportMetric(float64(articles)/storing.Seconds(), "articles/s")
			b.ReportMetric(float64(stats.Entities), "entities")
			b.ReportMetric(float64(stats.Claims), "claims")
			b.ReportMetric(float64(stats.Links), "links")
		}
	})
	a.load(b, articles) // in case -bench left Load out
	b.Run("Change", func(b *testing.B) {
		for i, full := range a.changes(b) {
			name := []string{"article", "merge"}[i]
			b.ReportMetric(milliseconds(full), name+"-median-ms")
			if tenth[i] > 0 {
				b.ReportMetric(float64(full)/float64(tenth[i]), name+"-vs-tenth")
			}
		}
	})
	queries := a.queries(b)
	for _, query := range queries {
		b.Run(query.name, func(b *testing.B) {
			b.ReportMetric(milliseconds(percentile(a.timeClients(b, 1, 0, query), 95)), "p95-ms")
		})
	}
	b.Run("DuringIngest", func(b *testing.B) { a.duringIngest(b, queries) })
}

type archive struct {
	*derive.Graph
	Generator
	// spare is the next article past the archive's end.
	loaded, spare int
}

func (a *archive) readings(from, to int) (readings []graph.Reading) {
	for i := from; i < to; i++ {
		readings = append(readings, a.Reading(i))
	}
	return readings
}

func timed(b *testing.B, work func() error) time.Duration {
	b.Helper()
	start := time.Now()
	ok(b, work())
	return time.Since(start)
}

func (a *archive) add(ctx context.Context, readings ...graph.Reading) error {
	_, err := a.AddReadings(ctx, readings...)
	return err
}

func (a *archive) load(b *testing.B, articles int) (storing time.Duration) {
	for ; a.loaded < articles; a.loaded = min(articles, a.loaded+loadBatch) {
		readings := a.readings(a.loaded, min(articles, a.loaded+loadBatch))
		storing += timed(b, func() error { return a.add(b.Context(), readings...) })
	}
	return storing
}

// changes gives the median time to store one more article, and to merge one of its new entities into a hub.
func (a *archive) changes(b *testing.B) [2]time.Duration {
	var storing, merging []time.Duration
	for range samples {
		reading := a.Reading(a.spare)
		storing = append(storing, timed(b, func() error { return a.add(b.Context(), reading) }))
		hub, newcomer := a.find(b, (hubs+entitiesAnArticle*a.spare)%hubs), a.find(b, hubs+entitiesAnArticle*a.spare)
		if a.spare++; hub.ID != newcomer.ID {
			merging = append(merging, timed(b, func() error {
				_, err := a.Decide(b.Context(), derive.Request{Kind: graph.Merge, Entities: []string{hub.ID, newcomer.ID}})
				return err
			}))
		}
	}
	return [2]time.Duration{percentile(storing, 50), percentile(merging, 50)}
}

func (a *archive) find(b *testing.B, rank int) graph.Entity {
	name, _ := a.Name(rank)
	found, err := a.Search(b.Context(), name, nil, 1)
	ok(b, err)
	equal(b, "entities named "+name, len(found), 1)
	return found[0]
}

func (a *archive) queries(b *testing.B) []request {
	hub := a.find(b, 0)
	for rank := 1; rank < hubs; rank++ {
		if other := a.find(b, rank); other.Links > hub.Links {
			hub = other
		}
	}
	strongest, err := a.Links(b.Context(), graph.Filter{}, derive.Page{})
	ok(b, err)
	return []request{
		{"Search", func(ctx context.Context, g *derive.Graph, archive Generator, i int) error {
			name, _ := archive.Name(i * i % archive.entities)
			typed := name[:min(len(name), 1+i%12)]
			if i%5 == 4 {
				typed = name[:5] + name[6:] // a slip
			}
			_, err := g.Search(ctx, typed, nil, 20)
			return err
		}},
		{"Overview", func(ctx context.Context, g *derive.Graph, _ Generator, _ int) error {
			_, err := g.Overview(ctx, graph.Filter{}, 0)
			return err
		}},
		{"HubNeighbours", func(ctx context.Context, g *derive.Graph, _ Generator, _ int) error {
			_, err := g.Neighbours(ctx, hub.ID, graph.Filter{}, derive.Page{})
			return err
		}},
		{"StrongestEvidence", func(ctx context.Context, g *derive.Graph, _ Generator, i int) error {
			_, err := g.Link(ctx, strongest.Links[i%len(strongest.Links)].ID, graph.Filter{}, derive.Page{})
			return err
		}},
		{"Paths", paths},
	}
}

// paths joins two entities of any fame, from a hub to one that a single article names.
func paths(ctx context.Context, g *derive.Graph, archive Generator, i int) error {
	var ends [2]string
	for end, rank := range [2]int{i * i % archive.entities, 1 + i*7919%(archive.entities-hubs)} {
		name, _ := archive.Name(rank)
		entity, err := g.Search(ctx, name, nil, 1)
		if err != nil || len(entity) == 0 {
			return cmp.Or(err, fmt.Errorf("no entity is named %s", name))
		}
		ends[end] = entity[0].ID
	}
	if ends[0] == ends[1] {
		return nil
	}
	_, _, err := analysis.Paths(ctx, g, analysis.PathQuery{From: ends[0], To: ends[1]})
	return err
}

// timeClients has some clients each ask the queries in turn.
func (a *archive) timeClients(b *testing.B, clients int, pause time.Duration, queries ...request) (times []time.Duration) {
	var group errgroup.Group
	var mutex sync.Mutex
	for client := range clients {
		group.Go(func() error {
			time.Sleep(pause * time.Duration(client) / time.Duration(clients))
			for i := client; i < client+samples; i++ {
				query, start := queries[i%len(queries)], time.Now()
				if err := query.run(b.Context(), a.Graph, a.Generator, i); err != nil {
					return fmt.Errorf("%s: %w", query.name, err)
				}
				took := time.Since(start)
				mutex.Lock()
				times = append(times, took)
				mutex.Unlock()
				time.Sleep(pause)
			}
			return nil
		})
	}
	ok(b, group.Wait())
	return times
}

func (a *archive) duringIngest(b *testing.B, queries []request) {
	idle := percentile(a.timeClients(b, clients, pause, queries...), 95)
	done := make(chan struct{})
	var ingest errgroup.Group
	ingest.Go(func() error {
		for ; ; a.spare += loadBatch / 4 {
			select {
			case <-done:
				return nil
			default:
			}
			if err := a.add(b.Context(), a.readings(a.spare, a.spare+loadBatch/4)...); err != nil {
				return err
			}
		}
	})
	busy := percentile(a.timeClients(b, clients, pause, queries...), 95)
	close(done)
	ok(b, ingest.Wait())
	var memory runtime.MemStats
	runtime.ReadMemStats(&memory)
	b.ReportMetric(milliseconds(idle), "idle-p95-ms")
	b.ReportMetric(float64(busy)/float64(idle), "busy-vs-idle")
	b.ReportMetric(float64(memory.Sys)/(1<<20), "peak-go-MB")
}

func percentile(times []time.Duration, percent int) time.Duration {
	slices.Sort(times)
	return times[(len(times)-1)*percent/100]
}

func milliseconds(d time.Duration) float64 { return float64(d) / float64(time.Millisecond) }
