// Package table reads the formats that have one article a row: CSV, XLSX, JSON and JSON Lines.
package table

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"hearsay/extractor/source/internal/dates"
	"hearsay/extractor/source/internal/file"
	"hearsay/extractor/source/internal/page"
	"hearsay/extractor/source/internal/plain"
)

// Rows wait this long for a later date to show the order of day and month.
const (
	maxWaitingRows  = 1000
	maxWaitingBytes = 16 << 20
)

// table turns rows into documents. Call flush after the last.
type table struct {
	file *file.File
	// verbatim means that text and id are passed on unchanged.
	verbatim bool

	order        dates.Order
	mixed        bool
	waiting      []row
	waitingBytes int
}

type row struct {
	place  string
	record record
	jsonID any
	err    error
}

func newTable(f *file.File) *table { return &table{file: f, order: f.DateOrder} }

func (t *table) add(r row) {
	if shown := dates.OrderOf(r.record[dateColumn]); shown != dates.Unknown && t.file.DateOrder == dates.Unknown && !t.mixed {
		if t.mixed = t.order != dates.Unknown && t.order != shown; t.mixed {
			shown = dates.Unknown
		}
		t.order = shown
	}
	t.queue(r)
}

func (t *table) fail(place string, err error) { t.queue(row{place: place, err: err}) }

func (t *table) queue(r row) {
	t.waiting = append(t.waiting, r)
	t.waitingBytes += len(r.record[textColumn])
	if t.mixed || len(t.waiting) > maxWaitingRows || t.waitingBytes > maxWaitingBytes ||
		!isAmbiguous(t.waiting[0].record[dateColumn], t.order) {
		t.flush()
	}
}

func (t *table) flush() {
	for _, r := range t.waiting {
		if r.err != nil {
			t.file.Fail(r.place, r.err)
			continue
		}
		document := r.record.document()
		if !t.verbatim && !t.file.Counting {
			document.ID, document.Text = strings.TrimSpace(document.ID), page.Fragment(document.Text)
			document.Title = page.Fragment(document.Title)
			if plain.IsNull(document.Text) {
				document.Text = ""
			}
		}
		document.Date = t.file.Date(r.place, document.Date, t.order)
		t.file.KeepRow(r.place, document, r.jsonID)
	}
	t.waiting, t.waitingBytes = nil, 0
}

func isAmbiguous(value string, order dates.Order) bool {
	_, err := dates.Parse(value, order)
	return errors.Is(err, dates.ErrAmbiguous)
}

// grid is a table of cells under a header.
type grid struct {
	*table
	header []string
	at     positions
}

func newGrid(f *file.File, header []string, at positions) *grid {
	for col, name := range namesOf(f) {
		if name != "" && (at[col] < 0 || fold(header[at[col]]) != fold(name)) {
			f.Warn("", fmt.Sprintf("no column %q, which --%s-column names", name, flagNames[col]))
		}
	}
	return &grid{table: newTable(f), header: header, at: at}
}

// addCells passes over blank rows, and the header where it is repeated.
func (g *grid) addCells(place string, cells []string) {
	if r := g.at.pick(cells); !isBlank(cells) && r != g.at.pick(g.header) {
		g.add(row{place: place, record: r})
	}
}

func isBlank(cells []string) bool {
	return !slices.ContainsFunc(cells, func(cell string) bool { return strings.TrimSpace(cell) != "" })
}
