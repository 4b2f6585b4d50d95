package derive

import (
	"context"
	"encoding/json"
	"slices"
	"strings"
	"time"

	"hearsay/graph"
)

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
	data, err := json.Marshal(saved)
	if err != nil {
		return graph.View{}, graph.Invalidf("the view cannot be saved: %v", err)
	}
	return saved, perform(ctx, g, func(s *session) error {
		s.putText(viewKey(saved.Name), validText(string(data)))
		return nil
	})
}

// View returns a saved view, with the ids that its entities have today.
func (g *Graph) View(ctx context.Context, name string) (graph.View, error) {
	return view(ctx, g, func(r *reader) (graph.View, error) {
		saved, found, err := loadOne[graph.View](r, viewKey(name))
		if err != nil {
			return saved, err
		}
		if !found {
			return saved, noView(name)
		}
		err = r.redirectView(&saved)
		return saved, err
	})
}

func (r *reader) redirectView(saved *graph.View) error {
	names, err := load[nameRecord](r, nameKeys, saved.Entities)
	current := []string{}
	for _, id := range saved.Entities {
		now := id
		if names[id] != nil {
			now = names[id].Entity
		}
		if _, placed := saved.Positions[now]; !placed {
			if position, had := saved.Positions[id]; had {
				saved.Positions[now] = position
			}
		}
		if !slices.Contains(current, now) {
			current = append(current, now)
		}
	}
	saved.Entities = current
	return err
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
