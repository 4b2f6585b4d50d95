package annotation

import (
	"slices"

	"hearsay/graph"
	"hearsay/graph/internal/cases"
	"hearsay/graph/internal/sets"
	"hearsay/graph/internal/words"
)

// Successor returns the id of the name under which the document now has what was called by another, or "" if that is not clear.
func (a *Document) Successor(old graph.Name) string {
	sameText := func(name graph.Name) bool { return words.Key(name.Text) == words.Key(old.Text) }
	for _, fits := range []func(local string, name graph.Name) bool{
		func(_ string, name graph.Name) bool {
			return sameText(name) && name.Type == old.Type && sameContext(name, old)
		},
		func(_ string, name graph.Name) bool { return sameText(name) && name.Type == old.Type },
		func(local string, name graph.Name) bool {
			return sameText(name) || a.isCalled(local, []string{old.Text})
		},
		func(local string, _ graph.Name) bool { return a.isCalled(local, old.Aliases) },
	} {
		found := sets.Set{}
		for _, entity := range a.Entities {
			if name, named := a.Names[entity.ID]; named && (name.Type == graph.Event) == (old.Type == graph.Event) && fits(entity.ID, name) {
				found.Add(name.ID())
			}
		}
		if len(found) > 1 {
			break
		}
		for id := range found {
			return id
		}
	}
	return ""
}

// sameContext tells apart two events of one name, or two cases of one party.
func sameContext(a, b graph.Name) bool {
	if x, y := cases.Read(a), cases.Read(b); x != nil && y != nil {
		return cases.SameMatter(x, y)
	}
	return slices.Equal(a.Context, b.Context)
}
