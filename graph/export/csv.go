package export

import (
	"encoding/csv"
	"slices"
	"strings"

	"hearsay/graph"
	"hearsay/graph/export/internal/plain"
	"hearsay/graph/export/internal/selection"
	"hearsay/graph/export/internal/table"
)

// csvTable is one table for three kinds of row, as a CSV file has no sheets.
type csvTable struct {
	*csv.Writer
	header []string
}

// csvOpening fixes the first columns, so that a new one goes last and moves none that a program counts on.
const csvOpening = `record status stance subject predicate object sentence source quote review origins denialOrigins articles sources deniers
	quotes denialQuotes outlets urls date first last phrase post role former symmetric confidence subjectId objectId linkId outlet published
	title url document credit sourceWords note sourceId documentId originId claimId name type kind aliases mentions links said rank entityId`

// writeCSV gives each link a row, then a row for each of its claims, and the entities last.
func writeCSV(out output, s *selection.Selection) error {
	index, err := s.Index()
	if err != nil {
		return err
	}
	t := &csvTable{csv.NewWriter(out), strings.Fields(csvOpening)}
	writeLink, writeClaim, writeEntity := csvRows(t, "link", table.Links), csvRows(t, "claim", table.Claims), csvRows(t, "entity", table.Entities)
	out.put("\ufeff") // without it, Excel takes the file for Windows-1252
	if err := t.Write(t.header); err != nil {
		return err
	}
	err = s.Links(func(link graph.Link) error {
		if err := writeLink(table.NewLink(link, index)); err != nil {
			return err
		}
		return selection.Of(link.Claims)(func(claim graph.Evidence) error { return writeClaim(table.NewClaim(link, claim, index)) })
	})
	if err != nil {
		return err
	}
	err = table.EntitiesOf(s)(writeEntity)
	t.Flush()
	return err
}

// csvRows adds some columns to the header, and returns the way to write their rows.
func csvRows[T any](t *csvTable, record string, columns []table.Column[T]) func(*T) error {
	var places []int
	for _, column := range columns {
		if !slices.Contains(t.header, column.Name) {
			t.header = append(t.header, column.Name)
		}
		places = append(places, slices.Index(t.header, column.Name))
	}
	return func(row *T) error {
		cells := make([]string, len(t.header))
		cells[0] = record
		for i, column := range columns {
			text := plain.Printable(table.Text(column.Value(row)))
			if plain.Formula(text) {
				text = "'" + text
			}
			cells[places[i]] = text
		}
		return t.Write(cells)
	}
}
