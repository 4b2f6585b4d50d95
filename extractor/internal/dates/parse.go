// Package dates reads dates from news text. A date is YYYY, YYYY-MM or
// YYYY-MM-DD: as precise as the text, and empty when the text does not settle it.
package dates

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"time"
)

// parts is what a phrase spells out. A zero field was not given.
type parts struct {
	year, day int
	month     time.Month
	weekday   *time.Weekday
}

var (
	isoDate = regexp.MustCompile(`\b(\d{4})-(\d\d)-(\d\d)`)
	token   = regexp.MustCompile(`\pL+|\d+(st|nd|rd|th|s)?`)
)

// parse fails on a range, a decade, and numbers whose order is unknown.
func parse(phrase string) (p parts, ok bool) {
	if iso := isoDate.FindStringSubmatch(phrase); iso != nil {
		return parts{year: number(iso[1]), month: time.Month(number(iso[2])), day: number(iso[3])}, true
	}
	for _, word := range token.FindAllString(strings.ToLower(phrase), -1) {
		if !p.take(word) {
			return parts{}, false
		}
	}
	return p, p.day == 0 || p.month != 0
}

func (p *parts) take(word string) bool {
	if word[0] >= '0' && word[0] <= '9' {
		n, field := number(strings.TrimRight(word, "stndrh")), &p.day
		if n >= 1000 && n < 2200 && len(word) == 4 {
			field = &p.year
		} else if n < 1 || n > 31 || strings.HasSuffix(word, "s") {
			return false
		}
		first := *field == 0
		*field = n
		return first
	}
	for month := time.January; month <= time.December; month++ {
		if abbreviates(word, month.String()) {
			first := p.month == 0
			p.month = month
			return first
		}
	}
	for weekday := time.Sunday; weekday <= time.Saturday; weekday++ {
		if abbreviates(word, weekday.String()) {
			p.weekday = &weekday
		}
	}
	return true
}

func abbreviates(word, name string) bool {
	return len(word) >= 3 && strings.HasPrefix(strings.ToLower(name), word)
}

func number(digits string) int {
	n, _ := strconv.Atoi(digits) // too many digits give 0 or the largest int, and neither is a date
	return n
}

// String is empty for a day that the calendar lacks.
func (p parts) String() string {
	switch {
	case p.year == 0 || p.month > time.December:
		return ""
	case p.month == 0:
		return strconv.Itoa(p.year)
	case p.day == 0:
		return fmt.Sprintf("%d-%02d", p.year, p.month)
	}
	date := fmt.Sprintf("%d-%02d-%02d", p.year, p.month, p.day)
	if _, err := time.Parse(time.DateOnly, date); err != nil {
		return ""
	}
	return date
}
