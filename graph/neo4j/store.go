// Package neo4j keeps a graph in a Neo4j database, 5.26 or later, which many
// processes can share with each other and with an analyst's own data.
//
// It writes two things in each transaction. Labels that start with "Hearsay" and
// properties that start with "hearsay" are the store: they are all that it reads.
// The rest, which docs/cypher.md describes, is a picture of the store for analysts.
package neo4j

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"strings"
	"time"

	bolt "github.com/neo4j/neo4j-go-driver/v5/neo4j"

	"hearsay/graph"
)

// Store is a graph.Store in a Neo4j database.
type Store struct {
	driver  bolt.DriverWithContext
	options Options
	// bookmarks make a cluster's readers wait for this process's writes.
	bookmarks bolt.BookmarkManager
	// turn queues this process's updates in order of arrival, so that a long
	// ingest cannot starve a decision.
	turn chan struct{}
	// The patiences are how long to wait for a server that has gone away.
	readPatience, writePatience time.Duration
	// waiting, if not nil, is told of a long wait. It is a pointer so that a Store stays comparable, as released.
	waiting *func(notice string)
	// queryTime limits an analyst's query.
	queryTime time.Duration
}

var _ graph.Store = (*Store)(nil)

// String names the store, without its credentials.
func (s *Store) String() string { return Redact(s.options.URL) }

// OnWait has tell called, from any goroutine, when the server has been away for some seconds and the store
// waits on. Call it before the store is used.
func (s *Store) OnWait(tell func(notice string)) { s.waiting = &tell }

// errAbandoned rolls a transaction back. The driver would take some of the
// caller's own errors, such as io.EOF, for a broken connection.
var errAbandoned = errors.New("the change failed")

// Update implements graph.Store. It waits for other writers until ctx ends, and
// up to a quarter of an hour for a server that restarts.
func (s *Store) Update(ctx context.Context, change func(graph.Tx) error) error {
	if s.options.ReadOnly {
		return fmt.Errorf("%s: %w", s, graph.ErrReadOnly)
	}
	select {
	case s.turn <- struct{}{}:
		defer func() { <-s.turn }()
	case <-ctx.Done():
		return ctx.Err()
	}
	// The token is stored with the change. If the connection breaks before the
	// server confirms the commit, the next attempt learns from it what happened.
	token := rand.Text()
	var refusal error
	attempt := func(tx bolt.ManagedTransaction) (any, error) {
		t := &transaction{store: s, tx: tx}
		committed, err := t.lock(ctx, token)
		if err == nil && !committed {
			w := &writer{queries: queries{t.run}}
			if err = change(w); err == nil {
				err = w.finish(ctx)
			}
		}
		if t.failure != nil || err == nil {
			return nil, t.failure
		}
		refusal = err
		return nil, errAbandoned
	}
	err := s.persist(ctx, s.writePatience, func() error {
		session := s.session(ctx, bolt.AccessModeWrite)
		defer func() { _ = session.Close(ctx) }()
		_, err := session.ExecuteWrite(ctx, attempt)
		return err
	})
	if refusal != nil {
		return refusal
	}
	return s.explain(ctx, err)
}

// View implements graph.Store. Each query is a transaction of its own.
func (s *Store) View(_ context.Context, read func(graph.Queries) error) error {
	return read(queries{s.read})
}

// Snapshot implements graph.Store. Neo4j has no snapshots, so it holds the write
// lock. Where it may not write, it reports afterwards if the store changed.
func (s *Store) Snapshot(ctx context.Context, read func(graph.Queries) error) error {
	var session bolt.SessionWithContext
	var t *transaction
	var refusal error
	err := s.persist(ctx, s.readPatience, func() error {
		session = s.session(ctx, bolt.AccessModeWrite)
		tx, err := session.BeginTransaction(ctx, bolt.WithTxTimeout(0))
		if err == nil {
			t = &transaction{store: s, tx: tx}
			_, refusal = t.lock(ctx, "")
			err = t.failure
		}
		if err != nil {
			_ = session.Close(ctx)
		}
		return err
	})
	if err = s.explain(ctx, err); errors.Is(err, graph.ErrReadOnly) {
		return s.unlockedSnapshot(ctx, read)
	}
	if err != nil {
		return err
	}
	defer func() { _ = session.Close(ctx) }() // rolls back
	if refusal != nil {
		return refusal
	}
	return read(queries{t.run})
}

func (s *Store) unlockedSnapshot(ctx context.Context, read func(graph.Queries) error) error {
	before, err := s.read(ctx, statement("read-commit"), nil)
	if err == nil {
		err = s.View(ctx, read)
	}
	if err != nil {
		return err
	}
	after, err := s.read(ctx, statement("read-commit"), nil)
	if err == nil && before[0][0] != after[0][0] {
		return fmt.Errorf("%s: the store changed while it was being read; try again, or connect as a user who may write", s)
	}
	return err
}

// Verify implements graph.Store. It checks the indexes, and that analysts see a relationship for each link.
func (s *Store) Verify(ctx context.Context) error {
	names, err := s.unready(ctx)
	if err != nil {
		return err
	}
	if len(names) > 0 {
		return fmt.Errorf("%s: %w: these indexes are not online: %s; drop any that failed, and the next ingest makes them",
			s, ErrDamaged, strings.Join(names, ", "))
	}
	return s.Snapshot(ctx, func(q graph.Queries) error {
		rows, err := q.(queries).run(ctx, statement("count-lost-links"), nil)
		if err == nil && rows[0][0] != int64(0) {
			return fmt.Errorf("%s: %w: links that have lost their relationship: %v; run \"hearsay check --rebuild\"", s, ErrDamaged, rows[0][0])
		}
		return err
	})
}

// Close closes the connections.
func (s *Store) Close() error {
	ctx, cancel := context.WithTimeout(context.Background(), time.Second)
	defer cancel()
	return s.driver.Close(ctx)
}
