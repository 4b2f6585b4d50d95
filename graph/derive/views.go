package derive

import (
	"cmp"
	"context"
	"encoding/json"
	"slices"
	"strings"
	"time"

	"hearsay/graph"
	"hearsay/graph/internal/sets"
)

// viewRecord is a saved view with the names behind its ids, which a re-read may retire.
type viewRecord struct {
	graph.View
	Names map[string]graph.Name `json:"names,omitempty"`
}

func viewKey(name string) string { return viewKeys + graph.Digest(strings.TrimSpace(validText(name))) }

func noView(name string) error { return graph.NotFoundf("there is no saved view %q", name) }

// SaveView saves a view, in place of any with its name.
func (g *Graph) SaveView(ctx context.Context, saved graph.View) (graph.View, error) {
	saved.Name, saved.Saved = strings.TrimSpace(validText(saved.Name)), time.Now().UTC().Truncate(time.Second)
	saved.Entities = append([]string{}, saved.Entities...)
	if saved.Name == "" {
		return graph.View{}, graph.Invalidf("a view needs a name")
	}
	if err := saved.Filter.Validate(); err != nil {
		return graph.View{}, err
	}
	if _, err := json.Marshal(saved); err != nil {
		return graph.View{}, graph.Invalidf("the view cannot be saved: %v", err)
	}
	return saved, perform(ctx, g, func(s *session) error {
		records, err := load[nameRecord](s.reader, nameKeys, saved.Entities)
		record := viewRecord{saved, map[string]graph.Name{}}
		for id, found := range records {
			record.Names[id] = found.Name
		}
		s.putText(viewKey(saved.Name), validText(encode(record)))
		return err
	})
}

// View returns a saved view, with the ids that its entities have today.
func (g *Graph) View(ctx context.Context, name string) (graph.View, error) {
	return view(ctx, g, func(r *reader) (graph.View, error) {
		record, found, err := loadOne[viewRecord](r, viewKey(name))
		if err != nil {
			return graph.View{}, err
		}
		if !found {
			return graph.View{}, noView(name)
		}
		return r.redirectView(record)
	})
}

func (r *reader) redirectView(record viewRecord) (graph.View, error) {
	saved := record.View
	names, err := load[nameRecord](r, nameKeys, saved.Entities)
	if err != nil {
		return saved, err
	}
	saved.Entities = []string{}
	for _, id := range record.Entities {
		now := valueOf(names[id]).Entity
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
func (r *reader) successor(name graph.Name) (string, error) {
	var candidates []graph.Entity
	p, _, err := loadOne[projection](r, projectionKeys+name.Scope)
	switch {
	case err != nil:
	case name.Scope != "":
		candidates, err = r.inOrder(sets.Sorted(p.Shares))
	default:
		candidates, err = r.search(name.Text, []graph.EntityType{name.Type}, weighed)
	}
	candidates = slices.DeleteFunc(candidates, func(e graph.Entity) bool { return e.Type != name.Type || !goesBy(e, name.Text) })
	if len(candidates) != 1 {
		return "", err
	}
	return candidates[0].ID, err
}

// Views lists the saved views by name.
func (g *Graph) Views(ctx context.Context) ([]graph.View, error) {
	return view(ctx, g, func(r *reader) ([]graph.View, error) {
		records, err := r.scan(viewKeys, "", 0)
		if err != nil {
			return nil, err
		}
		views, err := decodeAll[graph.View](records)
		slices.SortFunc(views, func(a, b graph.View) int { return strings.Compare(a.Name, b.Name) })
		return views, err
	})
}

// DeleteView deletes a saved view.
func (g *Graph) DeleteView(ctx context.Context, name string) error {
	return perform(ctx, g, func(s *session) error {
		_, found, err := loadOne[graph.View](s.reader, viewKey(name))
		if err == nil && !found {
			return noView(name)
		}
		s.drop(viewKey(name))
		return err
	})
}
