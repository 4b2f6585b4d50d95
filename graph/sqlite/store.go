// Package sqlite keeps a graph in one SQLite file, without cgo. Several
// processes can share the file.
package sqlite

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"time"

	"hearsay/graph"
)

// Store is a graph.Store in a SQLite file.
type Store struct {
	path    string
	readers *sql.DB
	// writer has one connection, and is nil in a read-only store.
	writer *sql.DB
	// turn queues this process's updates in order of arrival, so that a long
	// ingest cannot starve a decision.
	turn chan struct{}
}

var _ graph.Store = (*Store)(nil)

// Update implements graph.Store. It waits for other writers until ctx ends.
func (s *Store) Update(ctx context.Context, change func(graph.Tx) error) error {
	if s.writer == nil {
		return fmt.Errorf("%s: %w", s.path, graph.ErrReadOnly)
	}
	select {
	case s.turn <- struct{}{}:
		defer func() { <-s.turn }()
	case <-ctx.Done():
		return ctx.Err()
	}
	return s.explain(ctx, transact(ctx, s.writer, func(t *transaction) error { return change(t) }))
}

// View implements graph.Store. In SQLite every view is a snapshot.
func (s *Store) View(ctx context.Context, read func(graph.Queries) error) error {
	return s.explain(ctx, transact(ctx, s.readers, func(t *transaction) error { return read(t) }))
}

// ViewsAreSnapshots tells a graph that a view never shows part of a commit.
func (s *Store) ViewsAreSnapshots() bool { return true }

// Snapshot implements graph.Store.
func (s *Store) Snapshot(ctx context.Context, read func(graph.Queries) error) error {
	return s.View(ctx, read)
}

// Verify implements graph.Store. It reads the whole file.
func (s *Store) Verify(ctx context.Context) error {
	var verdict string
	if err := s.readers.QueryRowContext(ctx, "PRAGMA integrity_check(1)").Scan(&verdict); err != nil {
		return s.explain(ctx, err)
	}
	if verdict != "ok" {
		return fmt.Errorf("%s: %w: %q", s.path, ErrDamaged, verdict)
	}
	return nil
}

// Close closes the file.
func (s *Store) Close() error {
	err := s.readers.Close()
	if s.writer != nil {
		err = errors.Join(err, s.writer.Close())
	}
	return err
}

// transaction prepares each statement once.
type transaction struct {
	tx         *sql.Tx
	statements map[string]*sql.Stmt
}

func transact(ctx context.Context, db *sql.DB, work func(*transaction) error) error {
	var tx *sql.Tx
	err := whileBusy(ctx, func() (err error) {
		// The statements obey ctx. If the transaction did too, database/sql would
		// roll it back behind our back, and might do so after we return.
		tx, err = db.BeginTx(context.WithoutCancel(ctx), nil)
		return err
	})
	if err != nil {
		return err
	}
	defer func() { _ = tx.Rollback() }()
	if err := work(&transaction{tx, map[string]*sql.Stmt{}}); err != nil {
		return err
	}
	return tx.Commit()
}

// whileBusy waits out other processes here and not inside SQLite, where ctx could not end the wait.
func whileBusy(ctx context.Context, attempt func() error) error {
	for ctx.Err() == nil {
		if err := attempt(); !busy(err) {
			return err
		}
		time.Sleep(2 * time.Millisecond)
	}
	return ctx.Err()
}

func (t *transaction) prepare(ctx context.Context, query string) (*sql.Stmt, error) {
	if statement := t.statements[query]; statement != nil {
		return statement, ctx.Err()
	}
	statement, err := t.tx.PrepareContext(ctx, query)
	t.statements[query] = statement
	return statement, err
}

// exec runs a short statement. It checks ctx first and runs without it, as the
// driver would start a goroutine a statement to watch it.
func (t *transaction) exec(ctx context.Context, query string, args ...any) (sql.Result, error) {
	statement, err := t.prepare(ctx, query)
	if err != nil {
		return nil, err
	}
	return statement.ExecContext(context.WithoutCancel(ctx), args...)
}

func collect[T any](ctx context.Context, t *transaction, scan func(*sql.Rows) (T, error), query string, args ...any) ([]T, error) {
	statement, err := t.prepare(ctx, query)
	if err != nil {
		return nil, err
	}
	rows, err := statement.QueryContext(ctx, args...)
	if err != nil {
		return nil, err
	}
	defer func() { _ = rows.Close() }()
	var all []T
	for rows.Next() {
		item, err := scan(rows)
		if err != nil {
			return nil, err
		}
		all = append(all, item)
	}
	return all, rows.Err()
}
