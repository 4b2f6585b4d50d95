package selection

import (
	"cmp"
	"fmt"
	"strings"

	"hearsay/graph"
	"hearsay/graph/internal/english"
	"hearsay/graph/internal/sets"
	"hearsay/graph/wording"
)

// scopeTitles has a title for each screen, or none where its entities make one.
var scopeTitles = map[string]string{
	"overview": "Who matters most", "contested": "What is in dispute", "events": "Events", "timeline": "Timeline",
	"cases": "Cases", "money": "Money", "path": "", "view": "", "selection": "", "story": "", "table": "",
}

var tables = []string{"contested", "events", "timeline", "cases", "money", "path", "table"}

// Scopes lists the screens that a request can be made from.
func Scopes() []string { return sets.Sorted(scopeTitles) }

// title claims nothing: a list of names must not say that they are linked.
func (s *Selection) title(request Request) string {
	names := namesOf(s.Asked)
	switch {
	case scopeTitles[request.Scope] != "":
		return scopeTitles[request.Scope]
	case request.Entities == nil && s.Rows:
		return english.Capital(english.Count(len(sets.Of(request.Links...)), "chosen link"))
	case request.Entities == nil:
		return "Who is linked to whom, and who says so"
	case len(names) == 0:
		return "Nothing selected"
	case request.Scope == "path" && len(names) > 1:
		return "The path from " + wording.Name(s.Asked[0]) + " to " + wording.Name(s.Asked[len(names)-1])
	case s.Around:
		for i, entity := range s.Asked {
			names[i] = wording.Name(entity)
		}
		return "Around " + english.List(names, "other")
	}
	return english.Capital(english.List(names, "other"))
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
	add(len(f.Documents) > 0, "%s", english.Count(len(f.Documents), "chosen article"))
	add(len(f.Acts) > 0, "act %s", either(f.Acts))
	add(len(f.Steps) > 0, "step %s", either(f.Steps))
	add(f.LeastAmount > 0, "amounts of %s or more", english.Number(f.LeastAmount))
	add(f.MostAmount > 0, "amounts up to %s", english.Number(f.MostAmount))
	add(f.Currency != "", "currency %s", f.Currency)
	add(f.ListSteps() > 0, "%s", english.Joined(" ", "within", english.Count(f.ListSteps(), "step"), "of", listed(f.ListFilter)))
	add(f.Confirmed, "%s", "only what the analyst confirmed")
	add(f.Origins > 0, "at least %s", english.Count(f.Origins, "origin"))
	add(f.Confidence != 0 && f.Confidence != graph.DefaultConfidence, "confidence %v or more", f.Confidence)
	add(f.From != "", "from %s", english.Date(f.From))
	add(f.To != "", "to %s", english.Date(f.To))
	if len(parts) == 0 {
		return ""
	}
	return "Filter: " + strings.Join(parts, "; ") + "."
}

func listed(f graph.ListFilter) string {
	words := "what is or may be on "
	if f.SurelyListed || len(f.Attributes) > 0 {
		words = "what is on "
	}
	return english.Joined(", with ", words+cmp.Or(either(f.Lists), "a list"), english.All(f.Attributes))
}

func either[T ~string](choices []T) string {
	texts := make([]string, len(choices))
	for i, choice := range choices {
		texts[i] = string(choice)
	}
	return strings.Join(texts, " or ")
}
