package table

import (
	"errors"
	"fmt"
	"io"
	"strings"

	"hearsay/extractor/source/internal/file"
)

// CSV is a table with commas, semicolons, tabs or bars between its fields.
var CSV = file.Format{Match: isCSV, Read: readCSV, Collections: ".csv .tsv"}

func isCSV(f *file.File) bool {
	found, err := findLayout(f)
	return found != nil || err != nil
}

// layout is how a delimited file is laid out.
type layout struct {
	separator rune
	header    []string
	at        positions
	// lastLine is the line that the header ends on.
	lastLine int
}

// separators has tabs first, so that a table of one column keeps its commas.
const separators = "\t,;|"

// topRows gives the rows that may hold the header, and the line that each ends on.
func topRows(f *file.File, separator rune) (rows [][]string, lastLines []int) {
	records := newRecordReader(f, strings.NewReader(f.Start), separator)
	for len(rows) < headerRows {
		cells, _, err := records.next(0)
		if errors.Is(err, io.EOF) {
			break
		}
		rows, lastLines = append(rows, cells), append(lastLines, records.lines.Number)
	}
	return rows, lastLines
}

// findLayout tries each separator on the start of a file. Unless the file is
// named as a table, it gives nil for one that does not clearly look like it.
func findLayout(f *file.File) (*layout, error) {
	named := f.Named(".csv", ".tsv", ".tab")
	var best *layout
	var all [][]string
	for _, separator := range separators {
		if !named && !strings.ContainsRune(f.Start, separator) {
			continue
		}
		rows, lastLines := topRows(f, separator)
		all = append(all, rows[:min(len(rows), 3)]...)
		i, at := namesOf(f).findHeader(rows)
		if i >= 0 && (best == nil || at.found() > best.at.found()) && (named || looksTabular(rows[i:], at)) {
			best = &layout{separator: separator, header: rows[i], at: at, lastLine: lastLines[i]}
		}
	}
	if best == nil && named {
		return nil, namesOf(f).noTextError(likeliestHeader(all))
	}
	return best, nil
}

func looksTabular(rows [][]string, at positions) bool {
	return at.found() >= 2 && 4*at.found() >= min(len(rows[0]), 16) && (len(rows) == 1 || len(rows[1]) > at[textColumn])
}

func readCSV(f *file.File) error {
	l, err := findLayout(f)
	if err != nil {
		return err
	}
	records := newRecordReader(f, f.Narrow(), l.separator)
	for records.lines.Number < l.lastLine {
		if _, err := records.lines.Next(); err != nil {
			return err
		}
	}
	g := newGrid(f, l.header, l.at)
	defer g.flush()
	for !f.Stopped() {
		cells, line, err := records.next(len(l.header))
		switch {
		case errors.Is(err, io.EOF):
			return nil
		case err != nil:
			if g.fail(file.Line(line), err); !spoilsOnlyItsRow(err) {
				return nil
			}
		case len(cells) > len(l.header) && !isBlank(cells[len(l.header):]):
			g.fail(file.Line(line), fmt.Errorf("%d fields, but the header has %d; put quotes around a field that holds %q",
				len(cells), len(l.header), l.separator))
		case len(cells) <= l.at[textColumn] && !isBlank(cells):
			g.fail(file.Line(line), fmt.Errorf("no text: the row has %d of the header's %d fields", len(cells), len(l.header)))
		default:
			g.addCells(file.Line(line), cells)
		}
	}
	return nil
}
