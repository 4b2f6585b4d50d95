package analysis

import (
	"context"
	"slices"

	"hearsay/graph"
	"hearsay/graph/derive"
)

// HiddenBy gives the latest decision in force that hides an entity, or 0.
func HiddenBy(ctx context.Context, g *derive.Graph, entity string) (decision int, err error) {
	for page := (derive.Page{Limit: 500}); ; {
		log, err := g.Decisions(ctx, page)
		if err != nil {
			return 0, err
		}
		for _, d := range log.Items {
			if d.Kind != graph.Hide || d.Undone {
				continue
			}
			var names []string
			for _, name := range slices.Concat(d.Names...) {
				names = append(names, name.ID())
			}
			if hidden, err := g.Entities(ctx, names); err != nil || idSet(hidden)[entity] {
				return d.ID, err
			}
		}
		if page.Cursor = log.Next; page.Cursor == "" {
			return 0, nil
		}
	}
}
