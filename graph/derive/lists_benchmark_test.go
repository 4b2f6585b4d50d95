package derive_test

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"hearsay/graph"
	"hearsay/graph/derive"
	"hearsay/graph/sqlite"
)

var listSize = flag.Int("records", 1_000_000, "the size of BenchmarkScreening's larger list")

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

// BenchmarkScreening imports a list and a tenth of it, and then adds articles of twenty names, one of which is listed.
// memory-MB is all that the Go runtime has taken from the system by the end of the import.
func BenchmarkScreening(b *testing.B) {
	for _, size := range []int{*listSize / 10, *listSize} {
		g := derive.New(must(sqlite.Open(b.Context(), filepath.Join(b.TempDir(), "hearsay.db"), sqlite.Options{})))
		listed, others := rand.New(rand.NewPCG(1, 1)), rand.New(rand.NewPCG(2, 2))
		must(g.Import(b.Context(), derive.Import{Name: "made up", Items: func(yield func(graph.ListItem, error) bool) {
			for i := range size {
				record := &graph.ListRecord{ID: fmt.Sprint(i), Type: graph.Person, Name: madeUpName(listed)}
				record.Attributes.Add(graph.BirthDateAttribute, fmt.Sprint(1940+i%60))
				if !yield(graph.ListItem{Place: fmt.Sprint("row ", i), Record: record}, nil) {
					return
				}
			}
		}}))
		var memory runtime.MemStats
		runtime.ReadMemStats(&memory)
		listed, articles := rand.New(rand.NewPCG(1, 1)), 0
		b.Run(fmt.Sprint(size, " records"), func(b *testing.B) {
			for b.Loop() {
				lines := []string{madeUpName(listed) + "/P MET " + madeUpName(others) + "/P"}
				for range 9 {
					lines = append(lines, madeUpName(others)+"/P MET "+madeUpName(others)+"/P")
				}
				articles++
				must(g.AddReadings(b.Context(), article(fmt.Sprint(articles), lines...)))
			}
			b.ReportMetric(float64(memory.Sys)/1e6, "memory-MB")
			b.ReportMetric(float64(len(must(g.Matches(b.Context(), derive.MatchQuery{}))))/float64(articles), "matches/op")
		})
		must(0, g.Close())
	}
}
