//go:build unix

package benchmark

import (
	"cmp"
	"encoding/json"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"sync"
	"testing"

	"hearsay/graph"
	"hearsay/graph/derive"
	"hearsay/graph/neo4j"
	"hearsay/graph/neo4j/neo4jtest"
	"hearsay/graph/sqlite"
	"hearsay/graph/storetest"
)

var (
	articles = flag.Int("articles", 5000, "the size of the archive")
	readings = flag.String("readings", "", "a pattern of files from \"hearsay extract\", to grow the archive from in place of made-up articles")
	kept     = flag.String("keep", "", "a SQLite file that keeps the archive for the next run; with -neo4j, any word spares the server its wiping")
	onNeo4j  = flag.Bool("neo4j", false, "use the test server, which is wiped, in place of SQLite")
	batch    = flag.Int("batch", 1000, "how many articles are stored in one transaction")
)

// archive is a graph with the articles that it is made of, of which there are always more.
type archive struct {
	*derive.Graph
	reading func(i int) graph.Reading
	// next counts the stored articles, and round those after which they start to be like earlier ones.
	next  int
	round func() int
}

// open gives an archive of at least -articles articles. It goes on from those that a kept file has.
func open(b *testing.B) *archive {
	var store graph.Store
	if *onNeo4j && *kept != "" {
		store = must(neo4j.Open(b.Context(), neo4jtest.Server(b)))
	} else if *onNeo4j {
		store = must(neo4j.Open(b.Context(), neo4jtest.Empty(b)))
	} else {
		store = must(sqlite.Open(b.Context(), cmp.Or(*kept, filepath.Join(b.TempDir(), "hearsay.db")), sqlite.Options{}))
	}
	a := &archive{Graph: derive.New(store), reading: storetest.NewGenerator(*articles).Reading, round: func() int { return *articles }}
	b.Cleanup(func() { _ = a.Close() })
	if *readings != "" {
		// They are loaded only if they are needed, as they add to the garbage collector's work.
		retold := sync.OnceValue(func() retelling { return newRetelling(load(*readings)) })
		a.reading, a.round = func(i int) graph.Reading { return retold().reading(i) }, func() int { return len(retold().originals) }
	}
	for a.next = must(a.Stats(b.Context())).Documents; a.next < *articles; {
		took := a.add(b, min(*batch, *articles-a.next))
		fmt.Printf("%d articles, %d claims; the last batch took %.1f s of processor time\n", a.next, must(a.Stats(b.Context())).Claims, took.processor.Seconds())
	}
	return a
}

// add stores the next articles in one transaction.
func (a *archive) add(b *testing.B, count int) cost {
	more := make([]graph.Reading, count)
	for i := range more {
		more[i] = a.reading(a.next + i)
	}
	a.next += count
	return measure(func() { must(a.AddReadings(b.Context(), more...)) })
}

// addAnother stores an article that is new to the archive. For one n it is the same in all but its rare names.
func (a *archive) addAnother(b *testing.B, n int) cost {
	const stride = 997
	reading := a.reading(a.next*a.round() + n*stride%a.round())
	a.next++
	return measure(func() { must(a.AddReadings(b.Context(), reading)) })
}

// load reads the files that match a pattern, and keeps one reading of each text.
func load(pattern string) (all []graph.Reading) {
	seen := map[string]bool{}
	for _, path := range must(filepath.Glob(pattern)) {
		file := must(os.Open(path))
		for lines := json.NewDecoder(file); lines.More(); {
			var reading graph.Reading
			if must(0, lines.Decode(&reading)); !seen[reading.Text] {
				all, seen[reading.Text] = append(all, reading), true
			}
		}
		must(0, file.Close())
	}
	if all == nil {
		panic("there are no readings in " + pattern)
	}
	return all
}
