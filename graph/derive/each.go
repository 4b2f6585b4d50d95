package derive

import (
	"context"

	"hearsay/graph"
)

func (g *Graph) each(ctx context.Context, read func(*reader) error) error {
	_, err := view(ctx, g, func(r *reader) (struct{}, error) { return struct{}{}, read(r) })
	return err
}

func visitAll[T any](items []T, wanted func(T) bool, visit func(T) error) error {
	for _, item := range items {
		if wanted == nil || wanted(item) {
			if err := visit(item); err != nil {
				return err
			}
		}
	}
	return nil
}

func (r *reader) walkEntities(visit func([]graph.Entity) error) error {
	return pages(func(last *graph.Entity) ([]graph.Entity, error) {
		query := graph.EntityQuery{Limit: batch}
		if last != nil {
			query.After = &graph.Position{Score: last.Rank, ID: last.ID}
		}
		return r.queries.Entities(r.ctx, query)
	}, visit)
}

func (r *reader) walkDocuments(size int, visit func([]graph.Document) error) error {
	return pages(func(last *graph.Document) ([]graph.Document, error) {
		return r.queries.Documents(r.ctx, graph.DocumentQuery{After: valueOf(last).ID, Limit: size})
	}, visit)
}

// EachEntity visits the entities of the filter's types by rank, and the sources of claims whatever their type.
func (g *Graph) EachEntity(ctx context.Context, filter graph.Filter, visit func(graph.Entity) error) error {
	return g.each(ctx, func(r *reader) error {
		s, err := r.newSieve(filter)
		if err != nil {
			return err
		}
		return r.walkEntities(func(entities []graph.Entity) error {
			// Under a lowered cut anyone may be the source of a weak claim.
			return visitAll(entities, func(e graph.Entity) bool { return e.Said > 0 || e.Rank > 0 && s.shows(e) || s.lowered() }, visit)
		})
	})
}

// EachDocument visits the documents in the graph by id, without their text.
// If the analyst added links without an article, graph.AnalystDocument comes last.
func (g *Graph) EachDocument(ctx context.Context, visit func(graph.Document) error) error {
	return g.each(ctx, func(r *reader) error {
		rules, err := r.currentRules()
		if err != nil {
			return err
		}
		err = r.walkDocuments(batch, func(documents []graph.Document) error {
			return visitAll(documents, func(d graph.Document) bool { return !rules.removed[d.ID] }, visit)
		})
		if err != nil || len(rules.byDocument[graph.AnalystDocument]) == 0 {
			return err
		}
		return visit(analystDocument)
	})
}

// EachLink visits the links that pass a filter, strongest first, each with its claims.
func (g *Graph) EachLink(ctx context.Context, filter graph.Filter, visit func(graph.Link) error) error {
	return g.each(ctx, func(r *reader) error {
		s, err := r.newSieve(filter)
		if err != nil {
			return err
		}
		s.withClaims = true
		st, err := s.newStream(scope{}, nil)
		// The strongest links have the most claims, so the batches start small.
		for size := 4; err == nil && !st.done; size = min(size+4, batch) {
			var links []graph.Link
			if links, err = st.next(size); err == nil {
				links, err = s.sift(links)
			}
			if err == nil {
				err = visitAll(links, nil, visit)
			}
			clear(s.known)
		}
		return err
	})
}

// EachReading visits every stored reading by id. Outside a snapshot it holds no
// transaction while visit runs, so visit may change the store.
func (g *Graph) EachReading(ctx context.Context, visit func(graph.Reading) error) error {
	return pages(func(last *graph.Reading) ([]graph.Reading, error) {
		return view(ctx, g, func(r *reader) ([]graph.Reading, error) {
			documents, err := r.queries.Documents(ctx, graph.DocumentQuery{After: valueOf(last).ID, Limit: projectedTogether / 2})
			if err != nil || len(documents) == 0 {
				return nil, err
			}
			return r.queries.Readings(ctx, mapped(documents, documentID))
		})
	}, func(readings []graph.Reading) error { return visitAll(readings, nil, visit) })
}
