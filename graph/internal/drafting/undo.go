package drafting

import (
	"fmt"

	"hearsay/graph"
	"hearsay/graph/internal/decisions"
)

// Undo drafts the undoing of a decision, or for 0 of an author's latest in force.
func Undo(log *decisions.Log, target int, author string) (graph.Decision, error) {
	all := log.All
	for i := len(all); target == 0 && i > 0; i-- {
		if d := all[i-1]; !d.Undone && d.Kind != graph.Undo && d.Author == author {
			target = i
		}
	}
	switch {
	case target == 0:
		return graph.Decision{}, graph.NotFoundf("there is no decision to undo")
	case target < 0 || target > len(all):
		return graph.Decision{}, graph.NotFoundf("there is no decision %d", target)
	case all[target-1].Undone:
		return graph.Decision{}, graph.Invalidf("decision %d is undone already", target)
	}
	root, verbs := all[target-1], [2]string{"Undid", "Redid"}
	for root.Kind == graph.Undo {
		root, verbs = all[root.Undoes-1], [2]string{verbs[1], verbs[0]}
	}
	return graph.Decision{Kind: graph.Undo, Undoes: target, Summary: fmt.Sprintf("%s decision %d: %s", verbs[0], root.ID, root.Summary)}, nil
}
