package table

import (
	"slices"
	"strings"

	"hearsay/graph"
	"hearsay/graph/export/internal/selection"
)

// Entity is an entity with its part in a selection.
type Entity struct {
	graph.Entity
	// SourceOnly is set on one that is there only because a claim credits it.
	SourceOnly bool   `json:"sourceOnly,omitempty"`
	Camp       string `json:"camp,omitempty"`
}

// EntitiesOf lists a selection's entities.
func EntitiesOf(s *selection.Selection) selection.Each[*Entity] {
	return func(visit func(*Entity) error) error {
		return s.Entities(func(e graph.Entity) error { return visit(&Entity{e, s.SourceOnly(e), s.CampOf(e.ID).Name}) })
	}
}

// AttributeList has each as "name=value", in order. A possible match gives none.
func (e *Entity) AttributeList() (all []string) {
	for name, values := range e.Attributes() {
		for _, value := range values {
			all = append(all, name+"="+value)
		}
	}
	slices.Sort(all)
	return all
}

// Entities are the columns of an entity.
var Entities = []Column[Entity]{
	{"name", func(e *Entity) any { return e.Name }},
	{"type", func(e *Entity) any { return string(e.Type) }},
	{"kind", func(e *Entity) any { return e.Kind }},
	{"aliases", func(e *Entity) any { return strings.Join(e.Aliases, "; ") }},
	{"date", func(e *Entity) any { return e.Date }},
	{"articles", func(e *Entity) any { return e.Documents }},
	{"mentions", func(e *Entity) any { return e.Mentions }},
	{"links", func(e *Entity) any { return e.Links }},
	{"said", func(e *Entity) any { return e.Said }},
	{"rank", func(e *Entity) any { return e.Rank }},
	{"entityId", func(e *Entity) any { return e.ID }},
	{"sourceOnly", func(e *Entity) any { return e.SourceOnly }},
	{"camp", func(e *Entity) any { return e.Camp }},
	{"lists", func(e *Entity) any { sure, _ := e.Lists(); return strings.Join(sure, "; ") }},
	{"possibleLists", func(e *Entity) any { _, possible := e.Lists(); return strings.Join(possible, "; ") }},
	{"attributes", func(e *Entity) any { return strings.Join(e.AttributeList(), "\n") }},
}
