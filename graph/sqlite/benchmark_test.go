package sqlite_test

import (
	"cmp"
	"flag"
	"path/filepath"
	"testing"

	"hearsay/graph/sqlite"
	"hearsay/graph/storetest"
)

var (
	articles = flag.Int("articles", 2000, "the size of the benchmark's archive; 100000 gives a million claims")
	kept     = flag.String("keep", "", "a file that keeps the benchmark's archive for the next run")
)

func BenchmarkGraph(b *testing.B) {
	path := cmp.Or(*kept, filepath.Join(b.TempDir(), "hearsay.db"))
	storetest.Benchmark(b, mustOpen(b, path, sqlite.Options{}), *articles)
}
