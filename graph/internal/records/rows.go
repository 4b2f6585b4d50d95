package records

import (
	"cmp"
	"strings"

	"hearsay/graph"
	"hearsay/graph/internal/lists"
	"hearsay/graph/internal/maybe"
	"hearsay/graph/internal/sets"
)

// These records hold the analyst's lists and colleagues. They are part of the stored format.
var (
	// Lists are by ListID.
	Lists = Table[graph.List]{prefix: "list/"}
	// Rows are by RecordRowID or LinkRowID.
	Rows = Table[graph.Row]{prefix: "row/"}
	// Colleagues are by the SHA-256 of their token.
	Colleagues = Table[Colleague]{prefix: "colleague/"}
	// Watches are by author.
	Watches = Table[graph.Watch]{prefix: "watch/", digested: true}
)

// These follow from the rows.
var (
	// RowsByKey lists the rows of records under the digests of their names' keys.
	RowsByKey = Index{prefix: "d/screen/"}
	// Listed holds, by entity, the id of each entity of the articles that is or may be on a list.
	Listed = Table[string]{prefix: "d/listed/"}
)

// Colleague is a colleague with the hash that is their id.
type Colleague struct {
	graph.Colleague
	Hash string `json:"hash"`
}

const listIDLength = 9

// rowAge sorts an entity's rows after all its articles.
const rowAge = "row"

// ListID derives a list's id from its name, whatever its case. The ids of its rows start with it.
func ListID(name string) string { return ("r" + graph.Digest(strings.ToLower(name)))[:listIDLength] }

// ListOfRow returns the ListID in a row's id.
func ListOfRow(row string) string { return row[:listIDLength] }

// RecordRowID is the id of a record's row, given a digest that is the same in every import.
func RecordRowID(list, digest string) string { return list + "e" + digest }

// LinkRowID is RecordRowID for a link.
func LinkRowID(list, digest string) string { return list + "l" + digest }

// IsRecordRow reports whether a document is the row of a record.
func IsRecordRow(document string) bool { return graph.IsRow(document) && document[listIDLength] == 'e' }

// RowsAfter returns by id the next rows whose ids have a prefix, which may be empty.
func (r *Reader) RowsAfter(prefix, id string, limit int) (map[string]*graph.Row, error) {
	stored, err := r.scan(Rows.prefix+prefix, Rows.prefix+cmp.Or(id, prefix), limit)
	if err != nil {
		return nil, err
	}
	rows := make(map[string]*graph.Row, len(stored))
	for _, record := range stored {
		if rows[segment(record.Key, 0)], err = decode[graph.Row](record); err != nil {
			return nil, err
		}
	}
	return rows, nil
}

// WalkRows visits the rows whose ids have a prefix, a batch at a time in order of id.
func (r *Reader) WalkRows(prefix string, size int, visit func(map[string]*graph.Row) error) error {
	for after := ""; ; {
		rows, err := r.RowsAfter(prefix, after, size)
		if err != nil || len(rows) == 0 {
			return err
		}
		after = sets.Sorted(rows)[len(rows)-1]
		if err := visit(rows); err != nil {
			return err
		}
	}
}

// withRows answers for the rows among some ids, and leaves the articles to another function.
func withRows[T any](r *Reader, ids []string, articles func([]string) (map[string]T, error), convert func(string, *graph.Row) T) (map[string]T, error) {
	found, err := articles(lists.Filter(ids, func(id string) bool { return !graph.IsRow(id) }))
	if err != nil {
		return found, err
	}
	rows, err := Rows.Load(r, lists.Filter(ids, graph.IsRow))
	for id, row := range rows {
		found[id] = convert(id, row)
	}
	return found, err
}

// RowDocument is a row as its claims cite it: by list and place, and by the article that the row itself cites.
func RowDocument(id string, row *graph.Row) graph.Document {
	d := maybe.Value(row.Link).Cites
	d.ID, d.List, d.Name = id, row.List, row.Place
	d.Title, d.Outlet = cmp.Or(d.Title, row.Place), cmp.Or(d.Outlet, row.List)
	return d
}

// rowReading holds only the row and its text. Package annotation fills in the rest.
func rowReading(id string, row *graph.Row) graph.Reading {
	reading := graph.Reading{Document: RowDocument(id, row), Row: row}
	if row.Link != nil {
		reading.Text = row.Link.Quote
		return reading
	}
	lines := []string{row.Record.Name}
	if len(row.Record.Aliases) > 0 {
		lines = append(lines, "aliases: "+strings.Join(row.Record.Aliases, "; "))
	}
	for _, name := range sets.Sorted(row.Record.Attributes) {
		lines = append(lines, name+": "+strings.Join(row.Record.Attributes[name], "; "))
	}
	reading.Text = strings.Join(lines, "\n")
	return reading
}
