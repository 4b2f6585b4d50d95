package derive

import (
	"context"

	"hearsay/graph"
	"hearsay/graph/internal/query"
	"hearsay/graph/internal/update"
)

// SaveView saves a view, in place of any with its name.
func (g *Graph) SaveView(ctx context.Context, saved graph.View) (graph.View, error) {
	saved.Author = graph.Author(ctx)
	return write(ctx, g, func(t *update.Transaction) (graph.View, error) { return t.SaveView(saved) })
}

// View returns a saved view, with the ids that its entities have today.
func (g *Graph) View(ctx context.Context, name string) (graph.View, error) {
	return read(ctx, g, func(q *query.Reader) (graph.View, error) { return q.View(name) })
}

// Views lists the saved views by name, each as View gives it.
func (g *Graph) Views(ctx context.Context) ([]graph.View, error) {
	return read(ctx, g, func(q *query.Reader) ([]graph.View, error) { return q.Views() })
}

// DeleteView deletes a saved view.
func (g *Graph) DeleteView(ctx context.Context, name string) error {
	return g.update(ctx, func(t *update.Transaction) error {
		found, err := t.DeleteView(name)
		if err == nil && !found {
			return query.NoView(name)
		}
		return err
	})
}
