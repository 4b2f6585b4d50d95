package neo4j

import (
	"context"
	"time"

	bolt "github.com/neo4j/neo4j-go-driver/v5/neo4j"

	"hearsay/graph"
)

// Hurry shortens every wait.
func (s *Store) Hurry(wait time.Duration) {
	s.readPatience, s.writePatience, s.queryTime = wait, wait, wait
}

// HurryQuestions shortens the wait of a read that has a deadline.
func (s *Store) HurryQuestions(wait time.Duration) { s.readPatience = wait }

// CheckPlan judges a query by its plan alone.
func (s *Store) CheckPlan(ctx context.Context, cypher string) error {
	session := s.session(ctx, bolt.AccessModeRead)
	defer func() { _ = session.Close(ctx) }()
	tx, err := session.BeginTransaction(ctx)
	if err != nil {
		return err
	}
	return checkPlan(ctx, tx, cypher)
}

// UnlockedSnapshot is the Snapshot of a user who may not write.
func (s *Store) UnlockedSnapshot(ctx context.Context, read func(graph.Queries) error) error {
	return s.unlockedSnapshot(ctx, read)
}

// Cost runs work in a transaction that it rolls back, and returns the database hits that the server counted.
func (s *Store) Cost(ctx context.Context, work func(graph.Tx) error) (hits int64, err error) {
	session := s.session(ctx, bolt.AccessModeWrite)
	defer func() { _ = session.Close(ctx) }()
	tx, err := session.BeginTransaction(ctx)
	if err != nil {
		return 0, err
	}
	w := &writer{queries: queries{func(ctx context.Context, cypher string, in fields) ([]row, error) {
		result, err := tx.Run(ctx, "PROFILE "+keepPlan+cypher, fields{"in": in})
		if err != nil {
			return nil, err
		}
		rows, _ := collect(ctx, result) // Consume gives the error again
		summary, err := result.Consume(ctx)
		if err == nil {
			hits += hitsOf(summary.Profile())
		}
		return rows, err
	}}}
	if err = work(w); err == nil {
		err = w.finish(ctx)
	}
	return hits, err
}

func hitsOf(plan bolt.ProfiledPlan) int64 {
	hits := plan.DbHits()
	for _, child := range plan.Children() {
		hits += hitsOf(child)
	}
	return hits
}
