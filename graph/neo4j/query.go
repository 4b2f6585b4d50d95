package neo4j

import (
	"bytes"
	"cmp"
	"compress/gzip"
	"context"
	"encoding/json"
	"io"
	"slices"
	"strings"

	"hearsay/graph"
	"hearsay/graph/internal/skim"
)

// queries is a graph.Queries.
type queries struct{ run runner }

// Readings implements graph.Queries.
func (q queries) Readings(ctx context.Context, ids []string) ([]graph.Reading, error) {
	s := selection{label: "HearsayReading", order: "id", columns: []string{"reading"}, seeks: seeks(ids)}
	return fetch(ctx, q, scanReading, func(a, b graph.Reading) int { return strings.Compare(a.ID, b.ID) })(s.through(equal("id")))
}

// Documents implements graph.Queries.
func (q queries) Documents(ctx context.Context, query graph.DocumentQuery) ([]graph.Document, error) {
	if query.Words != nil || query.Match != nil {
		return q.searchDocuments(ctx, query)
	}
	s := selection{label: "HearsayReading", order: "id", columns: []string{"document"}, limit: query.Limit}
	scan := scanJSON[graph.Document]
	if query.WithText {
		s.columns, scan = []string{"reading"}, skimReading
	}
	get := fetch(ctx, q, scan, func(a, b graph.Document) int { return strings.Compare(a.ID, b.ID) })
	if query.IDs == nil {
		return get(s.withPrefixes([]string{""}, query.After))
	}
	s.seeks = idsAfter(query.IDs, query.After)
	return get(s.through(equal("id")))
}

// Entities implements graph.Queries.
func (q queries) Entities(ctx context.Context, query graph.EntityQuery) ([]graph.Entity, error) {
	s := selection{label: "Entity", order: "hearsayPlace", columns: []string{"hearsayData", "hearsayTerms", "hearsayState"}, limit: query.Limit}
	score := func(e graph.Entity) int { return e.Rank }
	if query.Speakers {
		s.order, score = "hearsaySaidPlace", func(e graph.Entity) int { return e.Said }
	}
	get := fetch(ctx, q, scanEntity, func(a, b graph.Entity) int {
		return cmp.Or(cmp.Compare(score(b), score(a)), strings.Compare(a.ID, b.ID))
	})
	s.afterPosition(query.After)
	switch {
	case query.Words != nil && len(query.Words) == 0:
		return nil, nil
	case query.IDs != nil:
		oneOf(&s, "hearsayType", query.Types)
		s.having(query.Words)
		s.seeks = seeks(query.IDs)
		return get(s.through(equal("hearsayId")))
	case query.Words != nil:
		return q.searchEntities(ctx, s, query, get)
	}
	s.seeks = seeksOr(query.Types, graph.EntityTypes())
	return get(s.through(equal("hearsayType", s.order)))
}

// mostProbed is the most entities whose every pair is looked up. Past it, reading all their links costs less.
const mostProbed = 100

// Links implements graph.Queries.
func (q queries) Links(ctx context.Context, query graph.LinkQuery) ([]graph.Link, error) {
	s := selection{label: "HearsayLink", order: "place", columns: []string{"data", "state"}, limit: query.Limit}
	get := fetch(ctx, q, scanLink, func(a, b graph.Link) int { return cmp.Or(cmp.Compare(b.Weight, a.Weight), strings.Compare(a.ID, b.ID)) })
	s.afterPosition(query.After)
	anyEnds := query.IDs == nil && query.Touching == nil && query.Among == nil
	// The rarer statuses narrow a search more than a predicate does.
	if anyEnds && (query.Predicates == nil || query.Statuses != nil && !slices.Contains(query.Statuses, graph.StatusStated)) {
		oneOf(&s, "predicate", query.Predicates)
		s.seeks = seeksOr(query.Statuses, graph.Statuses())
		return get(s.through(equal("status", "place")))
	}
	oneOf(&s, "status", query.Statuses)
	if anyEnds {
		s.seeks = seeks(query.Predicates)
		return get(s.through(equal("predicate", "place")))
	}
	oneOf(&s, "predicate", query.Predicates)
	s.seeks = seeks(slices.Concat(query.IDs, query.Touching, query.Among))
	switch {
	case query.IDs != nil:
		return get(s.through(equal("id")))
	case query.Touching != nil:
		return get(s.throughEither(equal("subject", "place"), equal("object", "place")))
	case len(s.seeks) <= mostProbed:
		return get(s.through(entry{"subject, object", "n.subject = seek AND n.object IN $in.seeks"}))
	}
	oneOf(&s, "object", query.Among)
	return get(s.through(entry{"subject, object", "n.subject = seek AND n.object IS NOT NULL"}))
}

