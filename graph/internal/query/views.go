package query

import (
	"cmp"
	"slices"
	"strings"

	"hearsay/graph"
	"hearsay/graph/internal/lists"
	"hearsay/graph/internal/maybe"
	"hearsay/graph/internal/records"
	"hearsay/graph/internal/sets"
	"hearsay/graph/internal/words"
)

// NoView is the error for an unknown view.
func NoView(name string) error { return graph.NotFoundf("there is no saved view %q", name) }

// View returns a saved view, with the ids that its entities have today.
func (r *Reader) View(name string) (graph.View, error) {
	record, found, err := records.Views.Get(r.Reader, words.Trim(name))
	if err != nil {
		return graph.View{}, err
	}
	if !found {
		return graph.View{}, NoView(name)
	}
	return r.redirectView(record)
}

func (r *Reader) redirectView(record records.View) (graph.View, error) {
	saved := record.View
	names, err := records.Names.Load(r.Reader, saved.Entities)
	if err != nil {
		return saved, err
	}
	saved.Entities = []string{}
	for _, id := range record.Entities {
		now := maybe.Value(names[id]).Entity
		if name, known := record.Names[id]; known && now == "" {
			if now, err = r.successor(name); err != nil {
				return saved, err
			}
		}
		now = cmp.Or(now, id)
		if _, placed := saved.Positions[now]; !placed {
			if position, had := saved.Positions[id]; had {
				saved.Positions[now] = position
			}
		}
		if !slices.Contains(saved.Entities, now) {
			saved.Entities = append(saved.Entities, now)
		}
	}
	return saved, nil
}

// successor returns the one entity that now goes by a name that is gone from the store, or "".
func (r *Reader) successor(name graph.Name) (string, error) {
	var candidates []graph.Entity
	p, _, err := records.Projections.Get(r.Reader, name.Scope)
	switch {
	case err != nil:
	case name.Scope != "":
		candidates, err = r.Entities(sets.Sorted(p.Shares))
	default:
		candidates, err = r.search(name.Text, []graph.EntityType{name.Type}, mostCompared)
	}
	candidates = slices.DeleteFunc(candidates, func(e graph.Entity) bool { return e.Type != name.Type || !goesBy(e, name.Text) })
	if len(candidates) != 1 {
		return "", err
	}
	return candidates[0].ID, err
}

// Views lists the saved views by name.
func (r *Reader) Views() ([]graph.View, error) {
	stored, err := records.Views.First(r.Reader, 0)
	views := lists.Map(stored, func(record records.View) graph.View { return record.View })
	slices.SortFunc(views, func(a, b graph.View) int { return strings.Compare(a.Name, b.Name) })
	return views, err
}
