package graph

import (
	"slices"
	"strings"
	"time"
)

// List is what the analyst imported under one name: a table, or a publisher's files.
type List struct {
	Name string `json:"name"`
	// Format says what it was read as: "OFAC SDN".
	Format string `json:"format"`
	// Records counts the things on it, Links the ties between them, and Skipped the rows that could not be read.
	Records int `json:"records"`
	Links   int `json:"links"`
	Skipped int `json:"skipped"`
	// Types counts its records by type.
	Types    map[EntityType]int `json:"types,omitempty"`
	Imported time.Time          `json:"imported"`
	Author   string             `json:"author,omitempty"`
	// Unfinished is set while it is imported or removed, and stays set if that is cut short.
	Unfinished bool `json:"unfinished,omitempty"`
}

// Attributes are what a list says of a thing, by the constants below or the names of the analyst's own columns.
type Attributes map[string][]string

// The attributes that Hearsay understands.
const (
	BirthDateAttribute = "birthDate"
	CountryAttribute   = "country"
	ProgrammeAttribute = "programme"
	TagAttribute       = "tag"

	// These identify one thing in the whole world.
	LEIAttribute      = "lei"
	IMOAttribute      = "imo"
	SWIFTAttribute    = "swift"
	WikidataAttribute = "wikidata"
	// FollowTheMoneyAttribute is an id of OpenSanctions or Aleph.
	FollowTheMoneyAttribute = "ftm"

	// These identify one thing within a country or a register.
	PassportAttribute     = "passport"
	NationalIDAttribute   = "nationalId"
	RegistrationAttribute = "registration"
	TaxIDAttribute        = "taxId"
	IdentifierAttribute   = "identifier"
)

// Add adds those of some values that are neither blank nor there already.
func (a *Attributes) Add(name string, values ...string) {
	for _, value := range values {
		if value = strings.TrimSpace(value); value == "" || slices.Contains((*a)[name], value) {
			continue
		}
		if *a == nil {
			*a = Attributes{}
		}
		(*a)[name] = append((*a)[name], value)
	}
}

// ListRecord is one thing on a list.
type ListRecord struct {
	// ID is its publisher's. An import makes one from the name where there is none.
	ID string `json:"id"`
	// Type may be left out of an import, which then guesses it and sets Guessed.
	Type    EntityType `json:"type"`
	Guessed bool       `json:"guessed,omitempty"`
	Name    string     `json:"name"`
	Aliases []string   `json:"aliases,omitempty"`
	// Kind and Date are an Entity's.
	Kind       string     `json:"kind,omitempty"`
	Date       string     `json:"date,omitempty"`
	Attributes Attributes `json:"attributes,omitempty"`
}

// Kinds that only a list gives. No name is matched with an address, or with an asset such as a bond or an account.
const (
	AddressKind  = "address"
	AssetKind    = "asset"
	VesselKind   = "vessel"
	AircraftKind = "aircraft"
)

// ListEnd points at a record of the same list: by ID, or else by a Name that may be a record's id or name.
// A Name that is neither makes a new record, of this Type if it is given.
type ListEnd struct {
	ID   string     `json:"id,omitempty"`
	Name string     `json:"name,omitempty"`
	Type EntityType `json:"type,omitempty"`
}

// ListLink is a claim that a list makes.
type ListLink struct {
	Subject   ListEnd   `json:"subject"`
	Predicate Predicate `json:"predicate"`
	Object    ListEnd   `json:"object"`
	Phrase    string    `json:"phrase,omitempty"`
	// Stance is Stated if it is left out.
	Stance Stance  `json:"stance,omitempty"`
	Source ListEnd `json:"source,omitzero"`
	Date   string  `json:"date,omitempty"`
	Former bool    `json:"former,omitempty"`
	Post   string  `json:"post,omitempty"`
	Role   Role    `json:"role,omitempty"`
	Details
	// Quote is the row's own words. An import words one that has none.
	Quote string `json:"quote,omitempty"`
	Note  string `json:"note,omitempty"`
	// Cites is the article that the row gives for it, without its text.
	Cites Document `json:"cites,omitzero"`
	// Origin tells apart the independent reports that one list cites. A list that gives none is one origin.
	Origin string `json:"origin,omitempty"`
}

// ListItem is one step of an import: a record, a link, or why a row is neither.
type ListItem struct {
	// Part is the file or sheet, and Place the row within it: "row 12".
	Part    string      `json:"part,omitempty"`
	Place   string      `json:"place,omitempty"`
	Record  *ListRecord `json:"record,omitempty"`
	Link    *ListLink   `json:"link,omitempty"`
	Problem string      `json:"problem,omitempty"`
	// Extends is set when Record only adds aliases and attributes to the record with its ID.
	Extends bool `json:"extends,omitempty"`
}

// Where names the item's row in full.
func (i ListItem) Where() string { return strings.Trim(i.Part+", "+i.Place, ", ") }

