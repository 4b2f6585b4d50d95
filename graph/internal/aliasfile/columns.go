package aliasfile

import (
	"slices"
	"strings"

	"hearsay/graph"
	"hearsay/graph/internal/words"
)

// columns says where a row's parts are. Its zero value is for a file without a header.
type columns struct {
	name, kind int
	aliases    []int
	// found counts the headings that were recognized.
	found int
}

// findHeader returns the columns, and the index of the first line below the header.
func findHeader(lines []line) (columns, int) {
	for i, l := range lines[:min(len(lines), headerWithin)] {
		if c := headings(l); c.name >= 0 && c.aliases != nil {
			return c, i + 1
		}
	}
	return columns{}, 0
}

func headings(l line) columns {
	c := columns{name: -1, kind: -1}
	for i, cell := range l.cells {
		switch strings.TrimRight(words.Key(cell), "0123456789") {
		case "name", "entity", "entityname", "canonical", "canonicalname", "preferredname", "fullname":
			c.name = i
		case "type", "entitytype", "kind", "schema":
			c.kind = i
		case "alias", "aliases", "aka", "alsoknownas", "othername", "othernames", "variant", "variants":
			c.aliases = append(c.aliases, i)
		default:
			continue
		}
		c.found++
	}
	return c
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
		if row.Type, known = types[words.Key(cell(c.kind))]; !known {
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
