package derive_test

import (
	"context"
	"fmt"
	"os"
	"path/filepath"

	"hearsay/graph"
	"hearsay/graph/derive"
	"hearsay/graph/sqlite"
	"hearsay/graph/storetest"
)

func Example() {
	ctx, folder := context.Background(), must(os.MkdirTemp("", "hearsay"))
	defer func() { _ = os.RemoveAll(folder) }()
	g := derive.New(must(sqlite.Open(ctx, filepath.Join(folder, "hearsay.db"), sqlite.Options{})))
	defer func() { _ = g.Close() }()

	// Package extractor makes readings from real text.
	must(g.AddReadings(ctx,
		storetest.Article("a.txt", "Norvik/O FUNDS Harbour Party/O by U.S. officials/G"),
		storetest.Article("b.txt", "Norvik/O FUNDS Harbour Party/O denied by Ana Ruiz/P"),
	))
	norvik := must(g.Find(ctx, "Norvik"))
	for _, link := range must(g.Neighbours(ctx, norvik.ID, graph.Filter{}, derive.Page{})).Links {
		fmt.Println(link.Predicate, link.Status, link.Sources, link.Deniers)
	}
	// Output: FUNDS contested [U.S. officials] [Ana Ruiz]
}
