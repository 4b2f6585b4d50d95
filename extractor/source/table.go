package source

import (
	"fmt"
	"slices"
	"strings"

	"hearsay/extractor/source/internal/dates"
	"hearsay/extractor/source/internal/page"
)

// Rows wait this long for a later date to show the order of day and month.
const (
	maxWaitingRows  = 1000
	maxWaitingBytes = 16 << 20
)

// table turns rows into documents. Call flush after the last.
type table struct {
	file *file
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

func (f *file) newTable() *table { return &table{file: f, order: f.options.DateOrder.order()} }

func (t *table) add(r row) {
	if shown := dates.OrderOf(r.record[dateColumn]); shown != dates.Unknown && t.file.options.DateOrder == "" && !t.mixed {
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
			t.file.fail(r.place, r.err)
			continue
		}
		document := r.record.document()
		if !t.verbatim && !t.file.counting {
			document.ID, document.Text = strings.TrimSpace(document.ID), page.Fragment(document.Text)
			document.Title = page.Fragment(document.Title)
			if isNull(document.Text) {
				document.Text = ""
			}
		}
		document.Date = t.file.date(r.place, document.Date, t.order)
		t.file.keepRow(r.place, document, r.jsonID)
	}
	t.waiting, t.waitingBytes = nil, 0
}

// isNull recognises the ways that tables spell a missing value.
func isNull(value string) bool {
	return len(value) < 10 && slices.Contains([]string{"", "-", "na", "n/a", "#n/a", "nan", "nat", "null", "none", "unknown"},
		strings.ToLower(strings.TrimSpace(value)))
}

// grid is a table of cells under a header.
type grid struct {
	*table
	header []string
	at     positions
}

func (f *file) newGrid(header []string, at positions) *grid {
	for col, name := range f.options.Columns.given() {
		if name != "" && (at[col] < 0 || fold(header[at[col]]) != fold(name)) {
			f.warn("", fmt.Sprintf("no column %q, which --%s-column names", name, flagNames[col]))
		}
	}
	return &grid{table: f.newTable(), header: header, at: at}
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
