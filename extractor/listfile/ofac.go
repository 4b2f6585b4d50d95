package listfile

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"hearsay/extractor/source"
	"hearsay/graph"
	"hearsay/graph/names"
)

// ofacState joins OFAC's files, which have no headers and are small.
type ofacState struct {
	entries []*ofacEntry
	byID    map[string]*ofacEntry
}

type ofacEntry struct {
	graph.ListItem
	// remarks go on in another file when they are long.
	remarks string
}

// The columns of SDN.CSV, and how many the other files have.
const (
	ofacName, ofacType, ofacProgrammes, ofacTitle, ofacCallSign, ofacFlag, ofacOwner, ofacRemarks = 1, 2, 3, 4, 5, 9, 10, 11

	ofacEntryWidth, ofacAliasWidth, ofacAddressWidth = 12, 5, 6
)

// ofacBlank is how OFAC writes an empty cell.
const ofacBlank = "-0-"

// hasWidth allows empty cells past the last, which a trailing separator makes.
func hasWidth(cells []string, width int) bool {
	return len(cells) >= width && len(filled(cells[width:])) == 0
}

func ofacFormat(file File, first []string) *format {
	cells := trimmed(first)
	blanks := slices.Contains(cells, ofacBlank)
	switch _, numbered := publishersNumber(cells[0]); {
	case !numbered:
	case hasWidth(cells, ofacEntryWidth) && blanks:
		return ofacEntries
	case hasWidth(cells, ofacAliasWidth) && slices.Contains([]string{"aka", "fka", "nka"}, names.Key(cells[2])):
		return ofacAliases
	case hasWidth(cells, ofacAddressWidth) && blanks:
		return ofacAddresses
	case hasWidth(cells, 2) && strings.Contains(strings.ToLower(file.base()), "_comments"):
		return ofacComments
	}
	return nil
}

func ofacCell(row source.Row, i int) string {
	if cell := cellAt(row.Cells, i); cell != ofacBlank {
		return cell
	}
	return ""
}

// readOFACRows gives each row with its entry's number. It passes over titles and headers above the first.
func (r *reader) readOFACRows(file File, visit func(id string, row source.Row) (problem string)) error {
	begun := false
	return r.readRows(file, func(row source.Row) bool {
		id, numbered := publishersNumber(ofacCell(row, 0))
		problem := "it does not start with an entry's number"
		if numbered {
			problem = visit(id, row)
		}
		begun = begun || numbered || slices.Contains(trimmed(row.Cells), ofacBlank)
		return problem == "" || !begun || r.give(at(file, row.Place, graph.ListItem{Problem: problem}))
	})
}

func (r *reader) readOFACEntries(file File) error {
	if r.ofac.byID == nil {
		r.ofac.byID = map[string]*ofacEntry{}
	}
	return r.readOFACRows(file, func(id string, row source.Row) string {
		if !hasWidth(row.Cells, ofacEntryWidth) {
			return "it is not an entry of 12 cells"
		}
		record := &graph.ListRecord{ID: id, Name: ofacCell(row, ofacName)}
		record.Type, record.Kind = typeOf(cmp.Or(ofacCell(row, ofacType), "entity"))
		record.Attributes.Add(graph.ProgrammeAttribute, split(ofacCell(row, ofacProgrammes), "[]")...)
		for name, column := range map[string]int{"post": ofacTitle, "callSign": ofacCallSign, "flag": ofacFlag, "owner": ofacOwner} {
			record.Attributes.Add(name, ofacCell(row, column))
		}
		entry := &ofacEntry{ListItem: at(file, row.Place, graph.ListItem{Record: record})}
		if ofacCell(row, ofacRemarks) != "" {
			entry.remarks = row.Cells[ofacRemarks]
		}
		r.ofac.entries, r.ofac.byID[record.ID] = append(r.ofac.entries, entry), entry
		return ""
	})
}

// extendOFAC reads one of the files that add to the entries.
func (r *reader) extendOFAC(file File, extend func(*ofacEntry, source.Row)) error {
	if err := errorIf(r.ofac.byID == nil, "it only adds to OFAC's SDN.CSV; import their folder, or the files together"); err != nil {
		return err
	}
	return r.readOFACRows(file, func(id string, row source.Row) string {
		entry := r.ofac.byID[id]
		if entry == nil {
			return "no entry has its number"
		}
		extend(entry, row)
		return ""
	})
}

func (r *reader) readOFACAliases(file File) error {
	return r.extendOFAC(file, func(e *ofacEntry, row source.Row) { e.Record.Aliases = append(e.Record.Aliases, ofacCell(row, 3)) })
}

func (r *reader) readOFACAddresses(file File) error {
	return r.extendOFAC(file, func(e *ofacEntry, row source.Row) {
		e.Record.Attributes.Add("address", joined(", ", ofacCell(row, 2), ofacCell(row, 3), ofacCell(row, 4)))
		e.Record.Attributes.Add(graph.CountryAttribute, ofacCell(row, 4))
	})
}

func (r *reader) readOFACComments(file File) error {
	return r.extendOFAC(file, func(e *ofacEntry, row source.Row) { e.remarks += strings.Join(filled(row.Cells[1:]), ",") })
}

