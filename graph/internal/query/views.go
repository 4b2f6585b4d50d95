package query

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"hearsay/graph"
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
	found, err := r.resolve(slices.Concat(saved.Entities, saved.Filter.Sources))
	if err != nil {
		return saved, err
	}
	today := map[string]string{}
	for id, entity := range found {
		today[id] = entity.ID
	}
	for _, id := range saved.Entities {
		name, known := record.Names[id]
		if known && today[id] == "" {
			if today[id], err = r.successor(name); err != nil {
				return saved, err
			}
		}
		if today[id] == "" || found[id].Hidden {
			saved.Missing = append(saved.Missing, cmp.Or(found[id].Name, name.Text, id))
		}
	}
	maps.DeleteFunc(today, func(id, now string) bool { return now == "" || now == id })
	saved.Filter.Documents, err = r.currentDocuments(saved.Filter.Documents)
	return redirected(saved, today), err
}

// redirected puts new ids in place of a view's old ones. Of two entities that have become one, the survivor keeps its place.
func redirected(view graph.View, redirects map[string]string) graph.View {
	if len(redirects) == 0 {
		return view
	}
	for _, id := range view.Entities {
		position, had := view.Positions[id]
		if _, placed := view.Positions[cmp.Or(redirects[id], id)]; had && !placed {
			view.Positions[redirects[id]] = position
		}
	}
	view.Entities, view.Filter.Sources, view.Redirects = replaced(view.Entities, redirects), replaced(view.Filter.Sources, redirects), redirects
	for i, camp := range view.Camps {
		view.Camps[i].Entities = replaced(camp.Entities, redirects)
	}
	return view
}

func replaced(ids []string, redirects map[string]string) []string {
	distinct, seen := ids[:0:0], sets.Set{}
	for _, id := range ids {
		if id = cmp.Or(redirects[id], id); !seen[id] {
			distinct, seen[id] = append(distinct, id), true
		}
	}
	return distinct
}

// currentDocuments puts its latest version in place of each of some documents that has left the graph.
func (r *Reader) currentDocuments(ids []string) ([]string, error) {
	today := map[string]string{}
	err := r.follow(ids, func(current map[string]string) error {
		present, err := records.Projections.Load(r.Reader, slices.Collect(maps.Values(current)))
		for id, now := range current {
			if present[now] != nil {
				today[id] = now
				delete(current, id)
			}
		}
		return err
	})
	return replaced(ids, today), err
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
	views := make([]graph.View, len(stored))
	for i, record := range stored {
		if views[i], err = r.redirectView(record); err != nil {
			return nil, err
		}
	}
	slices.SortFunc(views, func(a, b graph.View) int { return strings.Compare(a.Name, b.Name) })
	return views, err
}
