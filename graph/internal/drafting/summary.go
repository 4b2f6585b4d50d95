package drafting

import (
	"fmt"
	"strings"

	"hearsay/graph"
	"hearsay/graph/internal/english"
	"hearsay/graph/wording"
)

func (s *drafter) sentence(claim graph.Evidence) (string, error) {
	ends, err := s.EntitiesByID([]string{claim.Subject, claim.Object})
	return statement(claim, ends[claim.Subject], ends[claim.Object]), err
}

// statement words a claim without its stance, for the middle of a summary.
func statement(claim graph.Evidence, ends ...graph.Entity) string {
	claim.Stance = graph.Stated
	text := wording.OfClaim(claim, wording.NamesIn(graph.Subgraph{Entities: ends})).Statement
	if subject := wording.Name(ends[0]); strings.HasPrefix(text, english.Capital(subject)) {
		return subject + text[len(english.Capital(subject)):]
	}
	return text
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
