package query

import (
	"cmp"
	"slices"

	"hearsay/graph"
	"hearsay/graph/internal/lists"
	"hearsay/graph/internal/records"
	"hearsay/graph/internal/sets"
)

// Lists returns the analyst's lists by name.
func (r *Reader) Lists() ([]graph.List, error) {
	all, err := records.Lists.First(r.Reader, 0)
	slices.SortFunc(all, func(a, b graph.List) int { return cmp.Compare(a.Name, b.Name) })
	return all, err
}

// List returns the list with a name, whatever its case.
func (r *Reader) List(name string) (graph.List, error) {
	list, found, err := records.Lists.Get(r.Reader, records.ListID(name))
	if err == nil && !found {
		err = graph.NotFoundf("there is no list %q", name)
	}
	return list, err
}

// Listed returns by rank the entities of the articles that a filter counts as on a list.
func (r *Reader) Listed(filter graph.ListFilter) ([]graph.Entity, error) {
	if err := r.checkLists(filter); err != nil {
		return nil, err
	}
	all := []graph.Entity{}
	err := records.Listed.Walk(r.Reader, func(ids []string) error {
		entities, err := r.Entities(ids)
		all = append(all, lists.Filter(entities, filter.OnList)...)
		return err
	})
	slices.SortFunc(all, byRank)
	return all, err
}

// checkLists keeps a mistyped name from reading as "nobody is on it".
func (r *Reader) checkLists(filter graph.ListFilter) error {
	for _, name := range filter.Lists {
		if _, err := r.List(name); err != nil {
			return err
		}
	}
	return nil
}

// ListRecords returns a page of the entities that a list's records are part of.
func (r *Reader) ListRecords(name string, page records.Page) (found records.List[graph.Entity], err error) {
	if _, err := r.List(name); err != nil {
		return found, err
	}
	rows, err := r.RowsAfter(records.RecordRowID(records.ListID(name), ""), page.Cursor, page.Size()+1)
	if err != nil {
		return found, err
	}
	ids := sets.Sorted(rows)
	if len(ids) > page.Size() {
		ids = ids[:page.Size()]
		found.Next = ids[len(ids)-1]
	}
	projections, err := records.Projections.Load(r.Reader, ids)
	if err != nil {
		return found, err
	}
	var entities []string
	for _, id := range sets.Sorted(projections) {
		entities = append(entities, sets.Sorted(projections[id].Shares)...)
	}
	found.Items, err = r.Entities(entities)
	return found, err
}

// eachLinkRow visits the rows that claims cite.
func (r *Reader) eachLinkRow(removed sets.Set, visit func(graph.Document) error) error {
	all, err := r.Lists()
	for _, list := range all {
		if err != nil {
			break
		}
		err = r.WalkRows(records.LinkRowID(records.ListID(list.Name), ""), records.Batch, func(rows map[string]*graph.Row) error {
			documents := lists.Map(sets.Sorted(rows), func(id string) graph.Document { return records.RowDocument(id, rows[id]) })
			return visitAll(documents, func(d graph.Document) bool { return !removed[d.ID] }, visit)
		})
	}
	return err
}

// nearLists returns the entities that are fewer than the filter's steps from one of the articles' that is on a list.
// The way there follows every link that someone asserts, whatever else the filter says.
func (r *Reader) nearLists(filter graph.ListFilter) (sets.Set, error) {
	if filter.ListSteps() < 2 {
		return nil, r.checkLists(filter)
	}
	frontier, err := r.Listed(filter)
	near := sets.Of(lists.Map(frontier, records.IDOfEntity)...)
	for step := 1; step < filter.ListSteps() && err == nil && len(frontier) > 0; step++ {
		var links []graph.Link
		if links, err = r.FindLinks(graph.LinkQuery{Touching: lists.Map(frontier, records.IDOfEntity)}); err != nil {
			break
		}
		reached := sets.Of(ends(lists.Filter(links, func(link graph.Link) bool { return link.Status != graph.StatusDenied }))...)
		frontier, err = r.Entities(lists.Filter(sets.Sorted(reached), func(id string) bool { return !near[id] }))
		frontier = slices.DeleteFunc(frontier, graph.Entity.Hub)
		near.Add(lists.Map(frontier, records.IDOfEntity)...)
	}
	return near, err
}

// keepNearLists applies the filter's conditions on lists.
func (s *selector) keepNearLists(links []graph.Link) ([]graph.Link, error) {
	if s.ListSteps() == 0 {
		return links, nil
	}
	err := s.need(ends(links))
	reaches := func(id string) bool { return s.near[id] || s.OnList(s.known[id]) }
	return lists.Filter(links, func(link graph.Link) bool { return reaches(link.Subject) || reaches(link.Object) }), err
}
