package extractor

import (
	"hearsay/extractor/internal/resolve"
	"hearsay/extractor/model"
	"hearsay/graph"
)

var nameTypes = map[model.MentionType]graph.EntityType{
	model.Person:       graph.Person,
	model.Organization: graph.Organization,
	model.Place:        graph.Place,
	model.Adjective:    "",
}

func (a *article) resolveNames() {
	var named []*mention
	var names []resolve.Name
	for _, m := range a.mentions {
		if entityType, isName := nameTypes[m.Type]; isName {
			named, names = append(named, m), append(names, resolve.Name{Start: m.Start, End: m.End, Type: entityType})
		}
	}
	resolved, of := resolve.Names(a.text, names)
	entities := make([]*entity, len(resolved))
	for i, e := range resolved {
		entities[i] = a.newEntity(graph.ReadingEntity{Type: e.Type, Name: e.Name})
	}
	for i, m := range named {
		if of[i] != resolve.None {
			m.entity, m.certainty = entities[of[i]], 1
		}
	}
}