// Row is a stored record or link. It is evidence, and stands in the graph as a small document.
type Row struct {
	List  string `json:"list"`
	Place string `json:"place"`

	Record *ListRecord `json:"record,omitempty"`
	Link   *ListLink   `json:"link,omitempty"`
	// Ends are the names of a link's subject, its object and, if it has one, its source.
	Ends []Name `json:"ends,omitempty"`
}

// IsRow reports whether a document's id is that of a list's row. An article's is hexadecimal.
func IsRow(document string) bool { return len(document) == rowIDLength && document[0] == 'r' }

const rowIDLength = 26

// Imported is the Review of a claim that a list makes, until the analyst confirms or rejects it.
const Imported Review = "imported"

// ByAnalyst reports whether the analyst has put their own word to a claim.
func (r Review) ByAnalyst() bool { return r != "" && r != Imported }

// OnlyImported reports whether all of a link's claims come from lists.
func (l Link) OnlyImported() bool {
	claims := 0
	for _, count := range l.Stances {
		claims += count
	}
	return l.Imported > 0 && l.Imported == claims
}

// Listing is a record as the entity that it is part of shows it.
type Listing struct {
	List string `json:"list"`
	// ID is the publisher's.
	ID   string `json:"id"`
	Name string `json:"name"`
	// Document is the id of its row.
	Document   string     `json:"document"`
	Attributes Attributes `json:"attributes,omitempty"`
}

// Match is a record that an entity of the articles may be. It is no finding, since namesakes score as high as any.
// The decision Merge of the two entities confirms it, and NotSame rules it out.
type Match struct {
	List string `json:"list"`
	ID   string `json:"id"`
	Name string `json:"name"`
	// Entity is an id of the record's own entity.
	Entity string `json:"entity"`
	// Score runs from 0 to 1.
	Score  float64 `json:"score"`
	Reason string  `json:"reason"`
}

// Attributes gathers those of all the entity's records. A possible match gives none.
func (e Entity) Attributes() (all Attributes) {
	for _, record := range e.Records {
		for name, values := range record.Attributes {
			all.Add(name, values...)
		}
	}
	return all
}

// Lists names in order the lists that the entity is on, and the others that it may be on.
func (e Entity) Lists() (sure, possible []string) {
	for _, record := range e.Records {
		sure = append(sure, record.List)
	}
	for _, match := range e.Matches {
		if !slices.Contains(sure, match.List) {
			possible = append(possible, match.List)
		}
	}
	slices.Sort(sure)
	slices.Sort(possible)
	return slices.Compact(sure), slices.Compact(possible)
}

// ListFilter is the part of a Filter that keeps the links near what is on a list.
type ListFilter struct {
	// Listed keeps the links within this many steps of an entity that is or may be on a list, and 1 its own
	// links. No step goes through a country or an outlet. Zero means 1 if another field is set.
	Listed int `json:"listed,omitempty"`
	// Lists counts only these lists, by name.
	Lists []string `json:"lists,omitempty"`
	// Attributes counts only the records that have all of these, each as "name=value", whatever its case.
	Attributes []string `json:"attributes,omitempty"`
	// SurelyListed leaves out possible matches. So does Attributes.
	SurelyListed bool `json:"surelyListed,omitempty"`
}

const mostListSteps = 4

// ListSteps is how far the filter reaches from a list, or 0 when it sets no condition.
func (f ListFilter) ListSteps() int {
	if f.Listed == 0 && (f.SurelyListed || len(f.Lists)+len(f.Attributes) > 0) {
		return 1
	}
	return f.Listed
}

// OnList reports whether the filter counts an entity as on a list.
func (f ListFilter) OnList(e Entity) bool {
	counts := func(list string) bool {
		return len(f.Lists) == 0 || slices.ContainsFunc(f.Lists, func(name string) bool { return strings.EqualFold(name, list) })
	}
	return slices.ContainsFunc(e.Records, func(r Listing) bool { return counts(r.List) && r.Attributes.haveAll(f.Attributes) }) ||
		!f.SurelyListed && len(f.Attributes) == 0 && slices.ContainsFunc(e.Matches, func(m Match) bool { return counts(m.List) })
}

func (a Attributes) haveAll(conditions []string) bool {
	for _, condition := range conditions {
		wanted, value, _ := strings.Cut(condition, "=")
		found := false
		for name, values := range a {
			found = found || strings.EqualFold(name, strings.TrimSpace(wanted)) &&
				slices.ContainsFunc(values, func(v string) bool { return strings.EqualFold(v, strings.TrimSpace(value)) })
		}
		if !found {
			return false
		}
	}
	return true
}

func (f ListFilter) validate() error {
	if f.Listed < 0 || f.Listed > mostListSteps {
		return Invalidf("the steps from a list, %d, are not between 0 and %d", f.Listed, mostListSteps)
	}
	for _, condition := range f.Attributes {
		if !strings.Contains(condition, "=") {
			return Invalidf("attribute %q is not name=value, such as programme=SDGT", condition)
		}
	}
	return nil
}
