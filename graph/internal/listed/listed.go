// Package listed says what makes two records of lists one thing: the same row, or an equal identifier. A name never does.
package listed

import (
	"slices"
	"strings"

	"hearsay/graph"
	"hearsay/graph/internal/lists"
	"hearsay/graph/internal/namescore"
	"hearsay/graph/internal/records"
	"hearsay/graph/internal/words"
)

// These start the items of a name's context. They are stored, so they must not change.
const (
	worldwide = "id:"
	national  = "number:"
	country   = "of:"
)

var prefixOf = map[string]string{
	graph.LEIAttribute: worldwide, graph.IMOAttribute: worldwide, graph.SWIFTAttribute: worldwide,
	graph.WikidataAttribute: worldwide, graph.FollowTheMoneyAttribute: worldwide,
	graph.PassportAttribute: national, graph.NationalIDAttribute: national, graph.RegistrationAttribute: national,
	graph.TaxIDAttribute: national, graph.IdentifierAttribute: national,
}

// Identifies reports whether an attribute is an identifier, by which records may merge.
func Identifies(attribute string) bool { return prefixOf[attribute] != "" }

// Name is the name by which the graph and the analyst's decisions know a record. Its scope is the record's row.
func Name(row string, record *graph.ListRecord) graph.Name {
	name := graph.Name{Type: record.Type, Text: record.Name, Scope: row}
	for attribute, values := range record.Attributes {
		for _, value := range values {
			if code := codeOf(attribute, value); code != "" {
				name.Context = append(name.Context, prefixOf[attribute]+attribute+":"+code)
			}
		}
	}
	if len(name.Context) > 0 {
		for _, text := range record.Attributes[graph.CountryAttribute] {
			name.Context = append(name.Context, country+words.Key(Country(text)))
		}
	}
	slices.Sort(name.Context)
	name.Context = slices.Compact(name.Context)
	return name
}

// codeOf is an identifier without its spacing, or empty for another attribute or a filler such as "unknown" or "000000".
func codeOf(attribute, value string) string {
	if !Identifies(attribute) {
		return ""
	}
	code := words.Key(value)
	if attribute == graph.IMOAttribute {
		code = strings.TrimPrefix(code, "imo")
	}
	lettered := attribute == graph.SWIFTAttribute && (len(code) == 8 || len(code) == 11) || attribute == graph.FollowTheMoneyAttribute
	if len(code) < 3 || strings.Trim(code, code[:1]) == "" || !lettered && !strings.ContainsAny(code, "123456789") {
		return ""
	}
	return code
}

// Is reports whether a name is a record's.
func Is(name graph.Name) bool { return graph.IsRow(name.Scope) }

// Keys are where to look for the names that may be the same thing as a record's.
func Keys(name graph.Name) []string {
	return append(lists.Filter(name.Context, func(item string) bool { return !strings.HasPrefix(item, country) }), name.Scope)
}

// longNumber is the length from which one country's number is unlikely to come twice by chance.
const longNumber = 7

// Same says why two records' names are one thing, or is empty if they are not. It is symmetric.
func Same(a, b graph.Name) string {
	if a.Scope == b.Scope {
		return "they are one record of a list"
	}
	for _, item := range a.Context {
		if !slices.Contains(b.Context, item) {
			continue
		}
		prefix, identifier, _ := strings.Cut(item, ":")
		attribute, code, _ := strings.Cut(identifier, ":")
		if prefix+":" == worldwide || prefix+":" == national && sameHolder(a, b, code) {
			return "both have the " + attribute + " " + strings.ToUpper(code)
		}
	}
	return ""
}

// sameHolder holds unless two countries issued the number, or it is so weak that the names must agree too.
func sameHolder(a, b graph.Name, code string) bool {
	ours, theirs := countriesOf(a), countriesOf(b)
	if len(ours) > 0 && len(theirs) > 0 && !lists.Overlap(ours, theirs) {
		return false
	}
	x, y := namescore.Party{Type: a.Type, Names: []string{a.Text}}, namescore.Party{Type: b.Type, Names: []string{b.Text}}
	// A list that has two records with one number, such as a trader's two shops, has told them apart.
	convincing := len(code) >= longNumber && a.Type == b.Type && records.ListOfRow(a.Scope) != records.ListOfRow(b.Scope)
	return convincing || max(namescore.Score(x, y).Score, namescore.Score(y, x).Score) >= namescore.Threshold
}

func countriesOf(name graph.Name) (all []string) {
	for _, item := range name.Context {
		if value, found := strings.CutPrefix(item, country); found {
			all = append(all, value)
		}
	}
	return all
}
