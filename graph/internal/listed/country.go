package listed

import (
	"cmp"
	"strings"

	"golang.org/x/text/language"
	"golang.org/x/text/language/display"

	"hearsay/graph/names"
)

// Country gives the usual name of a country that a list writes as a code, a nationality or "Korea, North". Other text stays as it is.
func Country(text string) string {
	if usual := usualCountry(text); usual != "" {
		return usual
	}
	if region, err := language.ParseRegion(text); err == nil && region.IsCountry() {
		name := display.English.Regions().Name(region)
		return cmp.Or(usualCountry(name), name, text)
	}
	return text
}

func usualCountry(text string) string {
	last, first, _ := strings.Cut(text, ",")
	key := names.Key(first + " " + last)
	if known := names.PlaceOrNationality(key); known != nil && known.Country {
		return known.Name
	}
	return ""
}
