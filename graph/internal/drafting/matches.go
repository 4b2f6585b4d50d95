package drafting

import (
	"slices"
	"strings"

	"hearsay/graph"
)

// articlesFirst lets an entity of the articles survive its merge with a record, so that it keeps its name and id when the list goes.
func articlesFirst(entities []graph.Entity) {
	if i := slices.IndexFunc(entities, func(e graph.Entity) bool { return !e.ListOnly }); i > 0 {
		entities[0], entities[i] = entities[i], entities[0]
	}
}

// nameWithLists tells a record from its namesake in a summary: "Ana Ruiz (on suspects)".
func nameWithLists(e graph.Entity) string {
	if on, _ := e.Lists(); e.ListOnly {
		return e.Name + " (on " + strings.Join(on, ", ") + ")"
	}
	return e.Name
}
