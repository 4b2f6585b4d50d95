package derive

import (
	"fmt"
	"slices"

	"hearsay/graph"
	"hearsay/graph/internal/sets"
	"hearsay/graph/internal/words"
)

// chosen returns the distinct entities that a request names, in its order. most is 0 for no limit.
func (s *session) chosen(request Request, least, most int) ([]graph.Entity, error) {
	var entities []graph.Entity
	for _, id := range request.Entities {
		entity, err := s.entity(id)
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
func (r *reader) anchor(entity string) (graph.Name, error) {
	record, found, err := loadOne[nameRecord](r, nameKeys+entity)
	if err == nil && !found {
		err = noEntity(entity)
	}
	return record.Name, err
}

// members returns the names of an entity: its anchor, then the most used.
func (r *reader) members(entity graph.Entity) ([]graph.Name, error) {
	ids := slices.DeleteFunc(tallyOf(entity).mostUsed(len(entity.State)), func(id string) bool { return id == entity.ID })
	ids = append([]string{entity.ID}, ids...)
	profiles, err := r.loadProfiles(ids)
	var names []graph.Name
	for _, id := range ids {
		if p := profiles[id]; p != nil {
			names = append(names, p.name)
		}
	}
	return names, err
}

// oneOfEach keeps the first name with each text. Identity joins the others to it.
func oneOfEach(names []graph.Name) []graph.Name {
	seen := sets.Set{}
	return slices.DeleteFunc(slices.Clone(names), func(name graph.Name) bool {
		repeated := seen[name.Text]
		seen.Add(name.Text)
		return repeated
	})
}

func entityName(e graph.Entity) string { return e.Name }

func (s *session) draftMerge(request Request) (d graph.Decision, err error) {
	entities, err := s.chosen(request, 2, 0)
	if err != nil {
		return d, err
	}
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
	d.Summary = fmt.Sprintf("Merged %s into %s", enumerate(mapped(entities[1:], entityName)), entities[0].Name)
	return d, nil
}

func (s *session) draftNotSame(request Request) (d graph.Decision, err error) {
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
	d.Summary = fmt.Sprintf("%s and %s are not the same", entities[0].Name, entities[1].Name)
	return d, nil
}

func (s *session) draftRuling(request Request) (d graph.Decision, err error) {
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

func (s *session) draftSplit(request Request) (d graph.Decision, err error) {
	entities, err := s.chosen(request, 1, 1)
	if err != nil {
		return d, err
	}
	names, err := s.members(entities[0])
	switch {
	case err != nil:
		return d, err
	case (len(request.Names) == 0) == (len(request.Documents) == 0):
		return d, graph.Invalidf("a split takes either the names or the documents that leave")
	case len(request.Names) == 0:
		return s.splitDocuments(entities[0], names, sets.Sorted(sets.Of(request.Documents...)))
	}
	var leaving, staying []graph.Name
	for _, name := range names {
		if sameName([]string{name.Text}, request.Names) {
			leaving = append(leaving, name)
		} else {
			staying = append(staying, name)
		}
	}
	for _, text := range request.Names {
		if !sameName([]string{text}, mapped(leaving, nameText)) {
			return d, graph.Invalidf("no article has %q as its main name for %s; choose among %s, or split by documents",
				text, entities[0].Name, enumerate(mapped(oneOfEach(names), nameText)))
		}
	}
	if len(staying) == 0 {
		return d, graph.Invalidf("that would leave nothing of %s; split by documents to part namesakes", entities[0].Name)
	}
	d.Names = [][]graph.Name{leaving, oneOfEach(staying)}
	d.Summary = fmt.Sprintf("Split %s from %s", enumerate(request.Names), entities[0].Name)
	return d, nil
}

// splitDocuments makes a new name that stands, in these documents, for all that they call the entity.
func (s *session) splitDocuments(entity graph.Entity, names []graph.Name, documents []string) (d graph.Decision, err error) {
	projections, err := load[projection](s.reader, projectionKeys, documents)
	if err != nil {
		return d, err
	}
	used := sets.Set{}
	for _, id := range documents {
		share := valueOf(projections[id]).Shares[entity.ID]
		if share == nil {
			return d, graph.Invalidf("document %q does not mention %s", id, entity.Name)
		}
		used.Add(share.Names...)
	}
	if len(documents) >= entity.Documents {
		return d, graph.Invalidf("that would leave nothing of %s", entity.Name)
	}
	off, aliases := graph.Name{Scope: fmt.Sprint(splitScope, len(s.rules.log)+1)}, sets.Set{}
	for _, name := range names {
		if !used[name.ID()] {
			continue
		}
		aliases.Add(spellings(name)...)
		if off.Text == "" {
			off.Type, off.Text, off.Context = name.Type, name.Text, name.Context
		}
	}
	off.Aliases = slices.DeleteFunc(sets.Sorted(aliases), func(alias string) bool { return words.Key(alias) == words.Key(off.Text) })
	d.Names, d.Documents = [][]graph.Name{{off}, names[:1]}, documents
	d.Summary = fmt.Sprintf("Split %s in %d of its %d articles from the rest", entity.Name, len(documents), entity.Documents)
	return d, nil
}
