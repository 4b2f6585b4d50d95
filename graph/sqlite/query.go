package sqlite

import (
	"cmp"
	"context"
	"database/sql"
	"fmt"
	"slices"
	"strings"

	"hearsay/graph"
	"hearsay/graph/internal/lists"
	"hearsay/graph/internal/skim"
)

// Readings implements graph.Queries.
func (t *transaction) Readings(ctx context.Context, ids []string) ([]graph.Reading, error) {
	return collect(ctx, t, decoded[graph.Reading], `SELECT reading FROM documents WHERE id IN `+listed+` ORDER BY id`, list(ids))
}

// Documents implements graph.Queries.
func (t *transaction) Documents(ctx context.Context, query graph.DocumentQuery) ([]graph.Document, error) {
	if query.Words != nil || query.Match != nil {
		return t.searchDocuments(ctx, query)
	}
	var where clause
	within(&where, "id", query.IDs)
	if query.After != "" {
		where.add("id > ?", query.After)
	}
	scan, column := decoded[graph.Document], "data"
	if query.WithText {
		scan, column = skimmed, "reading"
	}
	return collect(ctx, t, scan, `SELECT `+column+` FROM documents`+where.String()+orderBy("id", query.Limit), where.args...)
}

func skimmed(rows *sql.Rows) (graph.Document, error) {
	reading, err := scalar[string](rows)
	if err != nil {
		return graph.Document{}, err
	}
	document, err := skim.Document(strings.NewReader(reading))
	if err != nil {
		return document, fmt.Errorf("%w: %w", ErrDamaged, err)
	}
	return document, nil
}

// mostProbed is the most entities whose every pair is looked up. Past it, reading all their links costs less.
const mostProbed = 400

// Links implements graph.Queries. It finds the rows in an index, and reads only those within the limit.
func (t *transaction) Links(ctx context.Context, query graph.LinkQuery) ([]graph.Link, error) {
	var where clause
	within(&where, "predicate", query.Predicates)
	within(&where, "status", query.Statuses)
	where.after("place", query.After)
	if query.Touching != nil {
		return t.linksTouching(ctx, query, where)
	}
	table, order := "links INDEXED BY links_by_weight", "place, id"
	switch {
	case query.IDs != nil:
		table, order = "links", "+place, id"
		within(&where, "id", query.IDs)
	case query.Among != nil:
		table = "links INDEXED BY links_by_pair"
		within(&where, "subject", query.Among)
		if len(query.Among) <= mostProbed {
			within(&where, "object", query.Among)
		} else {
			within(&where, "+object", query.Among)
		}
	}
	return t.linksAt(ctx, `SELECT rowid FROM `+table+where.String()+orderBy(order, query.Limit), where.args...)
}

func (t *transaction) linksTouching(ctx context.Context, query graph.LinkQuery, rest clause) ([]graph.Link, error) {
	side := func(end string) string {
		return `SELECT rowid AS number, place, id FROM links INDEXED BY links_by_` + end +
			(&clause{conditions: append([]string{end + " = entity.value"}, rest.conditions...)}).String()
	}
	// Both sides are in order already, so SQLite merges them and stops at the limit.
	strongest := `SELECT number FROM (` + side("subject") + ` UNION ` + side("object") + orderBy("2, 3", query.Limit) + `)`
	return t.linksAt(ctx, `SELECT found.rowid FROM json_each(?) AS entity CROSS JOIN links AS found WHERE found.rowid IN (`+strongest+`)`,
		slices.Concat([]any{list(query.Touching)}, rest.args, rest.args)...)
}

