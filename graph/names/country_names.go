package names

import (
	"slices"
	"strings"
	"sync"
)

var countryNames = sync.OnceValue(func() map[string][]string {
	all := map[string][]string{}
	for _, row := range rows("countries.txt") {
		name := strings.TrimPrefix(row[0][0], "~")
		all[name] = append([]string{name}, slices.DeleteFunc(row[1], func(other string) bool { return other[0] == '?' })...)
	}
	return all
})

// CountryNames lists the names of the country or region that has this one, the usual one first. It gives nil for any other name.
func CountryNames(name string) []string {
	if listed := Place(Key(name)).Usual; listed != nil {
		return slices.Clone(countryNames()[listed.Name])
	}
	return nil
}
