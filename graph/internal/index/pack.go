package index

import (
	"strings"

	"hearsay/graph"
)

// packed copies some entities, less their Terms and State, into three blocks of memory. The garbage
// collector then has far fewer things to follow, and an entity's id and name lie side by side.
func packed(entities []graph.Entity) []*graph.Entity {
	var size, count int
	for i := range entities {
		e := &entities[i]
		size, count = size+len(e.ID)+len(e.Name)+len(e.Kind)+len(e.Date), count+len(e.Aliases)
		for _, alias := range e.Aliases {
			size += len(alias)
		}
	}
	var text strings.Builder
	text.Grow(size)
	keep := func(word string) string {
		if word == "" {
			return ""
		}
		text.WriteString(word)
		return text.String()[text.Len()-len(word):]
	}
	copies, pointers, aliases := make([]graph.Entity, len(entities)), make([]*graph.Entity, len(entities)), make([]string, 0, count)
	for i, e := range entities {
		e.ID, e.Name, e.Kind, e.Date, e.Terms, e.State = keep(e.ID), keep(e.Name), keep(e.Kind), keep(e.Date), nil, ""
		if code := types.code(e.Type); code != 0 {
			e.Type = types[code]
		}
		if first := len(aliases); len(e.Aliases) > 0 {
			for _, alias := range e.Aliases {
				aliases = append(aliases, keep(alias))
			}
			e.Aliases = aliases[first:len(aliases):len(aliases)]
		}
		copies[i], pointers[i] = e, &copies[i]
	}
	return pointers
}
