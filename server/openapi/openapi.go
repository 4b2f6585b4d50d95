// Package openapi makes the description of the HTTP API from the YAML files beside it.
//
// Each feature has a file, with its paths and components. Three things are filled in: the
// vocabulary's words, every operation's error response, and the parameters of filter.yaml
// wherever an operation refers to "#/components/parameters/filter".
package openapi

import (
	"embed"
	"encoding/json"
	"fmt"
	"io/fs"
	"maps"
	"slices"

	"github.com/goccy/go-yaml"

	"hearsay/graph"
	"hearsay/graph/export"
)

//go:embed *.yaml
var files embed.FS

type object = map[string]any

// JSON returns the whole description. It fails only for a fault in the files.
func JSON() ([]byte, error) {
	names, err := fs.Glob(files, "*.yaml")
	if err != nil {
		return nil, err
	}
	whole := object{"components": object{"schemas": vocabulary()}}
	var filter []any
	for _, name := range names {
		var part object
		content, err := files.ReadFile(name)
		if err == nil {
			err = yaml.Unmarshal(content, &part)
		}
		if err == nil {
			err = merge(whole, part)
		}
		if err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
		if name == "filter.yaml" {
			for _, parameter := range slices.Sorted(maps.Keys(within(within(part, "components"), "parameters"))) {
				filter = append(filter, object{"$ref": "#/components/parameters/" + parameter})
			}
		}
	}
	paths := within(whole, "paths")
	for path := range paths {
		for method := range within(paths, path) {
			complete(within(within(paths, path), method), filter)
		}
	}
	return json.MarshalIndent(whole, "", " ")
}

func within(parent object, key string) object {
	child, _ := parent[key].(object)
	return child
}

// merge lets a part add to another's objects and lists, but not change a value.
func merge(whole, part object) error {
	for key, value := range part {
		had, isList := whole[key].([]any)
		more, addsItems := value.([]any)
		switch {
		case whole[key] == nil:
			whole[key] = value
		case isList && addsItems:
			whole[key] = append(had, more...)
		case within(whole, key) == nil || within(part, key) == nil:
			return fmt.Errorf("%s is set by another file too", key)
		default:
			if err := merge(within(whole, key), within(part, key)); err != nil {
				return fmt.Errorf("%s: %w", key, err)
			}
		}
	}
	return nil
}

func complete(operation object, filter []any) {
	within(operation, "responses")["default"] = object{"$ref": "#/components/responses/Error"}
	parameters, _ := operation["parameters"].([]any)
	for i, parameter := range parameters {
		if reference, _ := parameter.(object); reference["$ref"] == "#/components/parameters/filter" {
			operation["parameters"] = slices.Concat(parameters[:i], filter, parameters[i+1:])
		}
	}
}

func vocabulary() object {
	acts := graph.Acts()
	for _, step := range graph.Steps() {
		if !slices.Contains(acts, step) {
			acts = append(acts, step)
		}
	}
	schemas := object{}
	for name, words := range (object{
		"EntityType": graph.EntityTypes(), "Predicate": graph.Predicates(), "Stance": graph.Stances(), "Status": graph.Statuses(),
		"Family": graph.Families(), "Act": acts, "Step": graph.Steps(), "ExportScope": export.Scopes(), "ExportFigure": export.Figures(),
	}) {
		schemas[name] = object{"type": "string", "enum": words}
	}
	return schemas
}
