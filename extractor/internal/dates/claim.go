package dates

import (
	"regexp"
	"strings"
	"time"
)

// Relative matches the dates that hold no number, month or weekday.
var Relative = regexp.MustCompile(`(?i)\b(yesterday|today|last night|(last|this) (month|year))\b`)

var (
	// A limit, or a day to come, is not when a thing happened.
	bound       = regexp.MustCompile(`\b(since|until|till|before|after|by|next|between|ahead of)( (the|last|early|late|mid|end|start|of))*[\s-]*$`)
	boundWithin = regexp.MustCompile(`^(since|until|before|after|next)\b`)
	// These count from some other time than the article's.
	elsewhen      = regexp.MustCompile(`\b((that|same|next) (year|month|week)|following|previous|last week|ago)\b`)
	lastBefore    = regexp.MustCompile(`\blast\s*$`)
	yearFollowing = regexp.MustCompile(`^,? (of )?(last|this) year`)
)

// OfClaim dates a phrase that stands between before and after, in an article
// published on the given date, which may be empty. A claim is about the past,
// so "Tuesday" and "May" are the latest such up to that date.
func OfClaim(before, phrase, after, published string) string {
	before, phrase = strings.ToLower(before), strings.ToLower(phrase)
	p, ok := parse(phrase)
	if !ok || bound.MatchString(before) || boundWithin.MatchString(phrase) {
		return ""
	}
	now, err := time.Parse(time.DateOnly, published)
	if p.year != 0 || err != nil {
		return p.String()
	}
	if elsewhen.MatchString(before + phrase + after) {
		return ""
	}
	if p.month == 0 && p.weekday == nil {
		return relative(Relative.FindString(phrase), now)
	}
	if year := yearFollowing.FindString(after) + Relative.FindString(phrase); p.month != 0 && strings.HasSuffix(year, "year") {
		p.year = number(relative(Relative.FindString(year), now))
		return p.String()
	}
	return latest(p, now, lastBefore.MatchString(before) || strings.HasPrefix(phrase, "last"))
}

func latest(p parts, now time.Time, strictlyEarlier bool) string {
	if p.month == 0 {
		back := (int(now.Weekday()-*p.weekday) + 7) % 7
		if back == 0 && strictlyEarlier {
			back = 7
		}
		return now.AddDate(0, 0, -back).Format(time.DateOnly)
	}
	p.year = now.Year()
	if day, err := time.Parse(time.DateOnly, p.String()); err == nil && day.After(now) && day.Before(now.AddDate(0, 2, 0)) {
		return "" // more likely a day to come than one nearly a year ago
	}
	if p.month > now.Month() || p.month == now.Month() && (p.day > now.Day() || p.day == 0 && strictlyEarlier) {
		p.year--
	}
	return p.String()
}

func relative(phrase string, now time.Time) string {
	switch phrase {
	case "today":
		return now.Format(time.DateOnly)
	case "yesterday", "last night":
		return now.AddDate(0, 0, -1).Format(time.DateOnly)
	case "this month":
		return now.Format("2006-01")
	case "last month":
		return now.AddDate(0, 0, -now.Day()).Format("2006-01")
	case "this year":
		return now.Format("2006")
	case "last year":
		return now.AddDate(0, 0, -now.YearDay()).Format("2006")
	}
	return ""
}
