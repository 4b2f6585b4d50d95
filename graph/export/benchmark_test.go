package export

import (
	"flag"
	"fmt"
	"io"
	"runtime/debug"
	"runtime/metrics"
	"strings"
	"testing"
	"time"

	"hearsay/graph"
	"hearsay/graph/export/internal/selection"
)

var streamed = flag.Int("claims", 1_000_000, "how many claims BenchmarkWholeGraph exports")

// stream makes up a graph as it is read: ten claims and two entities an article, and a few links with thousands of claims.
func stream(claims int) *selection.Selection {
	documents, entities := claims/10, claims/5
	id := func(kind string, i int) string { return graph.Digest(kind, fmt.Sprint(i)) }
	entity := func(i int) graph.Entity {
		return graph.Entity{ID: id("e", i), Type: graph.EntityTypes()[i%3], Name: "Name " + id("n", i), Aliases: []string{"Alias"}, Rank: entities - i}
	}
	link := func(i, size int) graph.Link {
		l := graph.Link{
			ID: id("l", i), Subject: id("e", i%(entities/50)), Predicate: graph.Predicates()[i%26], Object: id("e", (i*7919+1)%entities),
			Status: graph.Statuses()[i%5], Origins: size, Documents: size, Stances: map[graph.Stance]int{},
		}
		for j := range size {
			document, source := id("d", (i+31*j)%documents), id("e", (i+j%20)%entities)
			claim := graph.Evidence{
				ID: fmt.Sprint(l.ID, "-", j), Link: l.ID, Subject: l.Subject, Predicate: l.Predicate, Object: l.Object, Document: document, Origin: document,
				Quote: fmt.Sprint(strings.Repeat("words of a sentence ", 9), i, j), Stance: graph.Stances()[(i+j)%4], Source: &source, Confidence: 0.9,
			}
			if l.Stances[claim.Stance]++; i%10 == 0 {
				claim.Date = "2012-02"
			}
			l.Claims, l.Quotes = append(l.Claims, claim), []string{claim.Quote}
		}
		return l
	}
	return &selection.Selection{
		Entities: counted(entities, entity),
		Documents: counted(documents, func(i int) graph.Document {
			title := "A headline of about the usual length for the news, " + id("t", i)
			return graph.Document{ID: id("d", i), Name: id("f", i) + ".html", Title: title, Date: "2012-02-09", Outlet: "Daily Pilot", URL: "https://example.org/news/" + strings.Repeat(id("u", i), 4)}
		}),
		Links: func(visit func(graph.Link) error) (err error) {
			for i, left := 0, claims; left > 0 && err == nil; i++ {
				size := min(left, 2+claims/100/(i+1))
				left, err = left-size, visit(link(i, size))
			}
			return err
		},
		Notes:    selection.Of[graph.Note](nil),
		Answered: selection.Of[graph.Link](nil), SourceOnly: func(graph.Entity) bool { return false }, Streamed: true,
		Text:     func(string) (string, error) { return "", nil },
		Captions: func([]graph.Entity) (map[string]string, error) { return nil, nil },
	}
}

func counted[T any](count int, item func(int) T) selection.Each[T] {
	return func(visit func(T) error) (err error) {
		for i := 0; i < count && err == nil; i++ {
			err = visit(item(i))
		}
		return err
	}
}

// held is all the memory that the runtime has from the system, garbage too.
func held() uint64 {
	samples := []metrics.Sample{{Name: "/memory/classes/total:bytes"}, {Name: "/memory/classes/heap/released:bytes"}}
	metrics.Read(samples)
	return samples[0].Value.Uint64() - samples[1].Value.Uint64()
}

// BenchmarkWholeGraph fails if a format needs 300 MB.
//
//	go test ./graph/export -run '^$' -bench WholeGraph -benchtime 1x -timeout 1h
func BenchmarkWholeGraph(b *testing.B) {
	for _, format := range Formats() {
		b.Run(format.Name, func(b *testing.B) {
			debug.FreeOSMemory()
			var peak uint64
			for b.Loop() {
				done := make(chan error)
				go func() { done <- format.to(io.Discard, stream(*streamed)) }()
				for running := true; running; peak = max(peak, held()) {
					select {
					case err := <-done:
						if running = false; err != nil {
							b.Fatal(err)
						}
					case <-time.After(50 * time.Millisecond):
					}
				}
			}
			if b.ReportMetric(float64(peak)/1e6, "peak-MB"); peak >= 300e6 {
				b.Errorf("it held %d MB", peak/1e6)
			}
		})
	}
}
