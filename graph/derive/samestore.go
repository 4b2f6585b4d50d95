package derive

import (
	"cmp"
	"context"

	"hearsay/graph"
)

// ErrSameStore is CopyTo's refusal to copy a store into itself, which on Neo4j would wait for its own lock.
var ErrSameStore = graph.Invalidf("a store cannot be copied into itself")

// recognising is a store that knows its own file or database under another name.
type recognising interface {
	SameAs(ctx context.Context, other graph.Store) (bool, error)
}

// checkDistinct also compares revisions, since a server that was restored from an image of another has its ids.
func (g *Graph) checkDistinct(ctx context.Context, other *Graph) error {
	store, can := g.store.(recognising)
	if !can {
		return nil
	}
	if same, err := store.SameAs(ctx, other.store); err != nil || !same {
		return err
	}
	before, beforeErr := g.Stats(ctx)
	theirs, theirErr := other.Stats(ctx)
	after, afterErr := g.Stats(ctx)
	if err := cmp.Or(beforeErr, theirErr, afterErr); err != nil || theirs.Revision < before.Revision || theirs.Revision > after.Revision {
		return err
	}
	return ErrSameStore
}
