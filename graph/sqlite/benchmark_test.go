package sqlite_test

import (
	"cmp"
	"context"
	"flag"
	"fmt"
	"path/filepath"
	"testing"

	"hearsay/graph/analysis"
	"hearsay/graph/derive"
	"hearsay/graph/sqlite"
	"hearsay/graph/storetest"
)

var articles = flag.Int("articles", 2000, "the size of the benchmark's archive; 100000 gives a million claims")

func BenchmarkGraph(b *testing.B) {
	storetest.Benchmark(b, mustOpen(b, filepath.Join(b.TempDir(), "hearsay.db"), sqlite.Options{}), *articles, storetest.Query{Name: "Paths", Run: paths})
}

// paths joins two entities of any fame, from a hub to one that a single article names.
func paths(ctx context.Context, g *derive.Graph, archive storetest.Generator, i int) error {
	var ends [2]string
	for end, rank := range [2]int{i * i % *articles, 1 + i*7919%*articles} {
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
