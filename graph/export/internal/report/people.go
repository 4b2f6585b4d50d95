package report

import (
	"cmp"
	"slices"
	"strings"

	"hearsay/graph"
	"hearsay/graph/analysis/cases"
	"hearsay/graph/export/internal/plain"
	"hearsay/graph/internal/english"
	"hearsay/graph/internal/sets"
	"hearsay/graph/wording"
)

const (
	mostPeople  = 16
	mostAliases = 3
	mostPointed = 4
)

// cast lists those whom the weightiest links are about: those of the main findings first, and then the figure's.
func (w *writing) cast(drawn []string) (ids []string) {
	var all []string
	for _, e := range w.entries {
		if w.found[e.ID] {
			all = append(all, e.Subject, e.Object)
		}
	}
	all = append(all, drawn...)
	for _, e := range w.entries {
		if e.deed() && !w.selection.Brought[e.ID] && e.Predicate != graph.Prosecutes {
			all = append(all, e.Subject, e.Object)
		}
	}
	met := sets.Set{}
	for _, id := range all {
		if entity := w.index.Entity(id); !met[id] && (entity.Type == graph.Person || entity.Type == graph.Organization) && len(ids) < mostPeople {
			ids, met[id] = append(ids, id), true
		}
	}
	return ids
}

// people says in a line who each of the main people and bodies is, and who is here only as a source.
// The numbers of their findings wait for the function that it returns.
func (w *writing) people(drawn []string) (pointToFindings func(), err error) {
	ids := w.cast(drawn)
	cast, wanted := make([]graph.Entity, len(ids)), sets.Of(ids...)
	var sources []graph.Entity
	err = w.selection.Entities(func(entity graph.Entity) error {
		if wanted[entity.ID] {
			cast[slices.Index(ids, entity.ID)] = entity
		} else if w.selection.SourceOnly(entity) && entity.Type.Named() {
			sources = append(sources, graph.Entity{Name: entity.Name, Said: entity.Said})
		}
		return nil
	})
	if err != nil || len(cast)+len(sources) == 0 {
		return func() {}, err
	}
	captions, err := w.selection.Captions(cast)
	if w.heading("People and bodies", ""); len(cast) > 0 {
		w.put(Block{Kind: Table, Columns: []Column{{"Name", 0.28}, {"In brief, as read", 0.53}, {"Findings", 0.19}}})
	}
	for _, entity := range cast {
		w.addRow(text(Strong, entity.Name), w.brief(entity, captions[entity.ID]), nil)
	}
	rows := w.blocks[len(w.blocks)-1].Rows
	if len(sources) > 0 {
		slices.SortStableFunc(sources, func(a, b graph.Entity) int { return b.Said - a.Said })
		var names []string
		for _, source := range sources[:min(len(sources), mostPeople)] {
			names = append(names, plain.Inline(source.Name))
		}
		if more := len(sources) - len(names); more > 0 {
			names = append(names, english.Count(more, "other"))
		}
		w.put(Block{Kind: Paragraph, Spans: append(text(Strong, "Here only as sources:"), text(Plain, " "+english.Stop(english.All(names)))...)})
	}
	return func() {
		for i, row := range rows {
			row[len(row)-1] = text(Plain, w.pointers(cast[i].ID))
		}
	}, err
}

// pointers says where the report tells of an entity.
func (w *writing) pointers(id string) string {
	numbers := w.findingsOf[id]
	where := english.Numbers(numbers[:min(len(numbers), mostPointed)])
	if len(numbers) > mostPointed {
		where += "…"
	}
	if slices.ContainsFunc(w.casesOf[id], func(c cases.Case) bool { return w.tabled[c.Links[0]] }) {
		return english.Joined("; ", where, "Cases")
	}
	return where
}

func (w *writing) brief(entity graph.Entity, caption string) []Span {
	spans := stopped(text(Plain, english.Capital(caption)))
	aliases := slices.DeleteFunc(slices.Clone(entity.Aliases), func(alias string) bool { return strings.Contains(entity.Name, alias) })
	spans = sentences(spans, stopped(text(Quiet, otherNames(aliases[:min(len(aliases), mostAliases)]))))
	spans = sentences(spans, text(Plain, wording.Listings(entity)))
	if camp := w.selection.CampOf(entity.ID); camp.Name != "" {
		spans = sentences(spans, text(Quiet, "In the analyst's camp “"+plain.Inline(camp.Name)+"”."))
	}
	for _, note := range w.notes {
		if note.Entity == entity.ID {
			spans = sentences(spans, noteBlock("Analyst's note", note).Spans)
		}
	}
	w.notes = slices.DeleteFunc(w.notes, func(note graph.Note) bool { return note.Entity == entity.ID })
	if spans == nil {
		return text(Quiet, "—")
	}
	return spans
}

func kindOf(entity graph.Entity) string {
	if entity.Type == graph.Group {
		return "unnamed"
	}
	return cmp.Or(entity.Kind, strings.ToLower(string(entity.Type)))
}

func otherNames(aliases []string) string {
	var quoted []string
	for _, alias := range aliases {
		quoted = append(quoted, "“"+plain.Inline(alias)+"”")
	}
	if quoted == nil {
		return ""
	}
	return "Also called " + english.All(quoted)
}
