package drafting

import (
	"fmt"
	"slices"

	"hearsay/graph"
	"hearsay/graph/internal/lists"
	"hearsay/graph/internal/maybe"
	"hearsay/graph/internal/records"
	"hearsay/graph/internal/sets"
	"hearsay/graph/internal/words"
)

func (s *drafter) split(request Request) (d graph.Decision, err error) {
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
		if words.SameName([]string{name.Text}, request.Names) {
			leaving = append(leaving, name)
		} else {
			staying = append(staying, name)
		}
	}
	for _, text := range request.Names {
		if !words.SameName([]string{text}, lists.Map(leaving, records.TextOfName)) {
			return d, graph.Invalidf("no article has %q as its main name for %s; choose among %s, or split by documents",
				text, entities[0].Name, enumerate(lists.Map(oneOfEach(names), records.TextOfName)))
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
func (s *drafter) splitDocuments(entity graph.Entity, names []graph.Name, documents []string) (d graph.Decision, err error) {
	projections, err := records.Projections.Load(s.store, documents)
	if err != nil {
		return d, err
	}
	used := sets.Set{}
	for _, id := range documents {
		share := maybe.Value(projections[id]).Shares[entity.ID]
		if share == nil {
			return d, graph.Invalidf("document %q does not mention %s", id, entity.Name)
		}
		used.Add(share.Names...)
	}
	if len(documents) >= entity.Documents {
		return d, graph.Invalidf("that would leave nothing of %s", entity.Name)
	}
	off, aliases := graph.Name{Scope: records.SplitScope(len(s.log.All) + 1)}, sets.Set{}
	for _, name := range names {
		if !used[name.ID()] {
			continue
		}
		aliases.Add(name.Spellings()...)
		if off.Text == "" {
			off.Type, off.Text, off.Context = name.Type, name.Text, name.Context
		}
	}
	off.Aliases = slices.DeleteFunc(sets.Sorted(aliases), func(alias string) bool { return words.Key(alias) == words.Key(off.Text) })
	d.Names, d.Documents = [][]graph.Name{{off}, names[:1]}, documents
	d.Summary = fmt.Sprintf("Split %s in %d of its %d articles from the rest", entity.Name, len(documents), entity.Documents)
	return d, nil
}
