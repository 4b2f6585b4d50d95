package identity

import (
	"cmp"
	"maps"
	"slices"

	"hearsay/graph"
	"hearsay/graph/names"
)

// Usage is a name with the number of documents that use it.
type Usage struct {
	Name      graph.Name
	Documents int
}

// Label is how an entity is shown.
type Label struct {
	Name    string
	Type    graph.EntityType
	Aliases []string
	// Kind is graph.CountryKind or empty.
	Kind string
}

// Present labels an entity from the names in its cluster, which come the most used first.
func Present(usages []Usage) Label {
	asName, asAny, types := map[string]int{}, map[string]int{}, map[graph.EntityType]int{}
	for _, usage := range usages {
		// "The Ruiz regime" names and types an entity only if nothing else does.
		if rulerOf(usage.Name.Type, usage.Name.Text) == "" {
			kind, _ := readAs(usage.Name)
			asName[usage.Name.Text] += usage.Documents
			types[kind] += usage.Documents
		}
		for _, text := range append([]string{usage.Name.Text}, usage.Name.Aliases...) {
			asAny[text] += usage.Documents
		}
	}
	label := Label{Type: slices.MaxFunc(graph.EntityTypes(), func(a, b graph.EntityType) int { return types[a] - types[b] })}
	if types[label.Type] == 0 {
		label.Type = usages[0].Name.Type
	}
	best := slices.MaxFunc(usages, func(a, b Usage) int {
		x, y := a.Name.Text, b.Name.Text
		return cmp.Or(merit(label.Type, x, asName[x])-merit(label.Type, y, asName[y]), len(x)-len(y), cmp.Compare(y, x))
	}).Name
	label.Name = best.Text
	if label.Type == graph.Organization || label.Type == graph.Place {
		label.qualify(best)
	}
	for _, usage := range usages[:min(len(usages), 3)] {
		if label.Type == graph.Organization && asName[usage.Name.Text]*3 >= asName[best.Text] {
			label.Name = cmp.Or(parseBody(label.Type, usage.Name.Text).known, label.Name)
		}
	}
	delete(asAny, label.Name)
	label.Aliases = slices.SortedFunc(maps.Keys(asAny), func(a, b string) int { return cmp.Or(asAny[b]-asAny[a], cmp.Compare(a, b)) })
	return label
}

// merit ranks a name by its use. A surname alone never beats a full name, and an acronym must be much the commoner.
func merit(kind graph.EntityType, text string, documents int) int {
	switch {
	case kind == graph.Person && len(names.Words(text)) < 2:
		return min(documents, 1)
	case kind == graph.Group && isCounted(text):
		return min(documents, 1)
	case names.Capitals(text) || !names.Capitalized(text):
		return documents
	}
	return 3 * documents
}

// qualify marks a country, and adds its country to a name that needs one: "Foreign Ministry (Kenya)".
func (l *Label) qualify(name graph.Name) {
	b, t := parseBody(l.Type, name.Text), parseTraits(name.Context)
	switch {
	case b.listed != nil && !t.has(ownCountry):
		if l.Name, l.Type = b.listed.Name, graph.Place; b.listed.Country {
			l.Kind = graph.CountryKind
		}
	case b.generic && b.owner != "" && t.has(setIn):
		l.Name += " (in " + t[setIn][0] + ")"
	case b.generic && t.has(ownCountry) && t.has(setIn):
		l.Name += " (" + t[ownCountry][0] + ", in " + t[setIn][0] + ")"
	case (b.generic && b.owner == "" || b.listed != nil) && t.has(ownCountry):
		l.Name += " (" + t[ownCountry][0] + ")"
	}
}
