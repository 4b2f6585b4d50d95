package sqlite

import (
	"context"
	"os"

	"hearsay/graph"
)

// SameAs reports whether another store is this one's file, by whatever path.
func (s *Store) SameAs(_ context.Context, other graph.Store) (bool, error) {
	twin, isFile := other.(*Store)
	if !isFile {
		return false, nil
	}
	ours, err := os.Stat(s.path)
	theirs, otherErr := os.Stat(twin.path)
	return err == nil && otherErr == nil && os.SameFile(ours, theirs), nil
}
