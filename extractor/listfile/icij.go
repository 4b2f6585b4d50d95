package listfile

import (
	"cmp"
	"slices"
	"strings"
	"time"
	"unicode"

	"hearsay/extractor/source"
	"hearsay/graph"
)

// The headers of an edge's ends in ICIJ's three layouts.
var (
	icijStarts = []string{"node_id_start", "node_1", "start_id"}
	icijEnds   = []string{"node_id_end", "node_2", "end_id"}
)

// icijRow is a row by its headers, in lower case and with "_" between words.
type icijRow map[string]string

func (row icijRow) first(headers ...string) string {
	for _, header := range headers {
		if row[header] != "" {
			return row[header]
		}
	}
	return ""
}

// id is the first of some cells as a node's number.
func (row icijRow) id(headers ...string) string {
	id, _ := publishersNumber(row.first(headers...))
	return id
}

var icijRunTogether = strings.NewReplacer("source_id", "sourceid", "ibc_ruc", "ibcruc")

func icijHeaders(cells []string) []string {
	headers := trimmed(cells)
	for i, header := range headers {
		words := strings.FieldsFunc(strings.ToLower(strings.TrimPrefix(header, "n.")), func(r rune) bool { return unicode.IsSpace(r) || r == '_' })
		headers[i] = icijRunTogether.Replace(strings.Join(words, "_"))
	}
	return headers
}

// icijHolds says what a table holds if some cells are its header.
func icijHolds(cells []string) (nodes, edges bool) {
	headers := icijHeaders(cells)
	has := func(wanted ...string) bool {
		return slices.ContainsFunc(wanted, func(header string) bool { return slices.Contains(headers, header) })
	}
	return has("node_id") && has("sourceid", "valid_until"), has(icijStarts...) && has(icijEnds...)
}

func (r *reader) readICIJ(file File, item func(icijRow) graph.ListItem) error {
	var headers []string
	return r.readRows(file, func(row source.Row) bool {
		if headers == nil {
			if nodes, edges := icijHolds(row.Cells); nodes || edges { // titles may stand above it
				headers = icijHeaders(row.Cells)
			}
			return true
		}
		cells := make(icijRow, len(headers))
		for i, header := range headers {
			cells[header] = cellAt(row.Cells, i)
		}
		return r.give(at(file, row.Place, item(cells)))
	})
}

// icijAttributes names the columns that are kept.
var icijAttributes = map[string]string{
	"sourceid": "leak", "jurisdiction_description": "jurisdiction", "company_type": "companyType", "status": "status", "address": "address",
	"service_provider": "serviceProvider", "incorporation_date": "incorporated", "struck_off_date": "struckOff", "ibcruc": "companyNumber", "note": "remarks",
}

// readICIJNodes leaves the type of an officer or an intermediary open, since ICIJ does not say who is a person.
func (r *reader) readICIJNodes(file File) error {
	name := strings.ToLower(file.base())
	return r.readICIJ(file, func(row icijRow) graph.ListItem {
		record := &graph.ListRecord{ID: row.id("node_id"), Name: row["name"], Aliases: []string{row["original_name"], row["former_name"]}}
		if record.ID == "" {
			return graph.ListItem{Problem: "it has no node_id"}
		}
		_, hasName := row["name"]
		switch {
		case strings.Contains(name, "address") || !hasName:
			record.Type, record.Kind, record.Name = graph.Place, graph.AddressKind, row.first("address", "name")
		case strings.Contains(name, "entit") || strings.Contains(name, "other") || row["incorporation_date"] != "":
			record.Type = graph.Organization
		}
		record.Attributes.Add(graph.CountryAttribute, slices.DeleteFunc(split(row["countries"], ";"), func(c string) bool { return c == "Not identified" })...)
		for header, attribute := range icijAttributes {
			record.Attributes.Add(attribute, row[header])
		}
		return graph.ListItem{Record: record}
	})
}

// readICIJEdges keeps ICIJ's own words for all but an address and a shareholding. A nominee director leads nothing.
func (r *reader) readICIJEdges(file File) error {
	return r.readICIJ(file, func(row icijRow) graph.ListItem {
		phrase := strings.Join(strings.Fields(strings.ToLower(strings.ReplaceAll(row.first("link", "rel_type", "type"), "_", " "))), " ")
		link := &graph.ListLink{
			Subject: graph.ListEnd{ID: row.id(icijStarts...)}, Object: graph.ListEnd{ID: row.id(icijEnds...)}, Phrase: phrase,
			Predicate: cmp.Or(map[string]graph.Predicate{"registered address": graph.LocatedIn, "shareholder of": graph.Owns}[phrase], graph.RelatedTo),
			Date:      icijDate(row["start_date"]), Former: row["end_date"] != "", Cites: graph.Document{Outlet: row["sourceid"]},
		}
		if strings.HasSuffix(phrase, " of") && !strings.HasPrefix(phrase, "is ") {
			link.Phrase = "is " + phrase
		}
		return graph.ListItem{Link: link}
	})
}

// icijDate also reads the "23-Mar-06" that a spreadsheet makes of ICIJ's dates.
func icijDate(text string) string {
	if date, err := time.Parse("2-Jan-06", text); err == nil {
		return date.Format(time.DateOnly)
	}
	return isoDate(text)
}
