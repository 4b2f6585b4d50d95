package ingest

import (
	"fmt"
	"strings"
	"testing"

	"hearsay/extractor/source"
	"hearsay/server/internal/shorthand"
)

func table(from, to int) string {
	var rows strings.Builder
	for n := from; n < to; n++ {
		fmt.Fprintf(&rows, `{"text": "Row %d of the table."}`+"\n", n)
	}
	return rows.String()
}

func TestShardsReadEachArticleOnceAndFollowAChangedTable(t *testing.T) {
	b := newBench(t)
	everyShard := func() (total Summary) {
		for k := range 3 {
			b.shard = Shard{k, 3}
			summary, err := b.Ingest(t.Context(), source.List(b.folder), b.report)
			if err != nil || summary.Added == 0 {
				t.Fatalf("shard %v gave %+v, %v", b.shard, summary, err)
			}
			total.Added, total.Removed = total.Added+summary.Added, total.Removed+summary.Removed
		}
		return total
	}
	b.write("table.jsonl", table(0, 40))
	for n := range 10 {
		b.write(fmt.Sprint(n, ".txt"), fmt.Sprintf("File %d.", n))
	}
	if got := everyShard(); got != (Summary{Added: 50}) || b.model.Reads.Load() != 50 {
		t.Errorf("the shards gave %+v, from %d readings", got, b.model.Reads.Load())
	}
	b.write("table.jsonl", table(5, 70))
	if got := everyShard(); got != (Summary{Added: 30, Removed: 5}) || b.stats().Documents != 75 {
		t.Errorf("after the change they gave %+v, and the store has %d articles", got, b.stats().Documents)
	}
	b.shard = Shard{}
	b.ingest(Summary{Unchanged: 75})
}

func TestRereadLeavesAloneReadingsFromElsewhere(t *testing.T) {
	b := newBench(t)
	b.write("ours.txt", "Norvik | FUNDS | Harbour Party")
	b.ingest(Summary{Added: 1})
	if _, err := b.Load(t.Context(), "theirs", strings.NewReader(`{"text": "Their report.", "entities": []}`), b.report); err != nil {
		t.Fatal(err)
	}
	older := b.model.Version()
	b.model, b.rereads = &shorthand.Reader{Model: "newer"}, func(model string) bool { return model == older }
	if got, err := b.Reread(t.Context(), b.report); err != nil || got != (Summary{Replaced: 1, Left: 1}) {
		t.Errorf("reread gave %+v, %v", got, err)
	}
}