// finishOFAC gives the entries, and a link for each "Linked To" that names just one of them.
func (r *reader) finishOFAC() {
	idsOf := map[string][]string{}
	for _, e := range r.ofac.entries {
		key := strings.TrimRight(e.Record.Name, ".")
		idsOf[key] = append(idsOf[key], e.Record.ID)
	}
	for _, e := range r.ofac.entries {
		var links []graph.ListItem
		for _, remark := range split(strings.TrimRight(e.remarks, ". "), ";") {
			name, linked := strings.CutPrefix(remark, "Linked To: ")
			if ids := idsOf[strings.TrimRight(name, ".")]; linked && len(ids) == 1 && ids[0] != e.Record.ID {
				links = append(links, graph.ListItem{Place: e.Place, Link: &graph.ListLink{
					Subject: graph.ListEnd{ID: e.Record.ID}, Predicate: graph.RelatedTo, Object: graph.ListEnd{ID: ids[0]},
					Phrase: "is linked to", Quote: e.Record.Name + " | " + remark,
				}})
			} else {
				readRemark(e.Record, strings.TrimPrefix(remark, "alt. "))
			}
		}
		for _, item := range append(links, e.ListItem) {
			r.give(item)
		}
	}
}

// ofacNumbers are the attributes of the kinds of number, by how OFAC's words for them start.
var ofacNumbers = []struct {
	attribute string
	start     *regexp.Regexp
}{
	{graph.IMOAttribute, regexp.MustCompile(`^(Vessel Registration Identification|Identification Number) IMO `)},
	{graph.SWIFTAttribute, regexp.MustCompile(`^SWIFT/BIC `)},
	{graph.LEIAttribute, regexp.MustCompile(`^Legal Entity Number `)},
	{graph.PassportAttribute, regexp.MustCompile(`^(Diplomatic )?Passport `)},
	{graph.NationalIDAttribute, regexp.MustCompile(`^(National ID No\.|Cedula No\.|D\.N\.I\.|C\.U\.R\.P\.) `)},
	{graph.TaxIDAttribute, regexp.MustCompile(`^(Tax ID No\.|NIT #|RUC #|R\.F\.C\.|V\.A\.T\. Number) `)},
	{graph.RegistrationAttribute, regexp.MustCompile(`^(Registration (Number|ID)|Company Number|Commercial Registry Number|Business Registration Number) `)},
}

var (
	ofacFact      = regexp.MustCompile(`^(DOB|POB|nationality|citizen|[afn]\.k\.a\.) '?(.*?)'?$`)
	afterNumber   = regexp.MustCompile(` (\(|issued |expires ).*`)
	ofacFactNames = map[string]string{"DOB": graph.BirthDateAttribute, "POB": "birthPlace", "nationality": graph.CountryAttribute, "citizen": graph.CountryAttribute}
)

// readRemark reads "DOB 1984" or "Passport A123 (Niger)". The aliases among the remarks are those that OFAC calls weak.
func readRemark(record *graph.ListRecord, remark string) {
	if fact := ofacFact.FindStringSubmatch(remark); fact != nil {
		if fact[1] == "DOB" {
			fact[2] = birthDate(fact[2])
		}
		record.Attributes.Add(cmp.Or(ofacFactNames[fact[1]], weakAlias), fact[2])
		return
	}
	for _, kind := range ofacNumbers {
		if start := kind.start.FindString(remark); start != "" {
			record.Attributes.Add(kind.attribute, afterNumber.ReplaceAllString(remark[len(start):], ""))
			return
		}
	}
	record.Attributes.Add("remarks", remark)
}

type ofacXMLName struct {
	First    string `xml:"firstName"`
	Last     string `xml:"lastName"`
	Category string `xml:"category"`
}

// String writes the name as OFAC's tables do.
func (n ofacXMLName) String() string { return joined(", ", n.Last, n.First) }

type ofacXMLEntry struct {
	ofacXMLName
	ID            string        `xml:"uid"`
	Type          string        `xml:"sdnType"`
	Title         string        `xml:"title"`
	Remarks       string        `xml:"remarks"`
	Programmes    []string      `xml:"programList>program"`
	Aliases       []ofacXMLName `xml:"akaList>aka"`
	Births        []string      `xml:"dateOfBirthList>dateOfBirthItem>dateOfBirth"`
	BirthPlaces   []string      `xml:"placeOfBirthList>placeOfBirthItem>placeOfBirth"`
	Nationalities []string      `xml:"nationalityList>nationality>country"`
	Citizenships  []string      `xml:"citizenshipList>citizenship>country"`
	Addresses     []struct {
		Street  string `xml:"address1"`
		City    string `xml:"city"`
		Country string `xml:"country"`
	} `xml:"addressList>address"`
	Numbers []struct {
		Type   string `xml:"idType"`
		Number string `xml:"idNumber"`
	} `xml:"idList>id"`
}

func (r *reader) readOFACXML(file File) error {
	return readXML(r, file, []string{"sdnEntry"}, func(_ string, e ofacXMLEntry) *graph.ListRecord {
		record := &graph.ListRecord{ID: e.ID, Name: e.String()}
		record.Type, record.Kind = typeOf(e.Type)
		add := record.Attributes.Add
		add(graph.ProgrammeAttribute, e.Programmes...)
		add("post", e.Title)
		add("remarks", e.Remarks)
		add("birthPlace", e.BirthPlaces...)
		add(graph.CountryAttribute, slices.Concat(e.Nationalities, e.Citizenships)...)
		for _, alias := range e.Aliases {
			if alias.Category == "weak" {
				add(weakAlias, alias.String())
			} else {
				record.Aliases = append(record.Aliases, alias.String())
			}
		}
		for _, born := range e.Births {
			add(graph.BirthDateAttribute, birthDate(born))
		}
		for _, address := range e.Addresses {
			add("address", joined(", ", address.Street, address.City, address.Country))
			add(graph.CountryAttribute, address.Country)
		}
		for _, number := range e.Numbers {
			readRemark(record, number.Type+" "+number.Number)
		}
		return record
	})
}
