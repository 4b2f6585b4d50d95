package listfile

import (
	_ "embed"
	"fmt"
	"slices"
	"strings"

	"hearsay/extractor/source"
	"hearsay/graph/names"
)

// What Options.Columns can say of a column beside a field.
const (
	// OwnColumn keeps it under its header.
	OwnColumn = "own"
	Ignored   = "ignore"
)

// headerWithin is how many rows of titles may stand above a header.
const headerWithin = 20

//go:embed columns.txt
var columnsFile string

type field struct {
	name    string
	headers []string
}

var entityFields, linkFields = func() (entities, links []field) {
	into := &entities
	for line := range strings.Lines(columnsFile) {
		name, headers, found := strings.Cut(line, ":")
		if !found || line[0] == '#' {
			continue
		}
		if name == "subject" {
			into = &links
		}
		f := field{name: name}
		for header := range strings.SplitSeq(headers, ",") {
			f.headers = append(f.headers, names.Key(header))
		}
		*into = append(*into, f)
	}
	return entities, links
}()

func namesOf(fields []field) (all []string) {
	for _, f := range fields {
		all = append(all, f.name)
	}
	return all
}

// EntityFields lists what a column of a table of entities can be, and LinkFields what one of a table of links can.
func EntityFields() []string { return namesOf(entityFields) }

// LinkFields is described with EntityFields.
func LinkFields() []string { return namesOf(linkFields) }

// Fields is EntityFields and then LinkFields.
func Fields() []string { return slices.Concat(EntityFields(), LinkFields()) }

// single reports whether only one column can be a field. Several may be countries.
func single(name string) bool {
	all := Fields()
	i := slices.Index(all, name)
	return i < slices.Index(all, "alias") || i >= len(entityFields)
}

// sheet is a table whose header is understood.
type sheet struct {
	headers []string
	// fields has each column's.
	fields []string
	links  bool
	// own is set on one of Hearsay's exports.
	own bool
}

// mapColumns gives each header a field: the analyst's choice, or else the usual one.
func (r *reader) mapColumns(headers []string, fields []field) *sheet {
	s := &sheet{headers: headers, fields: make([]string, len(headers))}
	keys := make([]string, len(headers))
	for i, header := range headers {
		keys[i] = names.Key(header)
		for given, field := range r.Columns {
			if given == header || s.fields[i] == "" && keys[i] != "" && names.Key(given) == keys[i] {
				s.fields[i] = field
			}
		}
	}
	for _, f := range fields {
		// Beside first and last names, "Company" is where someone works.
		if f.name == "name" && slices.ContainsFunc(keys, func(key string) bool { return slices.Contains(entityFields[3].headers, key) }) {
			f.headers = f.headers[:2]
		}
		for _, header := range f.headers {
			if i := slices.Index(keys, header); i >= 0 && s.fields[i] == "" && (!single(f.name) || !s.has(f.name)) {
				s.fields[i] = f.name
			}
		}
	}
	for i, field := range s.fields {
		if field == "" || field != Ignored && !slices.Contains(namesOf(fields), field) {
			s.fields[i] = OwnColumn
		}
	}
	return s
}

func (s *sheet) has(field string) bool { return slices.Contains(s.fields, field) }

// understand reads a row as a header, or gives nil.
func (r *reader) understand(cells []string) *sheet {
	headers := trimmed(cells)
	if slices.Contains(headers, "linkId") && slices.Contains(headers, "subjectId") || slices.Contains(headers, "entityId") && slices.Contains(headers, "sourceOnly") {
		return &sheet{headers: headers, own: true}
	}
	links, entities := r.mapColumns(headers, linkFields), r.mapColumns(headers, entityFields)
	links.links = true
	if i := slices.Index(links.fields, "source"); i >= 0 && !links.has("subject") && links.has("object") { // Gephi's "Source, Target"
		links.fields[i] = "subject"
	}
	hasEnds := (links.has("subject") || links.has("subjectId")) && (links.has("object") || links.has("objectId"))
	named := entities.has("name") || entities.has("lastName")
	switch {
	// "Name, From, To" is a table of people with their dates.
	case hasEnds && (!named || r.Predicate != "" || slices.Contains(headers, "predicate") || !slices.ContainsFunc(headers, isName)):
		return links
	case named:
		return entities
	}
	return nil
}

func isName(header string) bool {
	return slices.Contains(entityFields[0].headers[:2], names.Key(header))
}

// findHeader returns the first of some rows that is a header, and its place.
func (r *reader) findHeader(top []source.Row) (*sheet, int) {
	widest := 0
	for i, row := range top {
		// A title may be the one word "Company", above a wider table.
		title := len(filled(row.Cells)) == 1 && i+1 < len(top) && len(filled(top[i+1].Cells)) > 1 && r.understand(top[i+1].Cells) != nil
		// Below a row as wide as itself, the word "Person" is more likely a type than a header.
		data := len(filled(row.Cells)) <= widest && !slices.ContainsFunc(row.Cells, isName)
		if s := r.understand(row.Cells); s != nil && !title && (!data || s.links) {
			return s, i
		}
		widest = max(widest, len(filled(row.Cells)))
	}
	return nil, 0
}

func filled(cells []string) []string {
	return slices.DeleteFunc(slices.Clone(cells), func(cell string) bool { return strings.TrimSpace(cell) == "" })
}

// likeliestHeader is the first of the widest rows.
func likeliestHeader(top []source.Row) (place int) {
	for i, row := range top {
		if len(filled(row.Cells)) > len(filled(top[place].Cells)) {
			place = i
		}
	}
	return place
}

func noHeader(top []source.Row) string {
	headers := filled(top[likeliestHeader(top)].Cells)
	headers = headers[:min(len(headers), 12)]
	return fmt.Sprintf(`no "name" column, nor "subject" and "object", among %.40q; say which it is, as in --column name=HEADER`, headers)
}

// cell is a row's value for a field, or empty.
func (s *sheet) cell(cells []string, field string) string {
	return cellAt(cells, slices.Index(s.fields, field))
}

func cellAt(cells []string, i int) string {
	if i < 0 || i >= len(cells) {
		return ""
	}
	return strings.TrimSpace(cells[i])
}
