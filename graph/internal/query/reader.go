// Package query answers questions about the graph, and changes nothing. Package derive documents each question.
package query

import (
	"hearsay/graph"
	"hearsay/graph/internal/blocking"
	"hearsay/graph/internal/decisions"
	"hearsay/graph/internal/index"
	"hearsay/graph/internal/records"
)

// Reader answers from one view of a store.
type Reader struct {
	*records.Reader
	Profiles *blocking.Cache
	Logs     *decisions.Cache
	// Index, if it is set, gives the table to answer from in place of the store, or nil.
	Index func() (*index.Table, error)
}

// Log returns the analyst's decisions.
func (r *Reader) Log() (*decisions.Log, error) { return r.Logs.Current(r.Reader) }

// NoEntity is the error for an unknown entity.
func NoEntity(id string) error { return graph.NotFoundf("there is no entity %q", id) }

// NoLink is the error for an unknown link.
func NoLink(id string) error { return graph.NotFoundf("there is no link %q", id) }

// NoDocument is the error for an unknown document.
func NoDocument(id string) error { return graph.NotFoundf("there is no document %q", id) }

// orAll turns an empty list, which would match nothing in a query, into no condition.
func orAll[T any](values []T) []T {
	if len(values) == 0 {
		return nil
	}
	return values
}
