package neo4j

import (
	"cmp"
	"context"
	"slices"

	"hearsay/graph"
)

// SameAs reports whether another store is in a database with this one's id, by whatever address.
func (s *Store) SameAs(ctx context.Context, other graph.Store) (bool, error) {
	twin, isServer := other.(*Store)
	if !isServer {
		return false, nil
	}
	const askID = "CALL db.info() YIELD id RETURN id"
	ours, err := s.read(ctx, askID, nil)
	theirs, otherErr := twin.read(ctx, askID, nil)
	return slices.EqualFunc(ours, theirs, func(a, b row) bool { return text(a[0]) == text(b[0]) }), cmp.Or(err, otherErr)
}
