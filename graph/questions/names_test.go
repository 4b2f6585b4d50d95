package questions

import (
	"testing"

	"hearsay/graph"
)

func TestAStrayAcronymDoesNotHideItsWellKnownBearer(t *testing.T) {
	for articles, want := range map[int]int{2: 1, 24: 2} {
		meant := []graph.Entity{{Name: "HPA", Documents: 1}, {Name: "Harbour Police Agency", Aliases: []string{"HPA"}, Documents: articles}}
		if got := ownNameFirst(meant, []string{"HPA"}); len(got) != want {
			t.Errorf("with %d articles, got %v", articles, got)
		}
	}
}
