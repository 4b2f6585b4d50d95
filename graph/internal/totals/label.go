package totals

import (
	"cmp"
	"slices"
	"strings"

	"hearsay/graph"
	"hearsay/graph/identity"
	"hearsay/graph/internal/maybe"
	"hearsay/graph/internal/records"
	"hearsay/graph/internal/sets"
	"hearsay/graph/internal/terms"
	"hearsay/graph/provenance"
)

// An entity's label comes from its most used names, and shows its commonest aliases.
const (
	labellingNames = 30
	mostAliases    = 40
)

func (d *difference) labelEntities() error {
	chosen := make(map[string][]string, len(d.entities))
	var all []string
	for id, t := range d.entities {
		if d.relabel[id] || t.entity.Kind == graph.OutletKind { // whether it is an outlet follows from its links too
			chosen[id] = MostUsed(t.Uses)[:min(labellingNames, len(t.Uses))]
			all = append(all, chosen[id]...)
		}
	}
	names, err := d.profiles.Names(d.Reader, all)
	if err != nil {
		return err
	}
	rows, err := d.loadRows()
	if err != nil {
		return err
	}
	overrides, err := records.Overrides.Load(d.Reader, sets.Sorted(chosen))
	for id := range chosen {
		t := d.entities[id]
		var usages []identity.Usage
		for _, used := range chosen[id] {
			if name, stored := names[used]; stored {
				usages = append(usages, identity.Usage{Name: name, Documents: t.Uses[used]})
			}
		}
		if len(usages) > 0 {
			usages, override := t.showRecords(rows, usages, maybe.Value(overrides[id]))
			label(&t.entity, usages, override, rows[usages[0].Name.Scope])
		}
	}
	return err
}

func label(entity *graph.Entity, usages []identity.Usage, override records.Override, row *graph.Row) {
	var shown identity.Label
	entity.Date = ""
	if graph.IsRow(usages[0].Name.Scope) {
		shown, entity.Date = labelOfRecord(usages[0].Name, row)
	} else if usages[0].Name.Type == graph.Event {
		shown = identity.Label{Name: usages[0].Name.Text, Type: graph.Event}
		for _, usage := range usages {
			event := provenance.ReadEvent(usage.Name)
			shown.Kind, shown.Aliases = cmp.Or(shown.Kind, string(event.Kind)), append(shown.Aliases, usage.Name.Text)
			if strings.HasPrefix(event.Date, entity.Date) {
				entity.Date = event.Date
			}
			if event.Kind == graph.Case && len(usage.Name.Text) > len(shown.Name) { // its party's fullest name
				shown.Name = usage.Name.Text
			}
		}
	} else {
		shown = identity.Present(usages)
	}
	entity.Name, entity.Type, entity.Hidden = cmp.Or(override.Name, shown.Name), cmp.Or(override.Type, shown.Type), override.Hidden
	if override.Name == "" && override.Qualifier != "" && !strings.HasSuffix(entity.Name, " ("+override.Qualifier+")") {
		entity.Name += " (" + override.Qualifier + ")"
	}
	entity.Kind = shown.Kind
	if entity.Type != shown.Type {
		entity.Kind, entity.Date = "", ""
	}
	entity.Aliases = []string{}
	seen, indexed := sets.Of(entity.Name), sets.Of(terms.Of(entity.Name)...)
	for _, alias := range slices.Concat([]string{shown.Name}, override.Aliases, shown.Aliases) {
		if !seen[alias] && len(entity.Aliases) < mostAliases {
			seen.Add(alias)
			indexed.Add(terms.Of(alias)...)
			entity.Aliases = append(entity.Aliases, alias)
		}
	}
	entity.Terms = nil
	if len(indexed) > 0 {
		entity.Terms = sets.Sorted(indexed)
	}
}
