//go:build unix

package derive_test

import (
	"cmp"
	"flag"
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"runtime"
	"strings"
	"syscall"
	"testing"
	"time"

	"hearsay/graph"
	"hearsay/graph/derive"
	"hearsay/graph/sqlite"
)

var (
	listSize  = flag.Int("records", 1_000_000, "the size of BenchmarkScreening's larger list")
	keptLists = flag.String("keep", "", "a folder in which BenchmarkScreening keeps its stores for the next run")
)

// madeUpName draws from 3,000 given names and 100,000 surnames, some far commoner than others, so that a longer list has more namesakes.
func madeUpName(random *rand.Rand) string {
	word := func(among int) string {
		syllables := rand.New(rand.NewPCG(uint64(float64(among)*random.Float64()*random.Float64()), uint64(among)))
		var letters []byte
		for range 3 {
			letters = append(letters, "bcdfghjklmnprstvz"[syllables.IntN(17)], "aeiou"[syllables.IntN(5)])
		}
		return strings.ToUpper(string(letters[:1])) + string(letters[1:]) + "nrsl"[syllables.IntN(4):][:1]
	}
	return word(3000) + " " + word(100_000)
}

// listedName is that of the made-up list's nth record.
func listedName(n int) string { return madeUpName(rand.New(rand.NewPCG(1, uint64(n)))) }

func processorTime() time.Duration {
	var usage syscall.Rusage
	must(0, syscall.Getrusage(syscall.RUSAGE_SELF, &usage))
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}

// importMadeUp logs all the memory that the Go runtime has taken from the system by the end.
func importMadeUp(b *testing.B, g *derive.Graph, size int) {
	started := processorTime()
	must(g.Import(b.Context(), derive.Import{Name: "made up", Items: func(yield func(graph.ListItem, error) bool) {
		for i := range size {
			record := &graph.ListRecord{ID: fmt.Sprint(i), Type: graph.Person, Name: listedName(i)}
			record.Attributes.Add(graph.BirthDateAttribute, fmt.Sprint(1940+i%60))
			if !yield(graph.ListItem{Place: fmt.Sprint("row ", i), Record: record}, nil) {
				return
			}
		}
	}}))
	var memory runtime.MemStats
	runtime.ReadMemStats(&memory)
	fmt.Printf("imported %d records in %.0f s of processor time and %d MB\n", size, (processorTime() - started).Seconds(), memory.Sys/1e6)
}

// BenchmarkScreening imports a list and a tenth of it, and then adds articles of twenty names, one of which is listed.
func BenchmarkScreening(b *testing.B) {
	for _, size := range []int{*listSize / 10, *listSize} {
		b.Run(fmt.Sprint(size), func(b *testing.B) {
			store := &metered{Store: must(sqlite.Open(b.Context(), filepath.Join(cmp.Or(*keptLists, b.TempDir()), fmt.Sprint(size, ".db")), sqlite.Options{}))}
			g := derive.New(store)
			if lists := must(g.Lists(b.Context())); len(lists) == 0 || lists[0].Unfinished {
				importMadeUp(b, g, size)
			}
			articles := must(g.Stats(b.Context())).Documents
			rows, started := store.rows, processorTime()
			for b.Loop() {
				articles++
				others := rand.New(rand.NewPCG(2, uint64(articles)))
				lines := []string{listedName(articles) + "/P MET " + madeUpName(others) + "/P"}
				for range 9 {
					lines = append(lines, madeUpName(others)+"/P MET "+madeUpName(others)+"/P")
				}
				must(g.AddReadings(b.Context(), article(fmt.Sprint(articles), lines...)))
			}
			b.ReportMetric((processorTime()-started).Seconds()*1000/float64(b.N), "cpu-ms/op")
			b.ReportMetric(float64(store.rows-rows)/float64(b.N), "rows/op")
			b.ReportMetric(float64(len(must(g.Matches(b.Context(), derive.MatchQuery{}))))/float64(articles), "matches/op")
			must(0, g.Close())
		})
	}
}
