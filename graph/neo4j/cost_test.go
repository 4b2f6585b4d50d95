package neo4j_test

import (
	"flag"
	"fmt"
	"testing"

	"hearsay/graph"
	"hearsay/graph/neo4j/neo4jtest"
	"hearsay/graph/storetest"
)

var (
	articles = flag.Int("articles", 2000, "the size of the benchmark's archive; 100000 gives a million claims")
	kept     = flag.Bool("keep", false, "use the archive that the last run of the benchmark left on the server")
)

func BenchmarkGraph(b *testing.B) {
	options := neo4jtest.Server(b)
	if !*kept {
		options = neo4jtest.Empty(b)
	}
	storetest.Benchmark(b, open(b, options), *articles)
}

// The server's count of database hits does not depend on the machine. A query that
// scanned a label, or sorted all of a hub's links, would cost at least one a row.
func TestNoQueryOrWriteReadsAWholeHub(t *testing.T) {
	if testing.Short() {
		t.Skip("it plans every statement anew")
	}
	const rows, mostHits = 1200, 600
	ctx, store := t.Context(), open(t, neo4jtest.Empty(t))
	hub, id := "e0", func(kind string, i int) string { return fmt.Sprint(kind, i) }
	var all graph.Change
	for i := range rows {
		entity := graph.Entity{ID: id("e", i), Type: graph.Person, Rank: i % 50, Terms: []string{"common", id("rare", i) + "x"}}
		link := graph.Link{ID: id("l", i), Subject: hub, Predicate: graph.Funds, Object: entity.ID, Status: graph.StatusStated, Weight: i % 50}
		if i%2 == 0 {
			link.Subject, link.Object = link.Object, link.Subject
		}
		if i%500 == 1 {
			entity.Type, entity.Said, link.Predicate, link.Status = graph.Event, 1, graph.Arms, graph.StatusContested
		}
		all.Entities, all.Links = append(all.Entities, entity), append(all.Links, link)
		all.Evidence = append(all.Evidence, graph.Evidence{ID: id("l", i) + "-1", Link: link.ID, Document: id("d", i), Source: &hub})
		all.Records = append(all.Records, graph.Record{Key: id("r/", i)})
	}

	after, few := &graph.Position{Score: 25, ID: "e"}, []string{hub, "e1", "e2"}
	works := []any{
		graph.EntityQuery{Limit: 10},
		graph.EntityQuery{IDs: few},
		graph.EntityQuery{After: after, Limit: 10},
		graph.EntityQuery{Types: []graph.EntityType{graph.Event}, Limit: 10},
		graph.EntityQuery{Speakers: true, Limit: 10},
		graph.EntityQuery{Words: []string{"common", "rare7x"}, Limit: 10},
		graph.LinkQuery{Limit: 10},
		graph.LinkQuery{IDs: []string{"l1", "l2"}},
		graph.LinkQuery{Touching: few, Limit: 10},
		graph.LinkQuery{Touching: few, After: after, Statuses: []graph.Status{graph.StatusStated}, Limit: 10},
		graph.LinkQuery{Among: few},
		graph.LinkQuery{Statuses: []graph.Status{graph.StatusContested}, Limit: 10},
		graph.LinkQuery{Predicates: []graph.Predicate{graph.Arms}, Limit: 10},
		graph.EvidenceQuery{Links: []string{"l1", "l2"}},
		graph.EvidenceQuery{Documents: []string{"d1"}},
		graph.EvidenceQuery{Sources: []string{hub}, After: "l2", Limit: 10},
		graph.EvidenceQuery{After: "l2", Limit: 10},
		graph.RecordQuery{Keys: []string{"r/1"}},
		graph.RecordQuery{Prefixes: []string{"r/"}, After: "r/2", Limit: 10},
		graph.Change{Entities: all.Entities[:3], Links: all.Links[1:3], Evidence: all.Evidence[:2], Records: all.Records[:2]},
		graph.Change{DeleteEntities: []string{"e1"}, DeleteLinks: []string{"l1"}},
		graph.Change{DeleteLinks: []string{"l1", "l2"}},
		graph.Change{DeleteEvidence: []string{"l1-1"}},
		graph.Change{DeleteRecords: []string{"r/1"}},
	}
	cost := func(work any) int64 {
		return must(store.Cost(ctx, func(tx graph.Tx) error {
			switch work := work.(type) {
			case graph.EntityQuery:
				return second(tx.Entities(ctx, work))
			case graph.LinkQuery:
				return second(tx.Links(ctx, work))
			case graph.EvidenceQuery:
				return second(tx.Evidence(ctx, work))
			case graph.RecordQuery:
				return second(tx.Records(ctx, work))
			}
			return tx.Write(ctx, work.(graph.Change))
		}))(t)
	}
	// The server keeps the plans that it makes now, for an empty store.
	for _, work := range works {
		cost(work)
	}
	check(t, put(t, store, all))
	for _, work := range works {
		if hits := cost(work); hits == 0 || hits > mostHits {
			t.Errorf("%d hits for %T %+[2]v", hits, work)
		}
	}
}
