package stories

import (
	"context"
	"time"

	"hearsay/graph"
	"hearsay/graph/derive"
)

const (
	// interval is the least time between two looks for a change.
	interval = time.Second
	// rest is how many times as long as a sorting took Keep then waits, so that it cannot starve an ingest.
	rest = 5
)

// Keep sorts the stories again after each change until ctx ends, so that Find seldom has to wait.
// One article shifts the weights of all the others, so no part of a sorting outlasts a change.
func Keep(ctx context.Context, g *derive.Graph) {
	for {
		pause := interval
		if took, err := sortSettled(ctx, g); err == nil { // a question will meet the same failure, and report it
			pause = max(pause, rest*took)
		}
		select {
		case <-ctx.Done():
			return
		case <-time.After(pause):
		}
	}
}

func sortSettled(ctx context.Context, g *derive.Graph) (took time.Duration, err error) {
	if err := g.SettleIndex(ctx); err != nil {
		return 0, err
	}
	selection, err := g.Select(ctx, graph.Filter{})
	if err != nil {
		return 0, err
	}
	started := time.Now()
	sorted(selection)
	return time.Since(started), nil
}
