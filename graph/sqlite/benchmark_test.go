package sqlite_test

import (
	"flag"
	"path/filepath"
	"testing"

	"hearsay/graph/sqlite"
	"hearsay/graph/storetest"
)

var articles = flag.Int("articles", 2000, "the size of the benchmark's archive; 100000 gives a million claims")

func BenchmarkGraph(b *testing.B) {
	storetest.Benchmark(b, mustOpen(b, filepath.Join(b.TempDir(), "hearsay.db"), sqlite.Options{}), *articles)
}
