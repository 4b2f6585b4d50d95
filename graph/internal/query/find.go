package query

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"hearsay/graph"
	"hearsay/graph/internal/lists"
	"hearsay/graph/internal/sets"
	"hearsay/graph/internal/words"
)

// Find returns the one entity with this id, name or alias. Otherwise its error lists the nearest.
func (r *Reader) Find(name string) (graph.Entity, error) {
	if byID, err := r.resolve([]string{name}); err != nil || len(byID) > 0 {
		return byID[name], err
	}
	near, err := r.search(name, nil, mostCompared)
	if err != nil {
		return graph.Entity{}, err
	}
	exact := slices.DeleteFunc(slices.Clone(near), func(e graph.Entity) bool { return !goesBy(e, name) })
	if inArticles := lists.Filter(exact, func(e graph.Entity) bool { return !e.ListOnly }); len(inArticles) > 0 {
		exact = inArticles // before a namesake on a list
	}
	if own := slices.DeleteFunc(slices.Clone(exact), func(e graph.Entity) bool { return !words.SameName([]string{name}, []string{e.Name}) }); len(own) == 1 && own[0].ID == exact[0].ID {
		exact = own
	}
	switch {
	case len(exact) == 1:
		return exact[0], nil
	case len(exact) > 1:
		return graph.Entity{}, graph.Invalidf("%q is ambiguous; use the id of one of: %s", name, describe(exact))
	case len(near) == 0:
		if near, err = r.searchEachWord(name); err != nil || len(near) == 0 {
			return graph.Entity{}, cmp.Or(err, graph.NotFoundf("no entity is named %q, or anything like it", name))
		}
	}
	return graph.Entity{}, graph.NotFoundf("no entity is named %q; the nearest are: %s", name, describe(near))
}

func goesBy(e graph.Entity, name string) bool {
	return words.SameName([]string{name}, append([]string{e.Name}, e.Aliases...))
}

func (r *Reader) searchEachWord(name string) (near []graph.Entity, err error) {
	seen, typed := sets.Set{}, words.Split(name)
	for _, word := range typed[:min(len(typed), mostWords)] {
		found, err := r.search(word, nil, 3)
		if err != nil {
			return nil, err
		}
		for _, entity := range found {
			if !seen[entity.ID] {
				near, seen[entity.ID] = append(near, entity), true
			}
		}
	}
	return near, nil
}

func describe(entities []graph.Entity) string {
	return strings.Join(lists.Map(entities[:min(len(entities), 5)], func(e graph.Entity) string {
		articles := "articles"
		if e.Documents == 1 {
			articles = "article"
		}
		return fmt.Sprintf("%s (%s, %d %s, id %s)", e.Name, e.Type, e.Documents, articles, e.ID)
	}), "; ")
}
