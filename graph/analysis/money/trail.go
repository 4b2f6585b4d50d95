package money

import (
	"cmp"
	"context"

	"hearsay/graph"
	"hearsay/graph/analysis"
	"hearsay/graph/derive"
	"hearsay/graph/internal/sets"
	"hearsay/graph/wording"
)

// longestTrail is the number of sums past which a trail takes no further step.
const longestTrail = 2000

// TrailQuery asks where an entity's money went, or where it came from.
type TrailQuery struct {
	// Start is an entity's id.
	Start string
	// Inward follows the money back to where it came from.
	Inward bool
	// Depth is the most steps, 4 by default.
	Depth int
	// Kinds are payments and losses by default. Stakes give a chain of ownership.
	Kinds  []Kind
	Filter graph.Filter
}

// Trail follows money from payer to payee. As in an outline, each sum comes straight after the one that leads to it.
// It goes on from each entity once, by its largest sum at its nearest, and never from a country, an unnamed
// group or a sum that is only denied. complete is false if it stopped short of its depth.
func Trail(ctx context.Context, g *derive.Graph, query TrailQuery) (trail []Sum, complete bool, err error) {
	start, err := g.Entity(ctx, query.Start)
	if err != nil {
		return nil, false, err
	}
	if len(query.Kinds) == 0 {
		query.Kinds = []Kind{Payment, Loss}
	}
	filter, some := analysis.Only(query.Filter, ofKinds(query.Kinds))
	reachedBy, onward, count := map[string]string{start.ID: ""}, map[string][]Sum{}, 0
	frontier := sets.Of(start.ID)
	for step := 1; some && step <= cmp.Or(query.Depth, 4) && len(frontier) > 0; step++ {
		if count >= longestTrail {
			return outline([]Sum{}, onward, ""), false, nil
		}
		sub, err := g.Adjacent(ctx, sets.Sorted(frontier), filter, 0)
		if err == nil {
			sub, err = g.WithEvidence(ctx, sub, filter)
		}
		if err != nil {
			return nil, false, err
		}
		names, next := wording.NamesIn(sub), sets.Set{}
		for _, sum := range passing(Sums(sub), filter) {
			near, far := sum.From, names(sum.To)
			if query.Inward {
				near, far = sum.To, names(sum.From)
			}
			if !frontier[near] {
				continue
			}
			sum.Step, sum.After = step, reachedBy[near]
			onward[sum.After], count = append(onward[sum.After], sum), count+1
			if _, reached := reachedBy[far.ID]; !reached && far.Type.Named() && far.Kind != graph.CountryKind && sum.Status != graph.StatusDenied {
				reachedBy[far.ID], next[far.ID] = sum.ID, true
			}
		}
		frontier = next
	}
	return outline([]Sum{}, onward, ""), true, nil
}

func outline(trail []Sum, onward map[string][]Sum, after string) []Sum {
	for _, sum := range onward[after] {
		trail = outline(append(trail, sum), onward, sum.ID)
	}
	return trail
}
