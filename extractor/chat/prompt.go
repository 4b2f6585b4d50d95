package chat

import (
	_ "embed" // for the instructions
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"github.com/goccy/go-yaml"

	"hearsay/graph"
	"hearsay/graph/glossary"
)

//go:embed instructions.txt
var preamble string

// question is the user's message. As JSON, an article cannot pass for the end of its own frame.
type question struct {
	Published string   `json:"published,omitempty"`
	Known     []string `json:"known,omitempty"`
	Text      string   `json:"text"`
}

type answer struct {
	Entities []answeredEntity `json:"entities"`
	Claims   []answeredClaim  `json:"claims"`
}

type answeredEntity struct {
	Name    string           `json:"name"`
	Type    graph.EntityType `json:"type"`
	Aliases []string         `json:"aliases"`
}

type answeredClaim struct {
	Quote     string       `json:"quote"`
	Subject   string       `json:"subject"`
	Predicate string       `json:"predicate"`
	Object    string       `json:"object"`
	Act       graph.Act    `json:"act"`
	Stance    graph.Stance `json:"stance"`
	Source    string       `json:"source"`
	Former    bool         `json:"former"`
	Detail    string       `json:"detail"`
	Amount    string       `json:"amount"`
	Value     float64      `json:"value"`
	Currency  string       `json:"currency"`
	When      string       `json:"when"`
	Date      string       `json:"date"`
	Place     string       `json:"place"`
}

// offered are the built-in predicates that a model may give.
func offered() []graph.Definition {
	return slices.DeleteFunc(graph.Definitions(), func(d graph.Definition) bool { return d.Predicate == graph.RelatedTo })
}

func instructions(own glossary.Glossary) string {
	var b strings.Builder
	b.WriteString(preamble)
	for _, d := range offered() {
		if d.Predicate == graph.InvolvedIn {
			d.Covers = `a step in a case, which the text says happened to the subject; leave the object ""`
		}
		fmt.Fprintf(&b, "%s: %s\n", d.Predicate, d.Covers)
		for _, act := range d.Acts {
			fmt.Fprintf(&b, "  %s: %s\n", act.Act, act.Covers)
		}
	}
	for _, term := range own {
		fmt.Fprintf(&b, "%s: %s\n", term.Name, strings.TrimSuffix(term.Phrase+"; "+term.Covers, "; "))
	}
	return b.String()
}

// schema keeps its fields in order: a model writes them so, and does better with the quote first.
func schema(own glossary.Glossary) (json.RawMessage, error) {
	var predicates []string
	for _, d := range offered() {
		predicates = append(predicates, string(d.Predicate))
	}
	for _, term := range own {
		predicates = append(predicates, term.Name)
	}
	acts := slices.Concat([]graph.Act{""}, graph.Acts(), graph.Steps())
	slices.Sort(acts)
	text := typed("string")
	entity := object("name", text, "type", oneOf([]graph.EntityType{graph.Person, graph.Organization, graph.Place, graph.Group}), "aliases", list(text))
	claim := object(
		"quote", text, "subject", text, "predicate", oneOf(predicates), "object", text, "act", oneOf(slices.Compact(acts)),
		"stance", oneOf(graph.Stances()), "source", text, "former", typed("boolean"), "detail", text,
		"amount", text, "value", typed("number"), "currency", text, "when", text, "date", text, "place", text)
	return yaml.MarshalWithOptions(object("entities", list(entity), "claims", list(claim)), yaml.JSON())
}

func typed(name string) map[string]any { return map[string]any{"type": name} }
func oneOf(values any) map[string]any  { return map[string]any{"type": "string", "enum": values} }
func list(item any) map[string]any     { return map[string]any{"type": "array", "items": item} }

// object takes each field's name and then its schema. Strict servers want every field required.
func object(fields ...any) map[string]any {
	var properties yaml.MapSlice
	var names []any
	for field := range slices.Chunk(fields, 2) {
		properties, names = append(properties, yaml.MapItem{Key: field[0], Value: field[1]}), append(names, field[0])
	}
	return map[string]any{"type": "object", "properties": properties, "required": names, "additionalProperties": false}
}
