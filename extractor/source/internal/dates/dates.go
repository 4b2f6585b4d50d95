// Package dates reads dates as people and programs spell them, at the
// precision that they have: YYYY, YYYY-MM or YYYY-MM-DD.
package dates

import (
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"time"

	"github.com/itlightning/dateparse"
)

// Order is the order of day and month in a date that is all numbers.
type Order int

// The orders.
const (
	Unknown Order = iota
	DayFirst
	MonthFirst
)

// The errors of Parse.
var (
	ErrAmbiguous = errors.New("could be day first or month first")
	ErrNotADate  = errors.New("is not a date")
)

const (
	month = `(jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?|` +
		`oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)\.?`
	day = `(\d{1,2})(?:st|nd|rd|th)?`
)

var (
	yearFirst  = regexp.MustCompile(`^(\d{4})(?:[-/.] ?(\d{1,2})(?:[-/.] ?(\d{1,2})(?:\.?$|[ t,z+-])|$)|$)`)
	compact    = regexp.MustCompile(`^(\d{4})(\d\d)(\d\d)(?:$|t?\d{6}z?$)`)
	yearLast   = regexp.MustCompile(`^(?:[a-z]+,? )?(\d{1,2})[-/.] ?(\d{1,2})[-/.] ?(\d{4}|\d\d)(?:\.?$|[ t,])`)
	monthYear  = regexp.MustCompile(`^(?:(\d{1,2})[-/.]|` + month + `[-, ]+)(\d{4})$`)
	dayMonth   = regexp.MustCompile(`(?:^|[ ,])` + day + `(?: of |[-/. ]*)` + month + `[-/, ]*(\d{4}|\d\d)(?:$|[ ,.t])`)
	monthDay   = regexp.MustCompile(`\b` + month + `[-/ ]` + day + `[-/, ]+(\d{4}|\d\d)(?:$|[ ,.])`)
	sheetDays  = regexp.MustCompile(`^[1-6]\d{4}(?:[.,]\d+)?$`)
	unixStamps = regexp.MustCompile(`^(\d{9,10})(?:\d{3})?(?:\.\d+)?$`)
)

// Parse normalises a date. A time of day is dropped, and its zone is not
// applied: the day is the one that the publisher wrote.
func Parse(value string, order Order) (string, error) {
	original := strings.Join(strings.Fields(strings.TrimPrefix(value, "'")), " ")
	value = strings.ToLower(original)
	if len(value) > 100 {
		return "", ErrNotADate
	}
	value = toEnglish(value)
	for _, pattern := range []*regexp.Regexp{yearFirst, compact} {
		if m := pattern.FindStringSubmatch(value); m != nil {
			return format(m[1], m[2], m[3])
		}
	}
	if m := yearLast.FindStringSubmatch(value); m != nil {
		if shown := OrderOf(value); shown != Unknown {
			order = shown
		}
		switch {
		case order == DayFirst:
			return format(m[3], m[2], m[1])
		case order == MonthFirst || number(m[1]) == number(m[2]) || number(m[1]) > 12:
			return format(m[3], m[1], m[2])
		}
		return "", ErrAmbiguous
	}
	if m := monthYear.FindStringSubmatch(value); m != nil {
		return format(m[3], m[1]+m[2], "")
	}
	if m := dayMonth.FindStringSubmatch(value); m != nil {
		return format(m[3], m[2], m[1])
	}
	if m := monthDay.FindStringSubmatch(value); m != nil {
		return format(m[3], m[1], m[2])
	}
	return parseMachine(original)
}

// parseMachine reads a spreadsheet's day count, Unix time and the layouts of programs.
func parseMachine(value string) (string, error) {
	if sheetDays.MatchString(value) {
		return time.Date(1899, 12, 30+number(value[:5]), 0, 0, 0, 0, time.UTC).Format(time.DateOnly), nil
	}
	if m := unixStamps.FindStringSubmatch(value); m != nil {
		return time.Unix(int64(number(m[1])), 0).UTC().Format(time.DateOnly), nil
	}
	// Only with a time of day, since the library makes up the parts of a date that are missing.
	if strings.Contains(value, ":") {
		if t, err := dateparse.ParseStrict(value); err == nil && plausible(t.Year()) {
			return t.Format(time.DateOnly), nil
		}
	}
	return "", ErrNotADate
}

// OrderOf returns the order that a date proves, as 25/12/2024 does.
func OrderOf(value string) Order {
	m := yearLast.FindStringSubmatch(strings.ToLower(strings.TrimSpace(value)))
	switch {
	case m == nil:
		return Unknown
	case number(m[1]) > 12 && number(m[1]) <= 31 && number(m[2]) <= 12:
		return DayFirst
	case number(m[2]) > 12 && number(m[2]) <= 31 && number(m[1]) <= 12:
		return MonthFirst
	}
	return Unknown
}

func format(year, month, day string) (string, error) {
	y, m, d := number(year), number(month), number(day)
	if len(year) == 2 {
		// As POSIX has it: 69 is 1969, and 68 is 2068.
		y = 1969 + (y+31)%100
	}
	if len(month) >= 3 {
		m = strings.Index("janfebmaraprmayjunjulaugsepoctnovdec", month[:3])/3 + 1
	}
	switch {
	case !plausible(y):
		return "", ErrNotADate
	case month == "":
		return strconv.Itoa(y), nil
	case m < 1 || m > 12:
		return "", ErrNotADate
	case day == "":
		return fmt.Sprintf("%d-%02d", y, m), nil
	case time.Date(y, time.Month(m), d, 0, 0, 0, 0, time.UTC).Day() != d:
		return "", ErrNotADate
	}
	return fmt.Sprintf("%d-%02d-%02d", y, m, d), nil
}

func plausible(year int) bool { return year >= 1600 && year < 2200 }

// number reads digits that a pattern has matched, and gives 0 for anything else.
func number(digits string) int {
	n, _ := strconv.Atoi(digits)
	return n
}
