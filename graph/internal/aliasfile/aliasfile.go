// Package aliasfile reads an analyst's list of names and their aliases, as a spreadsheet saves it.
package aliasfile

import (
	"bytes"
	"encoding/csv"
	"errors"
	"io"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	encodings "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
	"golang.org/x/text/unicode/norm"

	"hearsay/graph"
)

const (
	largestFile = 32 << 20
	// headerWithin is how many rows of titles may stand above the header.
	headerWithin = 10
)

// Row is one thing: its name, then its aliases. Type is empty when the file does not give it.
type Row struct {
	Names []string
	Type  graph.EntityType
}

// Read returns the things in a file, with rows of one name gathered. Its errors
// about the file's content wrap graph.ErrInvalid.
func Read(file io.Reader) ([]Row, error) {
	data, err := io.ReadAll(io.LimitReader(file, largestFile+1))
	if err != nil {
		return nil, err
	}
	if len(data) > largestFile {
		return nil, graph.Invalidf("the alias file is over %d MB", largestFile>>20)
	}
	text := decode(data)
	if strings.ContainsRune(text, 0) {
		return nil, graph.Invalidf("the alias file is not text; save it as CSV")
	}
	lines, err := split(text)
	if err != nil {
		return nil, err
	}
	columns, first := findHeader(lines)
	if first == 0 && len(lines) > 0 {
		if c := headings(lines[0]); c.found > 1 {
			return nil, graph.Invalidf(`the header of the alias file needs a "name" column and an "aliases" column`)
		}
	}
	var rows []Row
	position := map[[2]string]int{}
	for _, line := range lines[first:] {
		row, err := columns.read(line)
		if err != nil {
			return nil, err
		}
		if len(row.Names) < 2 || slices.Equal(line.cells, lines[max(0, first-1)].cells) && first > 0 {
			continue
		}
		key := [2]string{string(row.Type), row.Names[0]}
		if _, seen := position[key]; !seen {
			position[key], rows = len(rows), append(rows, Row{Type: row.Type})
		}
		for _, name := range row.Names {
			if names := &rows[position[key]].Names; !slices.Contains(*names, name) {
				*names = append(*names, name)
			}
		}
	}
	if len(rows) == 0 {
		return nil, graph.Invalidf("the alias file has no row with a name and an alias, such as: Norvik Shipping,Norvik")
	}
	return rows, nil
}

func decode(data []byte) string {
	fallback := encodings.UTF8.NewDecoder()
	switch {
	case len(data) > 1 && data[0] != 0 && data[1] == 0:
		fallback = encodings.UTF16(encodings.LittleEndian, encodings.IgnoreBOM).NewDecoder()
	case !utf8.Valid(data):
		fallback = charmap.Windows1252.NewDecoder()
	}
	decoded, _, _ := transform.Bytes(encodings.BOMOverride(fallback), data) // these decoders replace what they cannot read
	decoded = bytes.TrimRight(decoded, "\x1a")
	return strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(norm.NFC.String(string(decoded)))
}

type line struct {
	number int
	cells  []string
}

// split parses the text with the separator that shows a header or, failing that, splits the most rows.
func split(text string) (best []line, err error) {
	separators := "\t;,|"
	if hint, _, _ := strings.Cut(text, "\n"); len(hint) == len("sep=,") && strings.HasPrefix(hint, "sep=") {
		separators, text = hint[len("sep="):], text[len(hint):]
	}
	bestScore := -1
	for _, separator := range separators {
		lines, failure := parse(text, separator)
		score := 0
		for _, l := range lines {
			score += min(1, len(l.cells)-1)
		}
		if _, first := findHeader(lines); first > 0 {
			score += len(text)
		}
		if score > bestScore || score == bestScore && err != nil && failure == nil {
			best, bestScore, err = lines, score, failure
		}
	}
	return best, err
}

func parse(text string, separator rune) (lines []line, err error) {
	reader := csv.NewReader(strings.NewReader(text))
	reader.Comma, reader.Comment, reader.FieldsPerRecord, reader.LazyQuotes = separator, '#', -1, true
	reader.TrimLeadingSpace = separator != '\t'
	for {
		cells, err := reader.Read()
		if errors.Is(err, io.EOF) {
			return lines, nil
		}
		if err != nil {
			return lines, graph.Invalidf("the alias file is not CSV: %v", err)
		}
		number, _ := reader.FieldPos(0)
		for i, cell := range cells {
			if strings.Contains(strings.TrimSpace(cell), "\n") && strings.ContainsRune(cell, separator) {
				return lines, graph.Invalidf("line %d of the alias file opens a quotation mark that it does not close", number)
			}
			cells[i] = tidy(cell)
		}
		if slices.ContainsFunc(cells, func(cell string) bool { return cell != "" }) {
			lines = append(lines, line{number, cells})
		}
	}
}

func tidy(cell string) string {
	visible := strings.Map(func(r rune) rune {
		if unicode.Is(unicode.Cf, r) && !unicode.Is(unicode.Join_Control, r) { // Persian and emoji spell with the joiners
			return -1
		}
		return r
	}, cell)
	return strings.Join(strings.Fields(visible), " ")
}
