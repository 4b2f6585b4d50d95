package derive

import (
	"context"

	"hearsay/graph"
	"hearsay/graph/internal/update"
)

// DismissSkipped takes the skips whose Input is this off the list. They come back if the input fails again.
func (g *Graph) DismissSkipped(ctx context.Context, input string) error {
	return g.update(ctx, func(t *update.Transaction) error {
		dismissed, err := t.DismissSkips(input)
		if err == nil && dismissed == 0 {
			return graph.NotFoundf("%q is not on the list of what was skipped", input)
		}
		return err
	})
}
