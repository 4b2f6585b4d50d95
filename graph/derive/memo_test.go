package derive_test

import (
	"testing"

	"pgregory.net/rapid"

	"hearsay/graph"
	"hearsay/graph/derive"
	"hearsay/graph/storetest"
)

// everyPage gathers the links that pass a filter, a few at a time, with their claims.
func everyPage(t storetest.TB, g *derive.Graph, filter graph.Filter, size int) (pages []graph.Subgraph) {
	for page := (derive.Page{Limit: size}); ; {
		sub := must(g.Links(t.Context(), filter, page))
		cited := must(g.WithEvidence(t.Context(), sub, filter))
		// A link that was not recounted must have the figures of one that was.
		for i, link := range cited.Links {
			link.Claims = nil
			equal(t, sub.Links[i], link)
		}
		if pages, page.Cursor = append(pages, cited), sub.Next; sub.Next == "" {
			return pages
		}
	}
}

func TestKeptRowsGiveTheAnswersOfTheStore(t *testing.T) {
	rapid.Check(t, func(r *rapid.T) {
		g := scratch(t, r)
		g.KeepRowsAtOnce()
		storetest.Play(r, g, rapid.Uint64().Draw(r, "seed"), 6, func() {
			filters := []graph.Filter{{}, {From: "2012-01-12"}, {Confidence: 0.93}, {Confidence: 0.2}, {Predicates: []graph.Predicate{graph.Funds}}}
			for _, source := range must(g.Sources(r.Context(), derive.Page{Limit: 1})).Items {
				filters = append(filters, graph.Filter{Sources: []string{source.ID}})
			}
			for _, filter := range rapid.Permutation(filters).Draw(r, "filters")[:3] {
				size := rapid.IntRange(2, 9).Draw(r, "page")
				got := everyPage(r, g, filter, size)
				equal(r, g.Snapshot(r.Context(), func(direct *derive.Graph) error {
					equal(r, got, everyPage(r, direct, filter, size))
					return nil
				}), nil)
				for _, link := range got[0].Links {
					clear(link.Stances)
					clear(link.Quotes)
				}
			}
		})
	})
}
