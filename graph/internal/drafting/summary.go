package drafting

import (
	"cmp"
	"fmt"
	"strings"

	"hearsay/graph"
)

func (s *drafter) sentence(claim graph.Evidence) (string, error) {
	ends, err := s.EntitiesByID([]string{claim.Subject, claim.Object})
	return ends[claim.Subject].Name + " " + cmp.Or(claim.Phrase, claim.Predicate.Phrase()) + " " + ends[claim.Object].Name, err
}

func plural(n int, one, many string) string {
	if n == 1 {
		return "1 " + one
	}
	return fmt.Sprint(n, " ", many)
}

// enumerate writes "a, b, c and 4 more".
func enumerate(items []string) string {
	const shown = 3
	switch {
	case len(items) > shown+1:
		return fmt.Sprintf("%s and %d more", strings.Join(items[:shown], ", "), len(items)-shown)
	case len(items) > 1:
		return strings.Join(items[:len(items)-1], ", ") + " and " + items[len(items)-1]
	}
	return strings.Join(items, "")
}
