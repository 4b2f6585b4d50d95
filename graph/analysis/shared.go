package analysis

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"hearsay/graph"
	"hearsay/graph/derive"
)

// sharedLinks is the most links that Shared loads, the strongest of each entity.
const sharedLinks = 20000

// Shared returns a selection, then up to limit of the neighbours that two or
// more of it share, the most shared first, and the links from the one to the
// other. Total counts all such neighbours.
func Shared(ctx context.Context, g *derive.Graph, ids []string, filter graph.Filter, limit int) (graph.Subgraph, error) {
	selection, err := g.Entities(ctx, ids)
	if err != nil {
		return graph.Subgraph{}, err
	}
	if len(selection) < 2 {
		return graph.Subgraph{}, graph.Invalidf("shared neighbours need two or more entities that are in the graph")
	}
	around, err := g.Adjacent(ctx, ids, filter, max(1, sharedLinks/len(selection)))
	if err != nil {
		return graph.Subgraph{}, err
	}
	selected := idSet(selection)
	sharers := map[string]map[string]bool{}
	for _, link := range around.Links {
		for _, end := range []string{link.Subject, link.Object} {
			if other := link.Other(end); selected[other] && !selected[end] && !denied(link) {
				if sharers[end] == nil {
					sharers[end] = map[string]bool{}
				}
				sharers[end][other] = true
			}
		}
	}
	shared := slices.DeleteFunc(around.Entities, func(e graph.Entity) bool { return len(sharers[e.ID]) < 2 })
	slices.SortFunc(shared, func(a, b graph.Entity) int {
		return cmp.Or(len(sharers[b.ID])-len(sharers[a.ID]), b.Rank-a.Rank, strings.Compare(a.ID, b.ID))
	})
	sub := graph.Subgraph{Entities: slices.Concat(selection, shared[:min(limit, len(shared))]), Total: len(shared)}
	shown := idSet(sub.Entities)
	sub.Links = slices.DeleteFunc(around.Links, func(l graph.Link) bool { return !shown[l.Subject] || !shown[l.Object] })
	return sub, nil
}

func idSet(entities []graph.Entity) map[string]bool {
	set := make(map[string]bool, len(entities))
	for _, entity := range entities {
		set[entity.ID] = true
	}
	return set
}
