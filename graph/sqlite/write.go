package sqlite

import (
	"context"
	"database/sql"
	"encoding/json"
	"slices"
	"strings"

	"hearsay/graph"
)

// Write implements graph.Tx.
func (t *transaction) Write(ctx context.Context, change graph.Change) error {
	w := &writer{ctx: ctx, transaction: t}
	w.readings(change.Readings, change.DeleteReadings)
	w.entities(change.Entities, change.DeleteEntities)
	for _, l := range change.Links {
		w.run(`INSERT INTO links VALUES (?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT (id) DO UPDATE
			SET status = excluded.status, place = excluded.place, data = excluded.data, state = excluded.state`,
			l.ID, l.Subject, string(l.Predicate), l.Object, string(l.Status), -l.Weight, w.encode(l), l.State)
	}
	for _, e := range change.Evidence {
		w.run(`INSERT OR REPLACE INTO claims VALUES (?, ?, ?, ?)`, e.ID, e.Document, e.Source, w.encode(e))
	}
	// In order of key, neighbouring writes find their page in the cache.
	for _, r := range slices.SortedFunc(slices.Values(change.Records), func(a, b graph.Record) int { return strings.Compare(a.Key, b.Key) }) {
		w.run(`INSERT OR REPLACE INTO records VALUES (?, ?)`, r.Key, r.Value)
	}
	w.runOver(change.DeleteLinks, `DELETE FROM links WHERE id IN `+listed)
	w.runOver(change.DeleteEvidence, `DELETE FROM claims WHERE id IN `+listed)
	w.runOver(change.DeleteRecords, `DELETE FROM records WHERE key IN `+listed)
	return w.err
}

// writer keeps the first error, and does nothing after it.
type writer struct {
	*transaction
	ctx context.Context
	err error
}

// run returns the number of the row that it inserted, if it did.
func (w *writer) run(query string, args ...any) (number int64) {
	var result sql.Result
	if w.err == nil {
		result, w.err = w.exec(w.ctx, query, args...)
	}
	if w.err == nil {
		number, w.err = result.LastInsertId()
	}
	return number
}

func (w *writer) runOver(ids []string, query string) {
	if len(ids) > 0 {
		w.run(query, list(ids))
	}
}

func (w *writer) encode(value any) string {
	data, err := json.Marshal(value)
	if w.err == nil {
		w.err = err
	}
	return string(data)
}

func (w *writer) readings(readings []graph.Reading, deleted []string) {
	gone := slices.Clone(deleted)
	for _, reading := range readings {
		gone = append(gone, reading.ID)
	}
	w.runOver(gone, `DELETE FROM document_words WHERE rowid IN (SELECT number FROM documents WHERE id IN `+listed+`)`)
	w.runOver(gone, `DELETE FROM documents WHERE id IN `+listed)
	for _, reading := range readings {
		document := reading.Document
		document.Text = ""
		number := w.run(`INSERT INTO documents (id, data, reading) VALUES (?, ?, ?)`, reading.ID, w.encode(document), w.encode(reading))
		w.run(`INSERT INTO document_words (rowid, title, text) VALUES (?, ?, ?)`, number, indexed(reading.Title), indexed(reading.Text))
	}
}

type indexedEntity struct {
	id, terms string
	number    int64
}

func (w *writer) entities(entities []graph.Entity, deleted []string) {
	ids := slices.Clone(deleted)
	for _, entity := range entities {
		ids = append(ids, entity.ID)
	}
	if len(ids) == 0 || w.err != nil {
		return
	}
	var rows []indexedEntity
	rows, w.err = collect(w.ctx, w.transaction, func(rows *sql.Rows) (e indexedEntity, err error) {
		err = rows.Scan(&e.id, &e.terms, &e.number)
		return e, err
	}, `SELECT id, terms, number FROM entities WHERE id IN `+listed, list(ids))
	stored := make(map[string]indexedEntity, len(rows))
	for _, row := range rows {
		stored[row.id] = row
	}
	for _, e := range entities {
		old, exists := stored[e.ID]
		terms := strings.Join(append([]string{""}, e.Terms...), " ")
		number := w.run(`INSERT INTO entities (id, type, place, said_place, terms, data, state) VALUES (?, ?, ?, ?, ?, ?, ?)
			ON CONFLICT (id) DO UPDATE SET type = excluded.type, place = excluded.place, said_place = excluded.said_place,
			terms = excluded.terms, data = excluded.data, state = excluded.state`,
			e.ID, string(e.Type), -e.Rank, -e.Said, terms, w.encode(e), e.State)
		if exists {
			number = old.number
		}
		if terms != old.terms {
			w.reindex(number, strings.Fields(old.terms), e.Terms)
		}
	}
	for _, id := range deleted {
		w.reindex(stored[id].number, strings.Fields(stored[id].terms), nil)
	}
	w.runOver(deleted, `DELETE FROM entities WHERE id IN `+listed)
}

func (w *writer) reindex(entity int64, before, after []string) {
	for _, term := range before {
		if !slices.Contains(after, term) {
			w.run(`DELETE FROM entity_terms WHERE term = ? AND entity = ?`, term, entity)
		}
	}
	for _, term := range after {
		if !slices.Contains(before, term) {
			w.run(`INSERT OR IGNORE INTO entity_terms VALUES (?, ?)`, term, entity)
		}
	}
}