// linksAt sorts the links itself, as SQLite would copy each whole row through its sorter.
func (t *transaction) linksAt(ctx context.Context, rowsQuery string, args ...any) ([]graph.Link, error) {
	links, err := collect(ctx, t, func(rows *sql.Rows) (link graph.Link, err error) {
		err = decode(rows, &link, &link.State)
		return link, err
	}, `SELECT data, state FROM links WHERE rowid IN (`+rowsQuery+`)`, args...)
	slices.SortFunc(links, func(a, b graph.Link) int { return cmp.Or(cmp.Compare(b.Weight, a.Weight), strings.Compare(a.ID, b.ID)) })
	return links, err
}

// mostSought is the most ids that are looked for in a claim's text. Past it, decoding the claim costs less.
const mostSought = 8

// Evidence implements graph.Queries.
func (t *transaction) Evidence(ctx context.Context, query graph.EvidenceQuery) ([]graph.Evidence, error) {
	if query.Links != nil {
		prefixes := make([]string, len(query.Links))
		for i, link := range query.Links {
			prefixes[i] = link + "-"
		}
		return withPrefixes(ctx, t, decoded[graph.Evidence], "data", "claims", "claims.id", prefixes, query.After, query.Limit)
	}
	var where clause
	within(&where, "id", query.IDs)
	within(&where, "document", query.Documents)
	within(&where, "source", query.Sources)
	id := "id"
	if len(where.conditions) > 0 {
		id = "+id"
	}
	where.add(id+" > ?", query.After)
	if query.Limit > 0 {
		return collect(ctx, t, decoded[graph.Evidence], `SELECT data FROM claims`+where.String()+orderBy(id, query.Limit), where.args...)
	}
	if n := len(query.Naming); n > 0 && n <= mostSought && query.Documents != nil {
		where.add("(instr(data, ?)"+strings.Repeat(" OR instr(data, ?)", n-1)+")", lists.Map(query.Naming, func(id string) any { return id })...)
	}
	// SQLite would copy each whole row through its sorter, and a growing list each claim several times.
	found, err := collect(ctx, t, func(rows *sql.Rows) (*graph.Evidence, error) {
		claim := &graph.Evidence{}
		return claim, decode(rows, claim)
	}, `SELECT data FROM claims`+where.String(), where.args...)
	slices.SortFunc(found, func(a, b *graph.Evidence) int { return strings.Compare(a.ID, b.ID) })
	claims := slices.Grow([]graph.Evidence(nil), len(found))
	for _, claim := range found {
		claims = append(claims, *claim)
	}
	return claims, err
}

// Records implements graph.Queries.
func (t *transaction) Records(ctx context.Context, query graph.RecordQuery) ([]graph.Record, error) {
	scan := func(rows *sql.Rows) (record graph.Record, err error) {
		err = rows.Scan(&record.Key, &record.Value)
		return record, err
	}
	switch {
	case query.Keys != nil:
		return collect(ctx, t, scan, `SELECT key, value FROM records WHERE key IN `+listed+` ORDER BY key`, list(query.Keys))
	case query.Prefixes == nil:
		query.Prefixes = []string{""}
	}
	return withPrefixes(ctx, t, scan, "records.key, records.value", "records", "records.key", query.Prefixes, query.After, query.Limit)
}

// withPrefixes selects the rows whose key starts with one of the prefixes, in order of key.
func withPrefixes[T any](ctx context.Context, t *transaction, scan func(*sql.Rows) (T, error),
	columns, table, key string, prefixes []string, after string, limit int,
) ([]T, error) {
	if len(prefixes) == 1 {
		start := prefixes[0]
		if after >= start {
			start = after + "\x01"
		}
		return collect(ctx, t, scan, `SELECT `+columns+` FROM `+table+` WHERE `+key+` >= ? AND `+key+` < ?`+orderBy(key, limit), start, prefixes[0]+beyond)
	}
	return collect(ctx, t, scan, `SELECT `+columns+` FROM json_each(?) AS prefix CROSS JOIN `+table+
		` WHERE `+key+` >= prefix.value AND `+key+` < prefix.value || ? AND +`+key+` > ?`+orderBy(key, limit), list(prefixes), beyond, after)
}
