package selection

import (
	"fmt"
	"strings"

	"hearsay/graph"
	"hearsay/graph/internal/english"
)

// title claims nothing: a list of names must not say that they are linked.
func title(asked []graph.Entity, request Request) string {
	if len(asked) == 0 {
		return "Nothing selected"
	}
	names := english.List(namesOf(asked), "other")
	if request.Depth > 0 {
		return "Around " + names
	}
	return english.Capital(names)
}

func namesOf(entities []graph.Entity) (names []string) {
	for _, entity := range entities {
		names = append(names, entity.Name)
	}
	return names
}

func filtered(f graph.Filter, sources []graph.Entity) string {
	var parts []string
	add := func(set bool, format string, value any) {
		if set {
			parts = append(parts, fmt.Sprintf(format, value))
		}
	}
	add(len(f.Types) > 0, "type %s", either(f.Types))
	add(len(f.Predicates) > 0, "predicate %s", either(f.Predicates))
	add(len(f.Stances) > 0, "stance %s", either(f.Stances))
	add(len(f.Statuses) > 0, "status %s", either(f.Statuses))
	add(len(sources) > 0, "source %s", either(namesOf(sources)))
	add(len(f.Outlets) > 0, "outlet %s", either(f.Outlets))
	add(f.Origins > 0, "at least %s", english.Count(f.Origins, "origin"))
	add(f.Confidence != 0 && f.Confidence != graph.DefaultConfidence, "confidence %v or more", f.Confidence)
	add(f.From != "", "from %s", english.Date(f.From))
	add(f.To != "", "to %s", english.Date(f.To))
	if len(parts) == 0 {
		return ""
	}
	return "Filter: " + strings.Join(parts, "; ") + "."
}

func either[T ~string](choices []T) string {
	texts := make([]string, len(choices))
	for i, choice := range choices {
		texts[i] = string(choice)
	}
	return strings.Join(texts, " or ")
}
