package source

import (
	"bytes"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"strings"
)

// layout is how a delimited file is laid out.
type layout struct {
	separator rune
	header    []string
	at        positions
	// lastLine is the line that the header ends on.
	lastLine int
}

// findLayout tries each separator on the start of a file. Unless the file is
// named as a table, it gives nil for one that does not clearly look like it.
func (f *file) findLayout(head string, named bool) (*layout, error) {
	var best *layout
	var all [][]string
	// Tabs come first, so that a table of one column keeps its commas.
	for _, separator := range "\t,;|" {
		if !named && !strings.ContainsRune(head, separator) {
			continue
		}
		records := newRecordReader(strings.NewReader(head), separator)
		var rows [][]string
		var lastLines []int
		for len(rows) < headerRows {
			cells, _, err := records.next(0)
			if errors.Is(err, io.EOF) {
				break
			}
			rows, lastLines = append(rows, cells), append(lastLines, records.lastLine())
		}
		all = append(all, rows[:min(len(rows), 3)]...)
		i, at := f.options.Columns.findHeader(rows)
		if i >= 0 && (best == nil || at.found() > best.at.found()) && (named || looksTabular(rows[i:], at)) {
			best = &layout{separator: separator, header: rows[i], at: at, lastLine: lastLines[i]}
		}
	}
	if best == nil && named {
		return nil, f.options.Columns.noTextError(likeliestHeader(all))
	}
	return best, nil
}

func looksTabular(rows [][]string, at positions) bool {
	return at.found() >= 2 && 4*at.found() >= min(len(rows[0]), 16) && (len(rows) == 1 || len(rows[1]) > at[textColumn])
}

func (f *file) readCSV(text io.Reader, l *layout) error {
	records := newRecordReader(text, l.separator)
	for records.lines.number < l.lastLine {
		if _, err := records.lines.next(); err != nil {
			return err
		}
	}
	g := f.newGrid(l.header, l.at)
	defer g.flush()
	for !f.stopped() {
		cells, line, err := records.next(len(l.header))
		switch {
		case errors.Is(err, io.EOF):
			return nil
		case errors.Is(err, errQuotes), errors.Is(err, errArticleTooLarge), errors.Is(err, errTooManyPieces):
			g.fail(atLine(line), err)
		case err != nil:
			g.fail(atLine(line), err)
			return nil
		case len(cells) > len(l.header) && !isBlank(cells[len(l.header):]):
			g.fail(atLine(line), fmt.Errorf("%d fields, but the header has %d; put quotes around a field that holds %q",
				len(cells), len(l.header), l.separator))
		case len(cells) <= l.at[textColumn] && !isBlank(cells):
			g.fail(atLine(line), fmt.Errorf("no text: the row has %d of the header's %d fields", len(cells), len(l.header)))
		default:
			g.addCells(atLine(line), cells)
		}
	}
	return nil
}

var errQuotes = errors.New(`a quote is not closed, or one inside a field is not doubled ("")`)

// recordReader feeds a csv.Reader one line at a time, so that after an unclosed
// quote it can go back and read the rows that the quote had swallowed.
type recordReader struct {
	lines  *lineReader
	parser *csv.Reader
	// taken holds the lines of the current record, and returned those to read again.
	taken, returned [][]byte
	unread          []byte
	size            int
}

func newRecordReader(text io.Reader, separator rune) *recordReader {
	r := &recordReader{lines: newLineReader(text)}
	r.parser = newCSVParser(r, separator)
	return r
}

func newCSVParser(text io.Reader, separator rune) *csv.Reader {
	parser := csv.NewReader(text)
	parser.Comma, parser.FieldsPerRecord, parser.TrimLeadingSpace = separator, -1, separator != '\t'
	return parser
}

func (r *recordReader) lastLine() int { return r.lines.number - len(r.returned) }

func (r *recordReader) Read(p []byte) (int, error) {
	for len(r.unread) == 0 {
		var line []byte
		if r.size > maxArticle {
			return 0, errQuotes
		} else if len(r.returned) > 0 {
			line, r.returned = r.returned[0], r.returned[1:]
		} else if next, err := r.lines.next(); err == nil {
			if line = append(next, '\n'); tooMany(line, r.parser.Comma) {
				return 0, errTooManyPieces
			}
		} else {
			if errors.Is(err, io.EOF) {
				r.lines.number--
			}
			return 0, err
		}
		if len(r.taken) > 0 || len(line) > 1 {
			// Each line costs a slice's memory as well as its bytes.
			r.taken, r.unread, r.size = append(r.taken, line), line, r.size+len(line)+24
		}
	}
	n := copy(p, r.unread)
	r.unread = r.unread[n:]
	return n, nil
}

// next returns a record and its first line. One with stray quotes is accepted
// if it still has as many fields as the header.
func (r *recordReader) next(fields int) (cells []string, line int, err error) {
	r.taken, r.size = nil, 0
	cells, err = r.parser.Read()
	line = r.lastLine() - max(len(r.taken)-1, 0)
	if _, malformed := errors.AsType[*csv.ParseError](err); !malformed && !errors.Is(err, errQuotes) {
		return cells, line, err
	}
	text := bytes.Join(r.taken, nil)
	separator := r.parser.Comma
	if bare := errors.Is(err, csv.ErrBareQuote); bare || len(r.taken) == 1 && bytes.Count(text, []byte(`"`))%2 == 0 {
		// A field that only starts with a quotation, as in TSV that quotes nothing.
		if cells = strings.Split(string(text[:len(text)-1]), string(separator)); len(cells) == fields && separator == '\t' && len(r.taken) == 1 {
			return cells, line, nil
		}
		lenient := newCSVParser(bytes.NewReader(text), separator)
		lenient.LazyQuotes = true
		if cells, err = lenient.Read(); err == nil && len(cells) == fields {
			return cells, line, nil
		}
	}
	r.returned = append(r.taken[1:], r.returned...)
	return nil, line, errQuotes
}
