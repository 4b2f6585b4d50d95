package drafting

import (
	"fmt"
	"slices"

	"hearsay/graph"
	"hearsay/graph/internal/lists"
	"hearsay/graph/internal/query"
	"hearsay/graph/internal/records"
	"hearsay/graph/internal/sets"
	"hearsay/graph/internal/totals"
)

// chosen returns the distinct entities that a request names, in its order. most is 0 for no limit.
func (s *drafter) chosen(request Request, least, most int) ([]graph.Entity, error) {
	var entities []graph.Entity
	for _, id := range request.Entities {
		entity, err := s.Entity(id)
		if err != nil {
			return nil, err
		}
		if !slices.ContainsFunc(entities, func(e graph.Entity) bool { return e.ID == entity.ID }) {
			entities = append(entities, entity)
		}
	}
	switch {
	case len(entities) == 1 && least == 2 && len(request.Entities) > 1:
		return nil, graph.Invalidf("these are one entity already, %s; to take it apart, split it", entities[0].Name)
	case len(entities) < least || most > 0 && len(entities) > most:
		return nil, graph.Invalidf("%s takes %s, not %d", request.Kind, map[[2]int]string{
			{1, 1}: "one entity", {2, 2}: "two entities", {2, 0}: "two or more entities",
		}[[2]int{least, most}], len(entities))
	}
	return entities, nil
}

// anchor returns the name whose id an entity has.
func (s *drafter) anchor(entity string) (graph.Name, error) {
	record, found, err := records.Names.Get(s.store, entity)
	if err == nil && !found {
		err = query.NoEntity(entity)
	}
	return record.Name, err
}

// members returns the names of an entity: its anchor, then the most used.
func (s *drafter) members(entity graph.Entity) ([]graph.Name, error) {
	ids := slices.DeleteFunc(totals.MostUsed(totals.Uses(entity)), func(id string) bool { return id == entity.ID })
	ids = append([]string{entity.ID}, ids...)
	profiles, err := s.Profiles.Load(s.store, ids)
	var names []graph.Name
	for _, id := range ids {
		if p := profiles[id]; p != nil {
			names = append(names, p.Name)
		}
	}
	return names, err
}

// oneOfEach keeps the first name with each text. Identity joins the others to it.
func oneOfEach(names []graph.Name) []graph.Name {
	seen := sets.Set{}
	return slices.DeleteFunc(slices.Clone(names), func(name graph.Name) bool {
		if graph.IsRow(name.Scope) { // a name joins no record of a list
			return false
		}
		repeated := seen[name.Text]
		seen.Add(name.Text)
		return repeated
	})
}

func (s *drafter) merge(request Request) (d graph.Decision, err error) {
	entities, err := s.chosen(request, 2, 0)
	if err != nil {
		return d, err
	}
	articlesFirst(entities)
	for _, entity := range entities {
		if entity.Hidden {
			return d, graph.Invalidf("%s is hidden; undo that decision before merging it", entity.Name)
		}
		if (entity.Type == graph.Event) != (entities[0].Type == graph.Event) {
			return d, graph.Invalidf("an event merges only with another event")
		}
		names, err := s.members(entity)
		if err != nil {
			return d, err
		}
		d.Names = append(d.Names, oneOfEach(names))
	}
	d.Name, d.Type = entities[0].Name, entities[0].Type
	d.Summary = fmt.Sprintf("Merged %s into %s", enumerate(lists.Map(entities[1:], nameWithLists)), entities[0].Name)
	return d, nil
}

func (s *drafter) notSame(request Request) (d graph.Decision, err error) {
	entities, err := s.chosen(request, 2, 2)
	if err != nil {
		return d, err
	}
	for _, entity := range entities {
		names, err := s.members(entity)
		if err != nil {
			return d, err
		}
		d.Names = append(d.Names, oneOfEach(names))
	}
	d.Summary = fmt.Sprintf("%s and %s are not the same", nameWithLists(entities[0]), nameWithLists(entities[1]))
	return d, nil
}

func (s *drafter) override(request Request) (d graph.Decision, err error) {
	entities, err := s.chosen(request, 1, 1)
	if err != nil {
		return d, err
	}
	switch entity := entities[0]; {
	case request.Kind == graph.Hide && entity.Hidden:
		return d, graph.Invalidf("%s is hidden already; undo that decision to show it", entity.Name)
	case request.Kind == graph.Hide:
		d.Summary = "Hid " + entity.Name
	case request.Kind == graph.Rename && request.Name == "":
		return d, graph.Invalidf("give the new name")
	case request.Kind == graph.Rename:
		d.Name, d.Summary = request.Name, fmt.Sprintf("Renamed %s to %s", entity.Name, request.Name)
	case !request.Type.Valid():
		return d, graph.Invalidf("type %q is not one of %v", request.Type, graph.EntityTypes())
	default:
		d.Type, d.Summary = request.Type, fmt.Sprintf("Retyped %s from %s to %s", entity.Name, entity.Type, request.Type)
	}
	anchor, err := s.anchor(entities[0].ID)
	d.Names = [][]graph.Name{{anchor}}
	return d, err
}
