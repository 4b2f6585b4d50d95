package derive

import (
	"context"

	"hearsay/graph"
	"hearsay/graph/internal/query"
)

// Removals maps each article that the analyst has removed to the latest decision that removes it.
func (g *Graph) Removals(ctx context.Context) (map[string]int, error) {
	return read(ctx, g, func(q *query.Reader) (map[string]int, error) {
		log, err := q.Log()
		if err != nil {
			return nil, err
		}
		removals := map[string]int{}
		for _, d := range log.All {
			if d.Kind == graph.RemoveDocument && !d.Undone {
				for _, id := range d.Documents {
					removals[id] = d.ID
				}
			}
		}
		return removals, nil
	})
}
