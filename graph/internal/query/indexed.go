package query

import (
	"slices"

	"hearsay/graph"
	"hearsay/graph/internal/index"
	"hearsay/graph/internal/lists"
	"hearsay/graph/internal/records"
	"hearsay/graph/internal/sets"
)

// These answer from the index what the rest of the package would ask the store.

// Select applies a filter to a table.
func (r *Reader) Select(table *index.Table, filter graph.Filter, exempt ...string) (*index.Selection, error) {
	s, err := r.newSelector(filter, lists.Map(exempt, func(id string) graph.Entity { return graph.Entity{ID: id} })...)
	if err != nil {
		return nil, err
	}
	return s.over(table), nil
}

func (s *selector) over(table *index.Table) *index.Selection {
	filter := s.Filter
	filter.Sources = sets.Sorted(s.sources)
	selection := table.Select(filter)
	if selection.Exempt = s.exempt; s.ListSteps() > 0 {
		near, lists := s.near, s.ListFilter
		selection.Reaches = func(end int32) bool {
			return near[table.EntityID(end)] || table.MayBeListed(end) && lists.OnList(table.EntityAt(end))
		}
	}
	return selection
}

// IndexAtHand gives the index, or nil if there is none yet.
func (r *Reader) IndexAtHand() (*index.Table, error) {
	if r.Index == nil {
		return nil, nil
	}
	return r.Index()
}

// takeIndexed is take.
func (s *selector) takeIndexed(scope index.Scope, limit int) (taken []graph.Link, next string) {
	var last *index.Link
	taken = slices.Grow(taken, min(limit, 10*records.Batch))
	for link, shown := range s.selection.Links(scope) {
		if limit > 0 && len(taken) == limit {
			return taken, records.Cursor(graph.Position{Score: int(last.Weight), ID: last.ID.String()})
		}
		taken, last = append(taken, s.wholeIndexed(link, shown)), link
	}
	return taken, ""
}

func (s *selector) wholeIndexed(link *index.Link, shown []index.Claim) graph.Link {
	whole := s.selection.Whole(link, shown)
	if s.withClaims {
		whole.Claims = s.selection.Evidence(link, shown)
	}
	return whole
}

// recountIndexed is recount.
func (s *selector) recountIndexed(links []graph.Link) []graph.Link {
	ids := lists.Map(links, records.IDOfLink)
	found, recounted := s.selection.Find(ids), make([]graph.Link, 0, len(ids))
	for _, id := range ids {
		if link := found[id]; link != nil {
			if shown := s.selection.Show(link); shown != nil {
				recounted = append(recounted, s.wholeIndexed(link, shown))
			}
		}
	}
	return recounted
}

// citedIndexed is Cited. The index has only articles.
func (s *selector) citedIndexed(ids []string) ([]graph.Document, error) {
	others, err := s.Cited(lists.Filter(ids, func(id string) bool { return !s.selection.Documents[s.selection.DocumentNumber(id)].IsArticle }))
	documents := make([]graph.Document, 0, len(ids))
	for _, id := range ids {
		if len(others) > 0 && others[0].ID == id {
			documents, others = append(documents, others[0]), others[1:]
		} else if found, has := s.selection.Article(s.selection.DocumentNumber(id)); has {
			documents = append(documents, found)
		}
	}
	return documents, err
}

// datedIndexed returns the first limit dated links, and how many there are.
func (s *selector) datedIndexed(limit int) (links []graph.Link, total int, err error) {
	s.selection.Also = func(link *index.Link, shown []index.Claim) bool {
		for i := range shown {
			if shown[i].Date() != 0 {
				return true
			}
		}
		return link.Predicate == index.InvolvedIn && s.selection.Entities[link.Object].Dated
	}
	links, _ = s.takeIndexed(index.Scope{}, limit)
	links, err = s.dated(links)
	return links, s.selection.Count(index.Scope{}), err
}
