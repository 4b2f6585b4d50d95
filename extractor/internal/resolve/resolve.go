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
	a := newArticle(text, names)
	a.shareSurnames()
	a.turnRound()
	a.joinAroundNicknames()
	a.resolveListed()
	a.gatherForms()
	a.joinStatedAliases()
	a.resolvePeople()
	a.resolveBodies()
	a.nameParties()
	a.resolveDemonyms()

	index := map[*referent]int{}
	of = make([]int, len(names))
	for i, m := range a.mentions {
		if m.referent == nil {
			of[i] = None
			continue
		}
		r := m.referent.root()
		if _, known := index[r]; !known {
			index[r] = len(entities)
			entities = append(entities, r.entity())
		}
		of[i] = index[r]
	}
	return entities, of
}
