package listfile

import (
	"cmp"
	"slices"
	"strings"

	"hearsay/graph"
)

// weakAlias is the attribute of a nickname that its publisher says is too vague to screen by.
const weakAlias = "weakAlias"

type unEntry struct {
	ID            string    `xml:"DATAID"`
	Reference     string    `xml:"REFERENCE_NUMBER"`
	First         string    `xml:"FIRST_NAME"`
	Second        string    `xml:"SECOND_NAME"`
	Third         string    `xml:"THIRD_NAME"`
	Fourth        string    `xml:"FOURTH_NAME"`
	Original      string    `xml:"NAME_ORIGINAL_SCRIPT"`
	Committee     string    `xml:"UN_LIST_TYPE"`
	ListedOn      string    `xml:"LISTED_ON"`
	Comments      string    `xml:"COMMENTS1"`
	Posts         []string  `xml:"DESIGNATION>VALUE"`
	Nationalities []string  `xml:"NATIONALITY>VALUE"`
	Aliases       []unAlias `xml:"INDIVIDUAL_ALIAS"`
	BodyAliases   []unAlias `xml:"ENTITY_ALIAS"`
	Addresses     []unPlace `xml:"INDIVIDUAL_ADDRESS"`
	BodyAddresses []unPlace `xml:"ENTITY_ADDRESS"`
	BirthPlaces   []unPlace `xml:"INDIVIDUAL_PLACE_OF_BIRTH"`
	Births        []struct {
		Date string `xml:"DATE"`
		Year string `xml:"YEAR"`
		From string `xml:"FROM_YEAR"`
		To   string `xml:"TO_YEAR"`
	} `xml:"INDIVIDUAL_DATE_OF_BIRTH"`
	Documents []struct {
		Type   string `xml:"TYPE_OF_DOCUMENT"`
		Number string `xml:"NUMBER"`
	} `xml:"INDIVIDUAL_DOCUMENT"`
}

type unAlias struct {
	Quality string `xml:"QUALITY"`
	Name    string `xml:"ALIAS_NAME"`
}

type unPlace struct {
	Street   string `xml:"STREET"`
	City     string `xml:"CITY"`
	Province string `xml:"STATE_PROVINCE"`
	Country  string `xml:"COUNTRY"`
}

func (p unPlace) String() string { return joined(", ", p.Street, p.City, p.Province, p.Country) }

func (r *reader) readUN(file File) error {
	return readXML(r, file, []string{"INDIVIDUAL", "ENTITY"}, unRecord)
}

func unRecord(element string, e unEntry) *graph.ListRecord {
	record := &graph.ListRecord{ID: e.ID, Name: joined(" ", e.First, e.Second, e.Third, e.Fourth), Aliases: []string{e.Original}}
	record.Type, _ = typeOf(element)
	add := record.Attributes.Add
	add("reference", e.Reference)
	add(graph.ProgrammeAttribute, e.Committee)
	add("listedOn", isoDate(e.ListedOn))
	add("post", e.Posts...)
	add("remarks", strings.Join(strings.Fields(e.Comments), " "))
	add(graph.CountryAttribute, e.Nationalities...)
	for _, alias := range slices.Concat(e.Aliases, e.BodyAliases) {
		if alias.Quality == "Low" {
			add(weakAlias, alias.Name)
		} else {
			record.Aliases = append(record.Aliases, alias.Name)
		}
	}
	for _, address := range slices.Concat(e.Addresses, e.BodyAddresses) {
		add("address", address.String())
		add(graph.CountryAttribute, address.Country)
	}
	for _, place := range e.BirthPlaces {
		add("birthPlace", place.String())
	}
	for _, born := range e.Births {
		add(graph.BirthDateAttribute, cmp.Or(birthDate(born.Date), born.Year, joined(" to ", born.From, born.To)))
	}
	for _, document := range e.Documents {
		if strings.HasPrefix(document.Type, "National") {
			add(graph.NationalIDAttribute, document.Number)
		} else {
			add(graph.PassportAttribute, document.Number)
		}
	}
	return record
}
