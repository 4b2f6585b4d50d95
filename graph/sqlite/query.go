package sqlite

import (
	"cmp"
	"context"
	"database/sql"
	"slices"
	"strings"

	"hearsay/graph"
	"hearsay/graph/internal/lists"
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
	return collect(ctx, t, decoded[graph.Document], `SELECT data FROM documents`+where.String()+orderBy("id", query.Limit), where.args...)
}

// Entities implements graph.Queries.
func (t *transaction) Entities(ctx context.Context, query graph.EntityQuery) ([]graph.Entity, error) {
	var where clause
	place, score := "place", func(e graph.Entity) int { return e.Rank }
	if query.Speakers {
		place, score = "said_place", func(e graph.Entity) int { return e.Said }
		where.add("said_place < 0")
	}
	within(&where, "id", query.IDs)
	within(&where, "type", query.Types)
	where.after(place, query.After)
	order := place
	if query.IDs != nil {
		order = "+" + place // the sign keeps the planner from walking the index of all entities
	}
	if query.Words != nil {
		if len(query.Words) == 0 {
			return nil, nil
		}
		for _, word := range query.Words {
			where.add("instr(terms, ?)", " "+word)
		}
		rare, err := t.rareWords(ctx, query.Words, query.Limit)
		if err != nil {
			return nil, err
		}
		if len(rare) > 0 {
			var ranges []any
			for _, word := range rare {
				ranges = append(ranges, word, word+beyond)
			}
			starting := slices.Repeat([]string{"SELECT entity FROM entity_terms WHERE term >= ? AND term < ?"}, len(rare))
			where.add("number IN ("+strings.Join(starting, " INTERSECT ")+")", ranges...)
			order = "+" + place
		}
	}
	rows := where.String()
	if query.Limit > 0 {
		rows = ` WHERE number IN (SELECT number FROM entities` + rows + orderBy(order+", id", query.Limit) + `)`
	}
	entities, err := collect(ctx, t, scanEntity, `SELECT data, terms, state FROM entities`+rows, where.args...)
	slices.SortFunc(entities, func(a, b graph.Entity) int {
		return cmp.Or(cmp.Compare(score(b), score(a)), strings.Compare(a.ID, b.ID))
	})
	return entities, err
}

// rareWords picks the words whose terms are worth reading. It gives none if all are
// so common that walking the entities by rank finds matches sooner.
func (t *transaction) rareWords(ctx context.Context, words []string, limit int) (rare []string, err error) {
	const few = 300
	common := max(3000, 24*limit) // the more are wanted, the longer is the walk
	if len(words) > 1 {
		common = max(common, 20000) // two common words can be rare together, and the walk would then read every entity
	}
	for _, word := range words {
		count, err := collect(ctx, t, scalar[int], `SELECT count(*) FROM (SELECT 1 FROM entity_terms WHERE term >= ? AND term < ? LIMIT ?)`, word, word+beyond, common)
		switch {
		case err != nil:
			return nil, err
		case count[0] < few:
			return []string{word}, nil
		case count[0] < common:
			rare = append(rare, word)
		}
	}
	return rare, nil
}

func scanEntity(rows *sql.Rows) (entity graph.Entity, err error) {
	var terms string
	if err = decode(rows, &entity, &terms, &entity.State); terms != "" {
		entity.Terms = strings.Fields(terms)
	}
	return entity, err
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
