package names

import (
	"cmp"
	"strings"
)

// Listed is a country, region or party from the embedded lists.
type Listed struct {
	// Name is its usual name.
	Name string
	// Country is false for a region or a party.
	Country bool
}

// Meaning is what the lists say of a word or name.
type Meaning struct {
	// Usual is what it means by itself, or nil.
	Usual *Listed
	// Possible is what it means in an article that names one of them otherwise: "Korean", "the Kingdom".
	Possible []*Listed
}

type gazetteer map[string]Meaning

func (g gazetteer) add(listed *Listed, variants []string, endings ...string) {
	for _, variant := range variants {
		for _, ending := range endings {
			key := Key(variant) + ending
			meaning := g[key]
			if variant[0] == '?' {
				meaning.Possible = append(meaning.Possible, listed)
			} else if meaning.Usual == nil {
				meaning.Usual = listed
			}
			g[key] = meaning
		}
	}
}

var places, nationalities = func() (gazetteer, gazetteer) {
	places, nationalities := gazetteer{}, gazetteer{}
	for _, row := range rows("countries.txt") {
		name, region := strings.CutPrefix(row[0][0], "~")
		listed := &Listed{Name: name, Country: !region}
		places.add(listed, append(row[1], name), "")
		nationalities.add(listed, row[2], "", "s")
	}
	return places, nationalities
}()

var parties = func() gazetteer {
	all := gazetteer{}
	for _, row := range rows("parties.txt") {
		listed := &Listed{Name: row[0][0]}
		all.add(listed, row[0], "")
		all.add(listed, row[1], "", "s")
	}
	return all
}()

var formsOfState = []string{"republicof", "republicofthe", "federalrepublicof", "kingdomof", "kingdomofthe", "stateof", "sultanateof"}

// Place looks up the name of a country or region by its Key.
func Place(key string) Meaning {
	meaning, known := places[key]
	for i := 0; !known && i < len(formsOfState); i++ {
		if rest, found := strings.CutPrefix(key, formsOfState[i]); found {
			meaning, known = places[rest]
		}
	}
	return meaning
}

// longCountries are the usual names, by Key, that are long enough for one wrong letter to leave no doubt.
var longCountries = func() (keys []string) {
	for _, row := range rows("countries.txt") {
		if key := Key(row[0][0]); len(key) > 11 && row[0][0][0] != '~' {
			keys = append(keys, key)
		}
	}
	return keys
}()

// MisprintedCountry is the country whose long name is one slip from an unlisted name, or "".
func MisprintedCountry(name string) string {
	key := Key(name)
	if _, listed := places[key]; listed || Nationality(key).Usual != nil {
		return ""
	}
	for _, country := range longCountries {
		if Slip(key, country) {
			return places[country].Usual.Name
		}
	}
	return ""
}

// Nationality looks up a word such as "Kenyan" or "Danes" by its Key.
func Nationality(key string) Meaning { return nationalities[key] }

// PlaceOrNationality gives the usual meaning of a place's name or of its word such as "Dutch", by its Key, or nil.
func PlaceOrNationality(key string) *Listed { return cmp.Or(Place(key).Usual, Nationality(key).Usual) }

// Party looks up a party's name, or a word such as "Tory", by its Key.
func Party(key string) Meaning { return parties[key] }

var states, stateKeys = func() (map[string]string, map[string]bool) {
	byAbbreviation, keys := map[string]string{}, map[string]bool{}
	for _, row := range rows("states.txt") {
		keys[Key(row[0][0])] = true
		for _, short := range row[1] {
			byAbbreviation[short] = row[0][0]
		}
	}
	return byAbbreviation, keys
}()

// IsState reports whether a Key is that of a U.S. state's name.
func IsState(key string) bool { return stateKeys[key] }

// State spells out an abbreviation such as "Calif.". It gives "" for any other text.
func State(abbreviation string) string { return states[strings.TrimSuffix(abbreviation, ".")] }
