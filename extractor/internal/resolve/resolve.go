// Package resolve decides which names in one article are one entity.
package resolve

import "hearsay/graph"

// Name is a name that the network found. Offsets count code points.
type Name struct {
	Start, End int
	// Type is Person, Organization or Place, and empty for an adjective of a
	// nationality, party or faith.
	Type graph.EntityType
}

// Entity is one thing that an article names.
type Entity struct {
	Type graph.EntityType
	Name string
}

// None is the entity of a name that stands for nothing, such as "Muslim".
const None = -1

// Names gives an article's entities, and for each name, in text order, the index of its entity or None.
func Names(text []rune, names []Name) (entities []Entity, of []int) {
	index := map[Entity]int{}
	for _, name := range names {
		entity := Entity{name.Type, string(text[name.Start:name.End])}
		if name.Type == "" {
			of = append(of, None)
			continue
		}
		if _, known := index[entity]; !known {
			index[entity] = len(entities)
			entities = append(entities, entity)
		}
		of = append(of, index[entity])
	}
	return entities, of
}
