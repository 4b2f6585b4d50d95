package questions

import (
	"slices"

	"hearsay/graph"
	"hearsay/graph/derive"
	"hearsay/graph/internal/lists"
	"hearsay/graph/provenance"
)

const mostChoices = 8

// resolve gives each named end of a query its entity's id and name, but for an outlet and for unnamed people, or says which name stands in the way.
func (f *finder) resolve(query Query) (problem string, choice *Choice, err error) {
	for i := range query.Steps {
		step := &query.Steps[i]
		definition := step.Predicate.Definition()
		types := map[*End][]graph.EntityType{&step.Subject: definition.Subjects, &step.Object: definition.Objects}
		for _, end := range []*End{&step.Subject, &step.Object, &step.Source} {
			if !end.named() {
				continue
			}
			n, err := f.named(*end)
			if err != nil {
				return "", nil, err
			}
			meant := narrowed(n.meant, func(e graph.Entity) bool { return slices.Contains(types[end], e.Type) })
			meant = narrowed(meant, func(e graph.Entity) bool { return e.Links+e.Said > 0 })
			meant = narrowed(meant, func(e graph.Entity) bool { return !e.ListOnly })
			if end == &step.Source && !n.isGroup() && (len(meant) != 1 || !n.exact) {
				if outlet, err := f.isOutlet(end.Name); err != nil {
					return "", nil, err
				} else if outlet {
					continue
				}
			}
			switch {
			case n.isGroup() && end.ID == "":
				end.Type = Type(graph.Group)
			case len(meant) == 1:
				*end = End{ID: meant[0].ID, Name: meant[0].Name}
			case len(meant) > 1:
				return "Which “" + end.Name + "” do you mean?", &Choice{end.Name, meant[:min(len(meant), mostChoices)]}, nil
			case len(n.near) > 0:
				return "No entity is named “" + end.Name + "”. Do you mean one of these?", &Choice{end.Name, n.near[:min(len(n.near), mostChoices)]}, nil
			default:
				return "No entity is named “" + end.Name + "”.", nil, nil
			}
		}
	}
	return "", nil, nil
}

func (f *finder) named(end End) (*name, error) {
	if end.ID == "" {
		n := f.find(end.Name)
		return n, f.err
	}
	entity, err := f.graph.Entity(f.ctx, end.ID)
	return &name{meant: []graph.Entity{entity}, exact: true}, err
}

// narrowed keeps some items, unless that would leave none.
func narrowed[T any](items []T, keep func(T) bool) []T {
	if kept := lists.Filter(items, keep); len(kept) > 0 {
		return kept
	}
	return items
}

func (f *finder) isOutlet(name string) (bool, error) {
	outlets, err := f.graph.Outlets(f.ctx)
	return slices.ContainsFunc(outlets, func(outlet derive.Count) bool { return sameOutlet(outlet.Name, name) }), err
}

func sameOutlet(a, b string) bool {
	return a != "" && provenance.OutletKey(a) == provenance.OutletKey(b)
}
