package released

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/getkin/kin-openapi/openapi3"
)

// breaks gathers what a program written for one description would miss in another.
// The server's own tests hold its routes and answers to today's description.
type breaks []string

func (b *breaks) add(at, format string, args ...any) {
	*b = append(*b, at+": "+fmt.Sprintf(format, args...))
}

func breaksBetween(released, today *openapi3.T) (b breaks) {
	for path, item := range released.Paths.Map() {
		for method, was := range item.Operations() {
			if now := today.Paths.Value(path); now == nil || now.GetOperation(method) == nil {
				b.add(method+" "+path, "is gone")
			} else {
				b.operation(method+" "+path, was, now.GetOperation(method))
			}
		}
	}
	slices.Sort(b)
	return b
}

func (b *breaks) operation(at string, was, now *openapi3.Operation) {
	for _, reference := range was.Parameters {
		p := reference.Value
		if kept := now.Parameters.GetByInAndName(p.In, p.Name); kept == nil {
			b.add(at, "the parameter %s is gone", p.Name)
		} else {
			b.schema(at+" "+p.Name, p.Schema.Value, kept.Schema.Value, sent)
		}
	}
	for _, reference := range now.Parameters {
		p := reference.Value
		if old := was.Parameters.GetByInAndName(p.In, p.Name); p.Required && (old == nil || !old.Required) {
			b.add(at, "the parameter %s is now required", p.Name)
		}
	}
	if was.RequestBody != nil {
		if now.RequestBody == nil {
			b.add(at, "its body is gone")
		} else {
			b.content(at+" body", was.RequestBody.Value.Content, now.RequestBody.Value.Content, sent)
		}
	}
	for status, response := range was.Responses.Map() {
		if kept := now.Responses.Value(status); kept == nil {
			b.add(at, "the status %s is gone", status)
		} else {
			b.content(at+" answer", response.Value.Content, kept.Value.Content, received)
		}
	}
}

// direction is the way that a value goes, as the program sees it.
type direction int

const (
	sent direction = iota
	received
)

func (b *breaks) content(at string, was, now openapi3.Content, way direction) {
	for kind, media := range was {
		if now[kind] == nil {
			b.add(at, "%s is gone", kind)
		} else {
			b.schema(at, media.Schema.Value, now[kind].Schema.Value, way)
		}
	}
}

func (b *breaks) schema(at string, was, now *openapi3.Schema, way direction) {
	was, now = flattened(was), flattened(now)
	if !slices.Equal(was.Type.Slice(), now.Type.Slice()) || way == received && now.Nullable && !was.Nullable {
		b.add(at, "its type changed")
		return
	}
	for _, word := range was.Enum {
		if len(now.Enum) > 0 && !slices.Contains(now.Enum, word) {
			b.add(at, "%v is gone", word)
		}
	}
	if way == sent && narrowed(was, now) {
		b.add(at, "it takes less than it did")
	}
	for key, property := range was.Properties {
		if kept := now.Properties[key]; kept == nil {
			b.add(at, "the field %s is gone", key)
		} else {
			b.schema(at+"."+key, property.Value, kept.Value, way)
		}
	}
	for key := range now.Properties {
		switch before, after := slices.Contains(was.Required, key), slices.Contains(now.Required, key); {
		case way == sent && after && !before:
			b.add(at, "the field %s is now required", key)
		case way == received && before && !after:
			b.add(at, "the field %s may now be absent", key)
		}
	}
	if was.Items != nil {
		b.schema(at+"[]", was.Items.Value, now.Items.Value, way)
	}
}

// flattened puts the parts of an allOf together.
func flattened(schema *openapi3.Schema) *openapi3.Schema {
	if len(schema.AllOf) == 0 {
		return schema
	}
	whole := openapi3.NewObjectSchema()
	for _, part := range schema.AllOf {
		maps.Copy(whole.Properties, flattened(part.Value).Properties)
		whole.Required = append(whole.Required, flattened(part.Value).Required...)
	}
	return whole
}

func narrowed(was, now *openapi3.Schema) bool {
	return lowered(was.Max, now.Max) || lowered(was.MaxItems, now.MaxItems) || lowered(was.MaxLength, now.MaxLength) ||
		now.Min != nil && (was.Min == nil || *now.Min > *was.Min) || now.MinItems > was.MinItems || len(was.Enum) == 0 && len(now.Enum) > 0
}

func lowered[N float64 | uint64](was, now *N) bool { return now != nil && (was == nil || *now < *was) }

func describe(t *testing.T, content []byte) *openapi3.T {
	return must(openapi3.NewLoader().LoadFromData(content))(t)
}

func TestEveryReleasedRouteAndParameterIsStillDescribed(t *testing.T) {
	forEachRelease(t, func(t *testing.T, r release) {
		today := newSite(r.onSQLite(t)(false)).call(t, "GET /openapi.json").Body.Bytes()
		if found := breaksBetween(describe(t, r.read(t, descriptionFile)), describe(t, today)); found != nil {
			t.Error(strings.Join(found, "\n"))
		}
	})
}

func TestEachKindOfBreakInADescriptionIsFound(t *testing.T) {
	forEachRelease(t, func(t *testing.T, r release) {
		for want, spoil := range map[string]func(*openapi3.T){
			"/api/v1/notes: is gone":           func(d *openapi3.T) { d.Paths.Delete("/api/v1/notes") },
			"the parameter since is gone":      func(d *openapi3.T) { d.Components.Parameters["since"].Value.Name = "after" },
			"parameter cursor is now required": func(d *openapi3.T) { d.Components.Parameters["cursor"].Value.Required = true },
			"limit: it takes less":             func(d *openapi3.T) { d.Components.Parameters["limit"].Value.Schema.Value.WithMax(10) },
			"the field origins is gone":        func(d *openapi3.T) { delete(d.Components.Schemas["Link"].Value.Properties, "origins") },
			"the field rank may now be absent": func(d *openapi3.T) { d.Components.Schemas["Entity"].Value.Required = nil },
			"the field to is now required":     func(d *openapi3.T) { d.Components.Schemas["Filter"].Value.Required = []string{"to"} },
			"alleged is gone":                  func(d *openapi3.T) { d.Components.Schemas["Stance"].Value.WithEnum("stated") },
			"its type changed":                 func(d *openapi3.T) { *d.Components.Schemas["Span"].Value = *openapi3.NewStringSchema() },
		} {
			spoilt := describe(t, r.read(t, descriptionFile))
			spoil(spoilt)
			if found := strings.Join(breaksBetween(describe(t, r.read(t, descriptionFile)), spoilt), "\n"); !strings.Contains(found, want) {
				t.Errorf("got %q, want %q", found, want)
			}
		}
	})
}
