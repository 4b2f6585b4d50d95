package derive

import (
	"context"

	"hearsay/graph"
	"hearsay/graph/internal/lists"
	"hearsay/graph/internal/query"
	"hearsay/graph/internal/records"
	"hearsay/graph/internal/resolution"
)

// Entity returns the entity that an id stands for.
func (g *Graph) Entity(ctx context.Context, id string) (graph.Entity, error) {
	return read(ctx, g, func(q *query.Reader) (graph.Entity, error) { return q.Entity(id) })
}

// Entities returns the distinct entities that some ids stand for, in their order. Unknown ids are left out.
func (g *Graph) Entities(ctx context.Context, ids []string) ([]graph.Entity, error) {
	return read(ctx, g, func(q *query.Reader) ([]graph.Entity, error) { return q.Entities(ids) })
}

// Redirects maps those of some ids that were merged away, or retired by a change to their articles, to the ids that they stand for.
func (g *Graph) Redirects(ctx context.Context, ids []string) (map[string]string, error) {
	return read(ctx, g, func(q *query.Reader) (map[string]string, error) { return q.Redirects(ids) })
}

// ListEntities lists the entities of some types, or of all, by rank.
func (g *Graph) ListEntities(ctx context.Context, types []graph.EntityType, page Page) (List[graph.Entity], error) {
	answer, err := read(ctx, g, func(q *query.Reader) (records.List[graph.Entity], error) {
		return q.ListEntities(types, records.Page(page))
	})
	return List[graph.Entity](answer), err
}

// Sources lists the entities that are the source of claims, those with the most first.
func (g *Graph) Sources(ctx context.Context, page Page) (List[graph.Entity], error) {
	answer, err := read(ctx, g, func(q *query.Reader) (records.List[graph.Entity], error) { return q.Sources(records.Page(page)) })
	return List[graph.Entity](answer), err
}

// Search finds entities by the starts of the words of their names and aliases,
// best first. It ignores case and accents, and forgives a slip in a word.
func (g *Graph) Search(ctx context.Context, text string, types []graph.EntityType, limit int) ([]graph.Entity, error) {
	return read(ctx, g, func(q *query.Reader) ([]graph.Entity, error) { return q.Search(text, types, limit) })
}

// Find returns the one entity with this id, name or alias. Otherwise its error lists the nearest.
func (g *Graph) Find(ctx context.Context, name string) (graph.Entity, error) {
	return read(ctx, g, func(q *query.Reader) (graph.Entity, error) { return q.Find(name) })
}

// EachEntity visits the entities of the filter's types by rank, and the sources of claims whatever their type.
func (g *Graph) EachEntity(ctx context.Context, filter graph.Filter, visit func(graph.Entity) error) error {
	return g.view(ctx, func(q *query.Reader) error { return q.EachEntity(filter, visit) })
}

// Merge says why a name belongs to an entity.
type Merge struct {
	Name   string `json:"name"`
	With   string `json:"with"`
	Reason string `json:"reason"`
	// Documents counts the articles that have Name as their main name for the entity.
	Documents int `json:"documents"`
}

// Merges explains how an entity's different names came to be one.
func (g *Graph) Merges(ctx context.Context, id string) ([]Merge, error) {
	answer, err := read(ctx, g, func(q *query.Reader) ([]resolution.Merge, error) { return q.Merges(id) })
	return lists.Map(answer, func(item resolution.Merge) Merge { return Merge(item) }), err
}

// Suggestions lists the pairs of entities that may be one, the likeliest first.
// The decisions graph.Merge and graph.NotSame take a pair off the list.
func (g *Graph) Suggestions(ctx context.Context, page Page) (List[graph.Suggestion], error) {
	answer, err := read(ctx, g, func(q *query.Reader) (records.List[graph.Suggestion], error) {
		return q.Suggestions(records.Page(page))
	})
	return List[graph.Suggestion](answer), err
}

// StartsName reports whether some entity has words that start with all those of a text. Search also forgives slips, and so takes longer to find nothing.
func (g *Graph) StartsName(ctx context.Context, text string) (bool, error) {
	return read(ctx, g, func(q *query.Reader) (bool, error) { return q.StartsName(text) })
}
