package update

import (
	"encoding/json"
	"slices"
	"time"

	"hearsay/graph"
	"hearsay/graph/internal/records"
	"hearsay/graph/internal/words"
)

// SaveView saves a view in place of any with its name, and returns it as saved.
func (t *Transaction) SaveView(saved graph.View) (graph.View, error) {
	saved.Name, saved.Saved = words.Trim(saved.Name), time.Now().UTC().Truncate(time.Second)
	saved.Redirects, saved.Missing = nil, nil
	saved.Entities = append([]string{}, saved.Entities...)
	saved.Camps = slices.Clone(saved.Camps)
	for i, camp := range saved.Camps {
		saved.Camps[i].Entities = append([]string{}, camp.Entities...)
	}
	if saved.Name == "" {
		return graph.View{}, graph.Invalidf("a view needs a name")
	}
	if err := saved.Filter.Validate(); err != nil {
		return graph.View{}, err
	}
	if _, err := json.Marshal(saved); err != nil {
		return graph.View{}, graph.Invalidf("the view cannot be saved: %v", err)
	}
	names, err := records.Names.Load(t.Reader, saved.Entities)
	record := records.View{View: saved, Names: map[string]graph.Name{}}
	for id, found := range names {
		record.Names[id] = found.Name
	}
	records.Views.Put(t.Writer, saved.Name, record)
	return saved, err
}

// DeleteView deletes a saved view, and reports whether there was one.
func (t *Transaction) DeleteView(name string) (bool, error) {
	_, found, err := records.Views.Get(t.Reader, words.Trim(name))
	records.Views.Drop(t.Writer, words.Trim(name))
	return found, err
}
