package neo4j

import (
	"slices"

	"hearsay/graph"
)

// attributesOf writes an entity's attributes as "name=value", since a property cannot be a map, and the analyst's column names must not take the place of ours.
func attributesOf(entity graph.Entity) []string {
	all := []string{}
	for name, values := range entity.Attributes() {
		for _, value := range values {
			all = append(all, name+"="+value)
		}
	}
	slices.Sort(all)
	return all
}
