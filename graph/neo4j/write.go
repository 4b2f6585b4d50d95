package neo4j

import (
	"context"
	"fmt"
	"maps"
	"slices"

	"hearsay/graph"
)

// These bound the rows in one statement.
const (
	readingBatch = 100
	rowBatch     = 2000
)

// writer is a graph.Tx.
type writer struct {
	queries
	// deleted is set once there may be nodes for finish to sweep away.
	deleted bool
}

// Write implements graph.Tx.
func (w *writer) Write(ctx context.Context, change graph.Change) error {
	var e encoder
	steps := []struct {
		statement string
		batch     int
		rows      []any
	}{
		{"put-entities", rowBatch, rowsOf(change.Entities, e.entity)},
		{"put-readings", readingBatch, rowsOf(change.Readings, e.reading)},
		{"put-links", rowBatch, rowsOf(change.Links, e.link)},
		{"put-claims", rowBatch, rowsOf(change.Evidence, e.claim)},
		{"put-records", rowBatch, rowsOf(change.Records, func(r graph.Record) row { return row{r.Key, r.Value} })},
		{"delete-records", rowBatch, seeks(change.DeleteRecords)},
		{"delete-claims", rowBatch, seeks(change.DeleteEvidence)},
		{"delete-links", rowBatch, seeks(change.DeleteLinks)},
		{"delete-readings", rowBatch, seeks(change.DeleteReadings)},
		{"delete-entities", rowBatch, seeks(change.DeleteEntities)},
	}
	if e.err != nil {
		return e.err
	}
	w.deleted = w.deleted || len(change.DeleteRecords)+len(change.DeleteEvidence)+len(change.DeleteLinks)+len(change.DeleteEntities) > 0
	in := fields{"types": seeks(graph.EntityTypes()), "keys": entityKeys}
	for _, step := range steps {
		for rows := range slices.Chunk(step.rows, step.batch) {
			in["rows"] = rows
			counts, err := w.run(ctx, statement(step.statement), in)
			if err != nil {
				return err
			}
			if len(counts) > 0 && counts[0][0] != int64(len(rows)) {
				return fmt.Errorf("%w: an entity at the end of a link is missing; run \"hearsay check --rebuild\"", ErrDamaged)
			}
		}
	}
	return nil
}

// finish is the last thing before a commit.
func (w *writer) finish(ctx context.Context) (err error) {
	if w.deleted {
		_, err = w.run(ctx, statement("sweep"), nil)
	}
	return err
}

// entityKeys are the properties of an entity that are not the analyst's own.
var entityKeys = slices.Sorted(maps.Keys(new(encoder).entity(graph.Entity{})))

func rowsOf[T, R any](items []T, convert func(T) R) []any {
	rows := make([]any, len(items))
	for i, item := range items {
		rows[i] = convert(item)
	}
	return rows
}
