//go:build unix

package benchmark

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"hearsay/graph"
)

// repeated shows the articles of a store several times over, so that a large index can be timed without the hours of
// deriving its archive. The entities of several articles recur in each round, and the rest are new. The store's own
// tables stay as small as they are, and so do its counts and its links, which the index does not read.
type repeated struct {
	graph.Store
	times    int
	articles map[string]bool
	recurs   map[string]bool
}

// recurring is the least number of articles that an entity is in, for it to be in every round.
const recurring = 3

func repeat(ctx context.Context, store graph.Store, times int) graph.Store {
	r := &repeated{store, times, map[string]bool{}, map[string]bool{}}
	must(0, store.View(ctx, func(q graph.Queries) error {
		for _, document := range must(q.Documents(ctx, graph.DocumentQuery{})) {
			r.articles[document.ID] = true
		}
		for _, entity := range must(q.Entities(ctx, graph.EntityQuery{})) {
			r.recurs[entity.ID] = entity.Documents >= recurring
		}
		return nil
	}))
	return r
}

func (r *repeated) ViewsAreSnapshots() bool { return !*onNeo4j }

func (r *repeated) View(ctx context.Context, read func(graph.Queries) error) error {
	return r.Store.View(ctx, func(q graph.Queries) error { return read(repeatedView{q, r}) })
}

type repeatedView struct {
	graph.Queries
	*repeated
}

// rounds gives the originals of some ids, and the suffixes that each is asked for with. The first round has none.
func rounds(ids []string) (originals []string, suffixes map[string][]string) {
	if ids == nil {
		return nil, nil
	}
	originals, suffixes = []string{}, map[string][]string{}
	for _, id := range slices.Compact(slices.Sorted(slices.Values(ids))) {
		original, _, _ := strings.Cut(id, "~")
		originals, suffixes[original] = append(originals, original), append(suffixes[original], id[len(original):])
	}
	return originals, suffixes
}

func (v repeatedView) Records(ctx context.Context, query graph.RecordQuery) (all []graph.Record, err error) {
	query.After, _, _ = strings.Cut(query.After, "~")
	records, err := v.Queries.Records(ctx, query)
	for _, record := range records {
		all = append(all, record)
		for round := 1; round < v.times && query.Keys == nil && v.articles[record.Key[strings.LastIndex(record.Key, "/")+1:]]; round++ {
			all = append(all, graph.Record{Key: fmt.Sprintf("%s~%03d", record.Key, round), Value: record.Value})
		}
	}
	return all, err
}

func (v repeatedView) Documents(ctx context.Context, query graph.DocumentQuery) (all []graph.Document, err error) {
	var suffixes map[string][]string
	if query.IDs, suffixes = rounds(query.IDs); suffixes == nil {
		return v.Queries.Documents(ctx, query)
	}
	documents, err := v.Queries.Documents(ctx, query)
	for _, original := range documents {
		for _, suffix := range suffixes[original.ID] {
			all = append(all, original)
			all[len(all)-1].ID += suffix
		}
	}
	return all, err
}

func (v repeatedView) Entities(ctx context.Context, query graph.EntityQuery) (all []graph.Entity, err error) {
	var suffixes map[string][]string
	query.IDs, suffixes = rounds(query.IDs)
	entities, err := v.Queries.Entities(ctx, query)
	for _, original := range entities {
		if v.recurs[original.ID] {
			original.Documents, original.Links = original.Documents*v.times, original.Links*v.times/2
		}
		if suffixes == nil {
			all = append(all, original)
		}
		for _, suffix := range suffixes[original.ID] {
			all = append(all, original)
			all[len(all)-1].ID += suffix
		}
	}
	return all, err
}

func (v repeatedView) Evidence(ctx context.Context, query graph.EvidenceQuery) (all []graph.Evidence, err error) {
	var suffixes map[string][]string
	if query.Documents, suffixes = rounds(query.Documents); suffixes == nil {
		return v.Queries.Evidence(ctx, query)
	}
	claims, err := v.Queries.Evidence(ctx, query)
	for _, original := range claims {
		for _, suffix := range suffixes[original.Document] {
			entity := func(id string) string {
				if v.recurs[id] {
					return id
				}
				return id + suffix
			}
			e := original
			e.Subject, e.Object, e.Document, e.Report = entity(e.Subject), entity(e.Object), e.Document+suffix, e.Report+suffix
			if e.Source != nil {
				e.Source = new(entity(*e.Source))
			}
			if e.Subject != original.Subject || e.Object != original.Object {
				e.Link = graph.Digest(e.Link, suffix)
			}
			e.ID = e.Link + strings.TrimPrefix(e.ID, original.Link) + suffix
			all = append(all, e)
		}
	}
	return all, err
}
