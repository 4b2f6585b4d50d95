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
	"hearsay/graph/internal/words"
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
		if unicode.Is(unicode.Cf, r) && r != '\u200c' { // Persian spells with the non-joiner
			return -1
		}
		return r
	}, cell)
	return strings.Join(strings.Fields(visible), " ")
}

// columns says where a row's parts are. Its zero value is for a file without a header.
type columns struct {
	name, kind int
	aliases    []int
}

// findHeader returns the columns, and the index of the first line below the header.
func findHeader(lines []line) (columns, int) {
	for i, l := range lines[:min(len(lines), headerWithin)] {
		c := columns{name: -1, kind: -1}
		for j, cell := range l.cells {
			switch strings.TrimRight(words.Key(cell), "0123456789") {
			case "name", "entity", "entityname", "canonical", "canonicalname", "preferredname", "fullname":
				c.name = j
			case "type", "entitytype", "kind", "schema":
				c.kind = j
			case "alias", "aliases", "aka", "alsoknownas", "othername", "othernames", "variant", "variants":
				c.aliases = append(c.aliases, j)
			}
		}
		if c.name >= 0 && c.aliases != nil {
			return c, i + 1
		}
	}
	return columns{}, 0
}

var types = map[string]graph.EntityType{
	"": "", "person": graph.Person, "organization": graph.Organization, "organisation": graph.Organization, "org": graph.Organization,
	"company": graph.Organization, "place": graph.Place, "location": graph.Place, "country": graph.Place, "group": graph.Group,
}

func (c columns) read(l line) (row Row, err error) {
	cell := func(i int) string {
		if i < 0 || i >= len(l.cells) {
			return ""
		}
		return l.cells[i]
	}
	cells := []string{cell(c.name)}
	if c.aliases == nil {
		cells = slices.Clone(l.cells)
		// Without a header, "Person" in a cell is a type and nobody's alias.
		if i := slices.IndexFunc(cells, func(cell string) bool { return types[strings.ToLower(cell)] != "" }); i >= 0 {
			row.Type, cells = types[strings.ToLower(cells[i])], slices.Delete(cells, i, i+1)
		}
	} else {
		var known bool
		if row.Type, known = types[strings.ToLower(cell(c.kind))]; !known {
			return row, graph.Invalidf("line %d of the alias file: type %q is not Person, Organization, Place or Group", l.number, cell(c.kind))
		}
		for _, i := range c.aliases {
			cells = append(cells, strings.FieldsFunc(cell(i), func(r rune) bool { return r == ';' || r == '|' })...)
		}
	}
	for i, name := range cells {
		// A spreadsheet's "N/A" in many rows would make them all one entity.
		if name = strings.TrimSpace(name); !slices.Contains([]string{"", "-", "n/a", "#n/a", "na", "null", "none", "?"}, strings.ToLower(name)) {
			row.Names = append(row.Names, name)
		} else if i == 0 && c.aliases != nil && len(cells) > 1 {
			return row, graph.Invalidf("line %d of the alias file has an alias and no name", l.number)
		}
	}
	return row, nil
}
