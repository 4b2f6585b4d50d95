package table

import (
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"strings"

	"hearsay/extractor/source/internal/file"
)

var errQuotes = errors.New(`a quote is not closed, or one inside a field is not doubled ("")`)

func spoilsOnlyItsRow(err error) bool {
	return errors.Is(err, errQuotes) || errors.Is(err, file.ErrArticleTooLarge) || errors.Is(err, file.ErrTooManyPieces)
}

// recordReader feeds a csv.Reader one line at a time: decoded, counted, within the limits, and whatever its ending.
type recordReader struct {
	file   *file.File
	lines  *file.Lines
	parser *csv.Reader
	line   string
	unread strings.Reader
	// first and size describe the current record.
	first, size int
}

func newRecordReader(f *file.File, text io.Reader, separator rune) *recordReader {
	r := &recordReader{file: f, lines: file.NewLines(text)}
	r.parser = csv.NewReader(r)
	r.parser.Comma, r.parser.FieldsPerRecord, r.parser.TrimLeadingSpace = separator, -1, separator != '\t'
	return r
}

func (r *recordReader) Read(p []byte) (int, error) {
	if r.unread.Len() == 0 {
		if r.size > file.MaxArticle {
			return 0, errQuotes
		}
		line, err := r.lines.Next()
		if err != nil {
			return 0, err
		}
		if r.size == 0 && len(line) == 0 {
			r.first++
		} else if r.size += len(line) + 1; file.TooMany(line, r.parser.Comma) {
			return 0, file.ErrTooManyPieces
		}
		r.line = r.file.Decode(line)
		r.unread.Reset(r.line + "\n")
	}
	return r.unread.Read(p)
}

// next returns a record and its first line. fields is the header's count.
func (r *recordReader) next(fields int) (cells []string, line int, err error) {
	r.first, r.size = r.lines.Number+1, 0
	cells, err = r.parser.Read()
	if _, malformed := errors.AsType[*csv.ParseError](err); !malformed && !errors.Is(err, errQuotes) {
		return cells, r.first, err
	}
	if r.lines.Number > r.first {
		return nil, r.first, fmt.Errorf("%w, so the lines up to %d were not read", errQuotes, r.lines.Number)
	}
	// A file that quotes no field, as TSV often does not, has quotation marks as text.
	separator := string(r.parser.Comma)
	quotesNothing := separator == "\t" || !strings.Contains(separator+r.line, separator+`"`)
	if cells = strings.Split(r.line, separator); quotesNothing && len(cells) == fields {
		return cells, r.first, nil
	}
	return nil, r.first, errQuotes
}
