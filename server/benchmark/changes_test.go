//go:build unix

package benchmark

import (
	"flag"
	"testing"
	"time"

	"hearsay/graph"
	"hearsay/graph/derive"
)

var skipped = flag.Int("skip", 0, "how many of BenchmarkArticle's articles to pass over, as a kept archive has their like from an earlier run")

// BenchmarkLoad only fills the archive, for -keep.
func BenchmarkLoad(b *testing.B) { open(b) }

// BenchmarkArticle stores one more article, -samples times. They are like each other whatever the archive's size.
func BenchmarkArticle(b *testing.B) {
	a, costs := open(b), make([]cost, *samples)
	cast(b, a.Graph)
	var total time.Duration
	for i := range costs {
		costs[i] = a.addAnother(b, *skipped+i)
		total += costs[i].processor
	}
	report(b, costs...)
	b.ReportMetric(total.Seconds()*1000/float64(len(costs)), "mean-cpu-ms")
}

// BenchmarkHub hides the entity that is in the most articles, merges it into another, and undoes each.
func BenchmarkHub(b *testing.B) {
	a := open(b)
	known, hub := cast(b, a.Graph)
	s := serve(b, a.Graph)
	// The survivor of a merge keeps its id, so the costly way round is the hub into another.
	for _, request := range []derive.Request{
		{Kind: graph.Hide, Entities: []string{hub.ID}},
		{Kind: graph.Merge, Entities: []string{known[len(known)-1].ID, hub.ID}},
	} {
		b.Run(string(request.Kind), func(b *testing.B) {
			report(b, s.ask(b, "/decisions", request))
			b.ReportMetric(measure(func() { must(a.Undo(b.Context(), 0, "")) }).processor.Seconds()*1000, "undo-cpu-ms")
		})
	}
}