// Evidence implements graph.Queries.
func (q queries) Evidence(ctx context.Context, query graph.EvidenceQuery) ([]graph.Evidence, error) {
	s := selection{label: "HearsayClaim", order: "id", columns: []string{"hearsayData"}, limit: query.Limit}
	get := fetch(ctx, q, scanJSON[graph.Evidence], func(a, b graph.Evidence) int { return strings.Compare(a.ID, b.ID) })
	switch {
	case query.IDs != nil:
		s.seeks = idsAfter(query.IDs, query.After)
		return get(s.through(equal("id")))
	case query.Documents != nil:
		s.seeks = seeks(query.Documents)
		if query.Naming != nil && query.Limit == 0 {
			s.where("any(id IN [n.subject, n.object, n.source] WHERE $in.naming[coalesce(id, '')])", "naming", setOf(query.Naming))
		}
		s.after(query.After)
		return get(s.through(equal("document", "id")))
	case query.Sources != nil:
		s.seeks = seeks(query.Sources)
		s.after(query.After)
		return get(s.through(equal("source", "id")))
	case query.Links != nil:
		prefixes := make([]string, len(query.Links))
		for i, link := range query.Links {
			prefixes[i] = link + "-"
		}
		return get(s.withPrefixes(prefixes, query.After))
	}
	return get(s.withPrefixes([]string{""}, query.After))
}

// Records implements graph.Queries.
func (q queries) Records(ctx context.Context, query graph.RecordQuery) ([]graph.Record, error) {
	s := selection{label: "HearsayRecord", order: "id", columns: []string{"id", "value"}, limit: query.Limit}
	get := fetch(ctx, q, func(r row) (graph.Record, error) { return graph.Record{Key: text(r[0]), Value: text(r[1])}, nil },
		func(a, b graph.Record) int { return strings.Compare(a.Key, b.Key) })
	switch {
	case query.Keys != nil:
		s.seeks, s.limit = seeks(query.Keys), 0
		return get(s.through(equal("id")))
	case query.Prefixes == nil:
		query.Prefixes = []string{""}
	}
	return get(s.withPrefixes(query.Prefixes, query.After))
}

func seeksOr[T ~string](values, all []T) []any {
	if values == nil {
		return seeks(all)
	}
	return seeks(values)
}

func idsAfter(ids []string, after string) []any {
	return slices.DeleteFunc(seeks(ids), func(id any) bool { return text(id) <= after })
}

func text(cell any) string {
	value, _ := cell.(string)
	return value
}

func scanJSON[T any](r row) (item T, err error) {
	err = json.Unmarshal([]byte(text(r[0])), &item)
	return item, err
}

func scanEntity(r row) (graph.Entity, error) {
	entity, err := scanJSON[graph.Entity](r)
	entity.Terms, entity.State = slices.Collect(strings.FieldsSeq(text(r[1]))), text(r[2])
	return entity, err
}

func scanLink(r row) (graph.Link, error) {
	link, err := scanJSON[graph.Link](r)
	link.State = text(r[1])
	return link, err
}

func unpack(r row) (io.Reader, error) {
	packed, _ := r[0].([]byte)
	return gzip.NewReader(bytes.NewReader(packed))
}

func scanReading(r row) (reading graph.Reading, err error) {
	unpacked, err := unpack(r)
	if err == nil {
		err = json.NewDecoder(unpacked).Decode(&reading)
	}
	return reading, err
}

func skimReading(r row) (graph.Document, error) {
	unpacked, err := unpack(r)
	if err != nil {
		return graph.Document{}, err
	}
	return skim.Document(unpacked)
}
