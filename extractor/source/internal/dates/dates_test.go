package dates

import (
	"errors"
	"regexp"
	"strings"
	"testing"
)

func TestSpellings(t *testing.T) {
	for want, spellings := range map[string]string{
		"2012-02-19": "2012-02-19|2012/2/19|2012.02.19|20120219|20120219T231400Z|2012-02-19T23:14:00-05:00|2012-02-19 23:14|19/02/2012|2/19/12|" +
			"19.2.2012|2/19/2012 11:14 PM|19 February 2012|19th of Feb. 2012|19-Feb-12|19FEB2012|February 19, 2012 Sunday|Feb. 19th, 2012|" +
			"Sun, 19 Feb 2012 23:14:00 -0500|Sun Feb 19 23:14:00 2012|40958|40958.75|1329693240|1329693240000",
		"2012-02":    "2012-02|February 2012|02/2012|Feb-2012",
		"2012":       "2012",
		"2012-02-02": "02/02/2012",
		"1998-09-30": "30 Sept 98",
	} {
		for value := range strings.SplitSeq(spellings, "|") {
			if got, err := Parse(value, Unknown); got != want {
				t.Errorf("Parse(%q) = %q, %v; want %s", value, got, err, want)
			}
		}
	}
}

func TestNothingIsGuessed(t *testing.T) {
	for value, want := range map[string]error{
		"01/02/2024": ErrAmbiguous, "1.2.24": ErrAmbiguous,
		"": ErrNotADate, "Feb 9": ErrNotADate, "2023-02-29": ErrNotADate, "13/13/2024": ErrNotADate, "11:14": ErrNotADate, "0001-01-01": ErrNotADate,
	} {
		if got, err := Parse(value, Unknown); !errors.Is(err, want) {
			t.Errorf("Parse(%q) = %q, %v; want %v", value, got, err, want)
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add("Sun, 19 Feb 2012 23:14:00 -0500")
	f.Add("01/02/24")
	shape := regexp.MustCompile(`^\d{4}(-\d\d){0,2}$`)
	f.Fuzz(func(t *testing.T, value string) {
		date, err := Parse(value, DayFirst)
		if again, _ := Parse(date, Unknown); err == nil && (!shape.MatchString(date) || again != date) {
			t.Errorf("Parse(%q) = %q, which parses as %q", value, date, again)
		}
	})
}
