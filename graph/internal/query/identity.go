package query

import (
	"slices"

	"hearsay/graph"
	"hearsay/graph/internal/records"
	"hearsay/graph/internal/resolution"
	"hearsay/graph/internal/totals"
)

// Merges explains how an entity's different names came to be one.
func (r *Reader) Merges(id string) ([]resolution.Merge, error) {
	entity, err := r.Entity(id)
	if err != nil {
		return nil, err
	}
	log, err := r.Log()
	if err != nil {
		return nil, err
	}
	return resolution.Explain(r.Reader, r.Profiles, log, entity.ID, totals.Uses(entity))
}

// Suggestions lists the pairs of entities that may be one, the likeliest first.
func (r *Reader) Suggestions(page records.Page) (list records.List[graph.Suggestion], err error) {
	stored, err := r.SuggestionPage(page)
	if err != nil {
		return list, err
	}
	var ids []string
	for _, s := range stored.Items {
		ids = append(ids, s.Entities[:]...)
	}
	entities, err := r.EntitiesByID(ids)
	list = records.List[graph.Suggestion]{Items: []graph.Suggestion{}, Next: stored.Next}
	for _, s := range stored.Items {
		pair := [2]graph.Entity{entities[s.Entities[0]], entities[s.Entities[1]]}
		slices.SortFunc(pair[:], byRank)
		if pair[1].Rank > 0 {
			list.Items = append(list.Items, graph.Suggestion{Entities: pair, Score: s.Score, Reason: s.Reason})
		}
	}
	return list, err
}
