// Package records is the typed way into a graph.Store. It alone knows the formats of keys,
// ids and cursors. A Reader can only read, so a stage that takes one cannot change the graph.
package records

import (
	"context"

	"hearsay/graph"
	"hearsay/graph/internal/lists"
)

// Batch is how many rows are asked for at a time, and DocumentBatch how many readings are in memory at once.
const (
	Batch         = 500
	DocumentBatch = 200
)

// Reader is one view of a store, for one goroutine.
type Reader struct {
	ctx     context.Context
	queries graph.Queries
}

// NewReader reads through queries until ctx ends.
func NewReader(ctx context.Context, queries graph.Queries) *Reader { return &Reader{ctx, queries} }

// FindEntities asks the store.
func (r *Reader) FindEntities(q graph.EntityQuery) ([]graph.Entity, error) {
	return r.queries.Entities(r.ctx, q)
}

// FindLinks asks the store.
func (r *Reader) FindLinks(q graph.LinkQuery) ([]graph.Link, error) { return r.queries.Links(r.ctx, q) }

// FindEvidence asks the store.
func (r *Reader) FindEvidence(q graph.EvidenceQuery) ([]graph.Evidence, error) {
	return r.queries.Evidence(r.ctx, q)
}

// FindDocuments asks the store.
func (r *Reader) FindDocuments(q graph.DocumentQuery) ([]graph.Document, error) {
	return r.queries.Documents(r.ctx, q)
}

// byID spares the store a question when there are no ids.
func byID[T any](ids []string, id func(T) string, find func() ([]T, error)) (map[string]T, error) {
	if len(ids) == 0 {
		return map[string]T{}, nil
	}
	found, err := find()
	return lists.ByKey(found, id), err
}

// EntitiesByID returns those of some entities that are stored.
func (r *Reader) EntitiesByID(ids []string) (map[string]graph.Entity, error) {
	return byID(ids, IDOfEntity, func() ([]graph.Entity, error) { return r.FindEntities(graph.EntityQuery{IDs: ids}) })
}

// LinksByID returns those of some links that are stored.
func (r *Reader) LinksByID(ids []string) (map[string]graph.Link, error) {
	return byID(ids, IDOfLink, func() ([]graph.Link, error) { return r.FindLinks(graph.LinkQuery{IDs: ids}) })
}

// DocumentsByID returns those of some documents that are stored, without their text.
func (r *Reader) DocumentsByID(ids []string) (map[string]graph.Document, error) {
	return withRows(r, ids, func(ids []string) (map[string]graph.Document, error) {
		return byID(ids, IDOfDocument, func() ([]graph.Document, error) { return r.FindDocuments(graph.DocumentQuery{IDs: ids}) })
	}, RowDocument)
}

// ReadingsByID returns those of some readings that are stored.
func (r *Reader) ReadingsByID(ids []string) (map[string]graph.Reading, error) {
	return withRows(r, ids, func(ids []string) (map[string]graph.Reading, error) {
		return byID(ids, func(reading graph.Reading) string { return reading.ID }, func() ([]graph.Reading, error) { return r.queries.Readings(r.ctx, ids) })
	}, rowReading)
}

// ReadingsAfter returns the next few readings by id, after one.
func (r *Reader) ReadingsAfter(id string) ([]graph.Reading, error) {
	documents, err := r.FindDocuments(graph.DocumentQuery{After: id, Limit: DocumentBatch / 2})
	if err != nil || len(documents) == 0 {
		return nil, err
	}
	return r.queries.Readings(r.ctx, lists.Map(documents, IDOfDocument))
}

// ClaimsByLink returns all the evidence of some links, by link.
func (r *Reader) ClaimsByLink(links []string) (map[string][]graph.Evidence, error) {
	byLink := map[string][]graph.Evidence{}
	if len(links) == 0 {
		return byLink, nil
	}
	claims, err := r.FindEvidence(graph.EvidenceQuery{Links: links})
	for start, end := 0, 0; start < len(claims); start = end { // they come in order of id, and so of link
		for end < len(claims) && claims[end].Link == claims[start].Link {
			end++
		}
		byLink[claims[start].Link] = claims[start:end:end]
	}
	return byLink, err
}
