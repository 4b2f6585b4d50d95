package derive

import (
	"fmt"

	"hearsay/graph"
	"hearsay/graph/internal/sets"
)

// validate checks what projecting relies on.
func validate(reading graph.Reading) error {
	length := len([]rune(reading.Text))
	inside := func(start, end int) bool { return 0 <= start && start <= end && end <= length }
	known := sets.Set{}
	for _, entity := range reading.Entities {
		if !entity.Type.Valid() || entity.Name == "" || known[entity.ID] {
			return fmt.Errorf("entity %q lacks a name or a known type, or comes twice", entity.ID)
		}
		known.Add(entity.ID)
	}
	for i, mention := range reading.Mentions {
		if !inside(mention.Start, mention.End) {
			return fmt.Errorf("mention %d lies outside the text", i+1)
		}
	}
	for i, claim := range reading.Claims {
		switch {
		case !known[claim.Subject] || !known[claim.Object] || claim.Source != nil && !known[*claim.Source]:
			return fmt.Errorf("claim %d names an entity that the reading lacks", i+1)
		case !claim.Predicate.Valid() || !claim.Stance.Valid():
			return fmt.Errorf("claim %d has an unknown predicate or stance", i+1)
		case !inside(claim.Start, claim.End) || !(claim.Confidence >= 0 && claim.Confidence <= 1):
			return fmt.Errorf("claim %d lies outside the text, or its confidence outside 0 to 1", i+1)
		}
	}
	return nil
}
