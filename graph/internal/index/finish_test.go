package index

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"testing"

	"hearsay/graph"
)

// with gives the table in which some documents have other claims.
func with(t *Table, claims map[string][]graph.Evidence) *Table {
	b := t.edit()
	b.drop(slices.Collect(maps.Keys(claims)))
	b.putClaims(slices.Concat(slices.Collect(maps.Values(claims))...))
	return b.finish()
}

// listed pages through a table's links, and adds its entities that have any.
func listed(t *Table) (lines []string) {
	s, scope := t.Select(graph.Filter{}), Scope{}
	for more := true; more; {
		more = false
		for link, shown := range s.Links(scope) {
			lines = append(lines, fmt.Sprint(s.Bare(link).Subject, link.ID, link.Weight, t.DocumentID(shown[0].Document), len(shown)))
			if more = len(lines)%100 == 0; more {
				scope.After = &graph.Position{Score: int(link.Weight), ID: link.ID.String()}
				break
			}
		}
	}
	linked, _ := s.Ends()
	for _, number := range t.ByID {
		if linked[number] {
			lines = append(lines, t.EntityID(number))
		}
	}
	return lines
}

// There are enough entities and documents for several pages, and enough changes for the links to be compacted.
func TestATableSharesWithTheOneBeforeAndLeavesItAsItWas(t *testing.T) {
	random, all := rand.New(rand.NewPCG(1, 2)), map[string][]graph.Evidence{}
	change := func(documents int) map[string][]graph.Evidence {
		changed := map[string][]graph.Evidence{}
		for range documents {
			id := fmt.Sprint("d", random.IntN(3*pageSize))
			changed[id] = nil
			for i := range random.IntN(6) {
				n := random.IntN(1 + random.IntN(4*pageSize))
				changed[id] = append(changed[id], graph.Evidence{
					ID: fmt.Sprint("l", n, "-", id, i), Link: fmt.Sprint("l", n), Document: id, Subject: fmt.Sprint("e", n), Predicate: graph.Funds,
					Object: fmt.Sprint("e", n/3), Stance: graph.Stated, Confidence: 0.6 + 0.4*random.Float64(),
				})
			}
		}
		maps.Copy(all, changed)
		return changed
	}
	table, shared, compacted := with(empty(), change(2*pageSize)), 0, 0
	for step := range 60 {
		before := listed(table)
		next := with(table, change(1+random.IntN(8)))
		if !slices.Equal(listed(table), before) {
			t.Fatalf("change %d altered the table before it", step)
		}
		if table = next; !slices.Equal(listed(table), listed(with(empty(), all))) {
			t.Fatalf("after change %d the table is not as one made afresh", step)
		}
		if len(table.links) > 1 {
			shared++
		} else {
			compacted++
		}
	}
	if compacted == 0 || shared < 2*compacted {
		t.Errorf("%d changes shared their links, and %d copied them", shared, compacted)
	}
}
