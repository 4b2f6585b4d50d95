package records

import (
	"slices"
	"strings"

	"hearsay/graph"
	"hearsay/graph/internal/maybe"
	"hearsay/graph/internal/sets"
)

// Pages visits what next returns until it returns nothing. next gets the last item so far, or nil.
func Pages[T any](next func(last *T) ([]T, error), visit func([]T) error) error {
	var last *T
	for {
		page, err := next(last)
		if err != nil || len(page) == 0 {
			return err
		}
		last = new(page[len(page)-1])
		if err := visit(page); err != nil {
			return err
		}
	}
}

// WalkEntities visits all the entities by rank, a batch at a time.
func (r *Reader) WalkEntities(visit func([]graph.Entity) error) error {
	return Pages(func(last *graph.Entity) ([]graph.Entity, error) {
		query := graph.EntityQuery{Limit: Batch}
		if last != nil {
			query.After = &graph.Position{Score: last.Rank, ID: last.ID}
		}
		return r.FindEntities(query)
	}, visit)
}

// WalkDocuments visits all the documents by id, size at a time.
func (r *Reader) WalkDocuments(size int, visit func([]graph.Document) error) error {
	return Pages(func(last *graph.Document) ([]graph.Document, error) {
		return r.FindDocuments(graph.DocumentQuery{After: maybe.Value(last).ID, Limit: size})
	}, visit)
}

// WalkLinks visits all the links by weight, a batch at a time.
func (r *Reader) WalkLinks(visit func([]graph.Link) error) error {
	return Pages(func(last *graph.Link) ([]graph.Link, error) {
		query := graph.LinkQuery{Limit: Batch}
		if last != nil {
			query.After = PositionOf(*last)
		}
		return r.FindLinks(query)
	}, visit)
}

// WalkEvidence visits all the claims by id, a batch at a time.
func (r *Reader) WalkEvidence(visit func([]graph.Evidence) error) error {
	return Pages(func(last *graph.Evidence) ([]graph.Evidence, error) {
		return r.FindEvidence(graph.EvidenceQuery{After: maybe.Value(last).ID, Limit: Batch})
	}, visit)
}

// WalkDerived visits all the records that a rebuild makes afresh. Totals of nothing are the same as none, and are left out.
func (r *Reader) WalkDerived(visit func([]graph.Record) error) error {
	nothing := graph.Record{Key: totalsTable.prefix, Value: Encode(Totals{})}
	return r.walk(derivedPrefix, func(page []graph.Record) error {
		return visit(slices.DeleteFunc(page, func(record graph.Record) bool { return record == nothing }))
	})
}

func (r *Reader) walk(prefix string, visit func([]graph.Record) error) error {
	return Pages(func(last *graph.Record) ([]graph.Record, error) { return r.scan(prefix, maybe.Value(last).Key, Batch) }, visit)
}

func (r *Reader) scan(prefix, after string, limit int) ([]graph.Record, error) {
	return r.queries.Records(r.ctx, graph.RecordQuery{Prefixes: []string{prefix}, After: after, Limit: limit})
}

// under returns all the records in some folders of keys. Each folder is given without its last slash.
func (r *Reader) under(prefix string, folders []string) ([]graph.Record, error) {
	if len(folders) == 0 {
		return nil, nil
	}
	prefixes := sets.Set{}
	for _, folder := range folders {
		prefixes.Add(prefix + folder + "/")
	}
	return r.queries.Records(r.ctx, graph.RecordQuery{Prefixes: sets.Sorted(prefixes)})
}

// segment returns the part of a key that is back places from its end.
func segment(key string, back int) string {
	for range back {
		key = key[:max(0, strings.LastIndexByte(key, '/'))]
	}
	return key[strings.LastIndexByte(key, '/')+1:]
}
