package graph

import (
	"cmp"
	"time"
)

// CheckDate returns an error that wraps ErrInvalid unless the date is empty, or is a
// YYYY, YYYY-MM or YYYY-MM-DD of the calendar. The graph compares dates as text, so
// another spelling would sort and filter wrongly.
func CheckDate(date string) error {
	if date == "" {
		return nil
	}
	if !boundPattern.MatchString(date) {
		return Invalidf("date %q is not YYYY, YYYY-MM or YYYY-MM-DD", date)
	}
	if _, err := time.Parse(time.DateOnly[:len(date)], date); err != nil {
		return Invalidf("date %q is not in the calendar", date)
	}
	return nil
}

// EarlierDate returns the earlier of two dates, or the one that is not empty.
func EarlierDate(a, b string) string { return min(cmp.Or(a, b), cmp.Or(b, a)) }
