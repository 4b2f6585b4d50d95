package totals

import (
	"cmp"
	"slices"

	"hearsay/graph"
	"hearsay/graph/identity"
	"hearsay/graph/internal/listed"
	"hearsay/graph/internal/lists"
	"hearsay/graph/internal/records"
	"hearsay/graph/internal/sets"
)

// listCounts is the part of an entity's running counts that lists need.
type listCounts struct {
	// Rows holds the rows of its records.
	Rows records.Counter `json:"rows,omitempty"`
	// Tied is 1 when one of the analyst's own links has it as an end.
	Tied int `json:"tied,omitempty"`
}

func (c *listCounts) count(document string, sign int) {
	if records.IsRecordRow(document) {
		c.Rows.Add(document, sign)
	} else if document == graph.AnalystDocument {
		c.Tied += sign
	}
}

func (d *difference) loadRows() (map[string]*graph.Row, error) {
	var ids []string
	for _, t := range d.entities {
		ids = append(ids, sets.Sorted(t.Rows)...)
	}
	return records.Rows.Load(d.Reader, ids)
}

// showRecords puts an entity's records on it. It returns what to label it with: the articles' names
// if it has any, and else its first record as the list has it.
func (t *entityCounts) showRecords(rows map[string]*graph.Row, usages []identity.Usage, override records.Override) ([]identity.Usage, records.Override) {
	t.entity.Records, t.entity.ListOnly = nil, len(t.Rows) > 0 && t.entity.Documents == 0 && t.Tied == 0
	override.Aliases = slices.Clone(override.Aliases)
	for _, id := range sets.Sorted(t.Rows) {
		if row := rows[id]; row != nil {
			record := row.Record
			t.entity.Records = append(t.entity.Records, graph.Listing{List: row.List, ID: record.ID, Name: record.Name, Document: id, Attributes: record.Attributes})
			override.Aliases = append(append(override.Aliases, record.Name), record.Aliases...)
		}
	}
	if own := lists.Filter(usages, func(u identity.Usage) bool { return !listed.Is(u.Name) }); len(own) > 0 {
		return own, override
	}
	return usages, override
}

// labelOfRecord is the label of an entity that only lists name, and its date. A name outlives its row while a decision holds it.
func labelOfRecord(name graph.Name, row *graph.Row) (identity.Label, string) {
	if row == nil {
		return identity.Label{Name: name.Text, Type: name.Type}, ""
	}
	return identity.Label{Name: row.Record.Name, Type: cmp.Or(row.Record.Type, name.Type), Kind: row.Record.Kind}, row.Record.Date
}

// markUnscreened notes an entity that the articles name, or named, while the store has lists.
func (d *difference) markUnscreened(id string, t *entityCounts) {
	if d.Head.Lists > 0 && (t.entity.Documents > 0 || t.stored != nil && t.stored.Documents > 0) {
		d.Unscreened.Add(id)
	}
}
