package importing

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"hearsay/graph"
	"hearsay/graph/internal/listed"
	"hearsay/graph/internal/lists"
	"hearsay/graph/internal/sets"
	"hearsay/graph/internal/words"
	"hearsay/graph/names"
)

// longestName, in bytes, is past any real name. A longer one is a column of prose that was taken for names.
const longestName = 2000

// accept tidies an item, and says what is wrong with it, if anything.
func accept(item *graph.ListItem) (problem string) {
	switch {
	case item.Record != nil:
		return acceptRecord(item.Record, item.Extends)
	case item.Link != nil:
		return acceptLink(item.Link)
	}
	return "it is neither a record nor a link"
}

// tidy gives a name or an id one spelling, so that a file saved elsewhere has the same records.
func tidy(text string) string {
	return strings.Join(strings.FieldsFunc(norm.NFC.String(words.Valid(text)), func(r rune) bool { return unicode.IsSpace(r) || unicode.IsControl(r) }), " ")
}

func acceptRecord(record *graph.ListRecord, extends bool) string {
	record.ID, record.Name = tidy(record.ID), tidy(record.Name)
	switch {
	case extends:
	case record.Name == "":
		return "it has no name"
	case rounded.MatchString(record.ID):
		return fmt.Sprintf("a spreadsheet has rounded its id to %s; format that column as text", record.ID)
	case len(record.Name) > longestName:
		return fmt.Sprintf("its name is longer than %d bytes", longestName)
	case record.Type == "":
		record.Type, record.Kind = guessType(record)
		record.Guessed = record.Kind == ""
	case !record.Type.Valid():
		return fmt.Sprintf("type %q is not one of %v", record.Type, graph.EntityTypes())
	}
	aliases := record.Aliases
	record.Aliases = nil
	addAliases(record, lists.Map(aliases, tidy)...)
	tidyAttributes(record)
	countries := lists.Map(record.Attributes[graph.CountryAttribute], listed.Country)
	delete(record.Attributes, graph.CountryAttribute)
	record.Attributes.Add(graph.CountryAttribute, countries...)
	return problemIn(graph.CheckDate(record.Date))
}

// rounded matches what a spreadsheet leaves of a long number. Two people's numbers may be rounded alike.
var rounded = regexp.MustCompile(`^\d([.,]\d+)?[eE]\+\d+$`)

// tidyAttributes gives values the spelling that a filter would have, and keeps a rounded identifier only as a remark.
func tidyAttributes(record *graph.ListRecord) {
	given := record.Attributes
	record.Attributes = nil
	for _, name := range sets.Sorted(given) {
		for _, value := range given[name] {
			if value = strings.ReplaceAll(norm.NFC.String(value), "\u00a0", " "); listed.Identifies(name) && rounded.MatchString(value) {
				record.Attributes.Add("remarks", name+" "+value+", as a spreadsheet rounded it")
			} else {
				record.Attributes.Add(name, value)
			}
		}
	}
}

func addAliases(record *graph.ListRecord, aliases ...string) {
	for _, alias := range aliases {
		if alias != "" && len(alias) <= longestName && alias != record.Name && !slices.Contains(record.Aliases, alias) {
			record.Aliases = append(record.Aliases, alias)
		}
	}
}

func acceptLink(link *graph.ListLink) string {
	link.Stance, link.Phrase = cmp.Or(link.Stance, graph.Stated), tidy(link.Phrase)
	for _, end := range []*graph.ListEnd{&link.Subject, &link.Object, &link.Source} {
		if end.ID, end.Name = tidy(end.ID), tidy(end.Name); len(end.Name) > longestName {
			return fmt.Sprintf("a name is longer than %d bytes", longestName)
		}
		if end.Type != "" && !end.Type.Valid() {
			return fmt.Sprintf("type %q is not one of %v", end.Type, graph.EntityTypes())
		}
	}
	switch {
	case link.Subject.ID+link.Subject.Name == "":
		return "it has no subject"
	case link.Object.ID+link.Object.Name == "":
		return "it has no object"
	case !link.Predicate.Valid():
		return fmt.Sprintf("predicate %q is not in the vocabulary", link.Predicate)
	case !link.Stance.Valid():
		return fmt.Sprintf("stance %q is not one of %v", link.Stance, graph.Stances())
	case link.Role != "" && !slices.Contains(graph.Roles(), link.Role):
		return fmt.Sprintf("role %q is not one of %v", link.Role, graph.Roles())
	}
	if link.Predicate != graph.RelatedTo {
		link.Phrase = ""
	}
	return problemIn(cmp.Or(graph.CheckDate(link.Date), graph.CheckDate(link.Cites.Date), link.ValidateFor(link.Predicate)))
}

func problemIn(err error) string {
	if err == nil {
		return ""
	}
	return err.Error()
}

// guessType gives a type, and a kind if it is sure. A wrong guess costs little, since such a record is matched as either.
func guessType(record *graph.ListRecord) (graph.EntityType, string) {
	has := func(attribute string) bool { return len(record.Attributes[attribute]) > 0 }
	all := names.Words(record.Name)
	if place := names.Place(names.Key(record.Name)).Usual; place != nil && place.Country {
		return graph.Place, graph.CountryKind
	}
	switch {
	case has(graph.BirthDateAttribute) || has(graph.PassportAttribute):
		return graph.Person, ""
	case has(graph.LEIAttribute) || has(graph.RegistrationAttribute) || len(all) < 2 || len(all) > 5 || strings.ContainsAny(record.Name, "&0123456789"):
		return graph.Organization, ""
	case names.ParseOrganization(record.Name).Form != "" || slices.ContainsFunc(all, (names.LegalForm|names.Trade|names.Unit|names.Body|names.Organ).Has):
		return graph.Organization, ""
	}
	return graph.Person, ""
}
