package namescore

import (
	"fmt"
	"slices"
	"strings"

	"golang.org/x/text/language"
	"golang.org/x/text/language/display"

	"hearsay/graph"
	"hearsay/graph/names"
)

// These are all that clues can add to a score.
const sameYearGain, sameCountryGain = 0.1, 0.04

// clue is what a fact other than the name adds to a score. One without a reason says nothing.
type clue struct {
	weight float64
	reason string
}

// types costs little, since the reader may take a firm that is named after its founder for a person.
func types(news, listed Party) clue {
	if news.Type == "" || listed.Type == "" || news.Type == listed.Type {
		return clue{}
	}
	c := clue{-0.05, fmt.Sprintf("the articles' type is %s and the list's %s", news.Type, listed.Type)}
	if news.Type == graph.Place || listed.Type == graph.Place {
		c.weight = -0.15
	}
	return c
}

// birthYears allows a year either way, since the news gives an age more often than a date.
func birthYears(news, listed Party) clue {
	if len(news.BirthYears) == 0 || len(listed.BirthYears) == 0 {
		return clue{}
	}
	for _, year := range listed.BirthYears {
		if slices.ContainsFunc(news.BirthYears, func(other int) bool { return year-1 <= other && other <= year+1 }) {
			return clue{sameYearGain, fmt.Sprintf("both were born in or about %d", year)}
		}
	}
	return clue{-0.35, fmt.Sprintf("but one was born in %d and the other in %d", news.BirthYears[0], listed.BirthYears[0])}
}

// countries costs little when they differ, since people move and hold two passports.
func countries(news, listed Party) clue {
	ours, theirs := usualCountries(news.Countries), usualCountries(listed.Countries)
	if len(ours) == 0 || len(theirs) == 0 {
		return clue{}
	}
	for _, country := range ours {
		if slices.Contains(theirs, country) {
			return clue{sameCountryGain, "both are tied to " + country}
		}
	}
	return clue{-0.1, fmt.Sprintf("but one is tied to %s and the other to %s", ours[0], theirs[0])}
}

// usualCountries leaves out what names no country.
func usualCountries(given []string) (usual []string) {
	for _, text := range given {
		if region, err := language.ParseRegion(text); err == nil {
			text = display.English.Regions().Name(region)
		}
		last, first, _ := strings.Cut(text, ",") // "Korea, North"
		for _, key := range []string{names.Key(first + " " + last), names.Key(last)} {
			if listed := names.PlaceOrNationality(key); listed != nil && listed.Country {
				usual = append(usual, listed.Name)
				break
			}
		}
	}
	return usual
}
