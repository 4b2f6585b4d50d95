package listfile

import (
	"context"
	"slices"
	"strings"
)

const previewRows = 5

// Preview is how a list would be read.
type Preview struct {
	Name   string `json:"name"`
	Format string `json:"format"`
	// Tables has the first sheet of each file whose columns the analyst can map.
	Tables []TablePreview `json:"tables"`
}

// TablePreview is the top of a table.
type TablePreview struct {
	File string `json:"file"`
	// Holds is "entities", "links", or empty when no column is known to be a name or an end.
	Holds   string     `json:"holds"`
	Headers []string   `json:"headers"`
	Fields  []string   `json:"fields"`
	Rows    [][]string `json:"rows"`
}

// Preview reads only the top of each table, so its files may be cut short.
func (l List) Preview(ctx context.Context) (Preview, error) {
	r := &reader{ctx: ctx, Options: l.options}
	preview := Preview{Name: l.Name, Format: l.Format(), Tables: []TablePreview{}}
	for _, p := range l.parts {
		if p.format.family != entityTable.family {
			continue
		}
		top, err := r.topRows(p.File, headerWithin+previewRows)
		if err != nil {
			return preview, named(p.Name, err)
		}
		table := TablePreview{File: p.base(), Holds: "entities", Rows: [][]string{}}
		s, place := r.findHeader(top)
		switch {
		case s == nil:
			place = likeliestHeader(top)
			s, table.Holds = r.mapColumns(trimmed(top[place].Cells), slices.Concat(entityFields, linkFields)), ""
		case s.own:
			continue
		case s.links:
			table.Holds = "links"
		}
		table.Headers, table.Fields = s.headers, s.fields
		for _, row := range top[place+1 : min(len(top), place+1+previewRows)] {
			if row.Sheet == top[place].Sheet {
				table.Rows = append(table.Rows, row.Cells)
			}
		}
		preview.Tables = append(preview.Tables, table)
	}
	return preview, nil
}

func trimmed(cells []string) []string {
	cells = slices.Clone(cells)
	for i, cell := range cells {
		cells[i] = strings.TrimSpace(cell)
	}
	return cells
}
