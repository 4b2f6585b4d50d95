package query

import (
	"hearsay/graph"
	"hearsay/graph/internal/annotation"
	"hearsay/graph/internal/records"
)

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

// EachEntity visits the entities of the filter's types by rank, and the sources of claims whatever their type.
func (r *Reader) EachEntity(filter graph.Filter, visit func(graph.Entity) error) error {
	s, err := r.newSelector(filter)
	if err != nil {
		return err
	}
	return r.WalkEntities(func(entities []graph.Entity) error {
		// Under a lowered cut anyone may be the source of a weak claim.
		return visitAll(entities, func(e graph.Entity) bool { return e.Said > 0 || e.Rank > 0 && s.shows(e) || s.lowered() }, visit)
	})
}

// EachDocument visits the documents in the graph by id, without their text.
// If the analyst added links without an article, graph.AnalystDocument comes last.
func (r *Reader) EachDocument(visit func(graph.Document) error) error {
	log, err := r.Log()
	if err != nil {
		return err
	}
	err = r.WalkDocuments(records.Batch, func(documents []graph.Document) error {
		return visitAll(documents, func(d graph.Document) bool { return !log.Removed[d.ID] }, visit)
	})
	if err == nil {
		err = r.eachLinkRow(log.Removed, visit)
	}
	if err != nil || len(log.ByDocument[graph.AnalystDocument]) == 0 {
		return err
	}
	return visit(annotation.AnalystReading.Document)
}

// EachLink visits the links that pass a filter, strongest first, each with its claims.
func (r *Reader) EachLink(filter graph.Filter, visit func(graph.Link) error) error {
	s, err := r.newSelector(filter)
	if err != nil {
		return err
	}
	s.withClaims = true
	st, err := s.newStream(scope{}, nil)
	// The strongest links have the most claims, so the batches start small.
	for size := 4; err == nil && !st.done; size = min(size+4, records.Batch) {
		var links []graph.Link
		if links, err = st.next(size); err == nil {
			links, err = s.keep(links)
		}
		if err == nil {
			err = visitAll(links, nil, visit)
		}
		clear(s.known)
	}
	return err
}
