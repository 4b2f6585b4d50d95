package dates

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"
)

// nearby is how many bytes before a phrase can change its meaning.
const nearby = 24

const counted = `(a|one|two|three|four|five|six|seven|eight|nine|ten|\d\d?) (year|month|day)s? ago`

// Relative matches the dates that hold no year, month or weekday.
var Relative = regexp.MustCompile(`(?i)\b(yesterday|today|last night|(last|this) (month|year)|` + counted + `|(that|the same|the following) year)\b`)

var (
	// A limit, or a day to come, is not when a thing happened.
	bound       = regexp.MustCompile(`\b(since|until|till|before|after|by|next|between|ahead of)( (the|last|early|late|mid|end|start|of))*[\s-]*$`)
	boundWithin = regexp.MustCompile(`^(since|until|before|after|next)\b`)
	// These count from some other time than the article's.
	elsewhen      = regexp.MustCompile(`\b((that|same|next) (year|month|week)|following|previous|last week|ago)\b`)
	ago           = regexp.MustCompile(`\b` + counted + `\b`)
	vague         = regexp.MustCompile(`\b(than|over|almost|nearly|about|some|around|least|half)\s*$`)
	thatYear      = regexp.MustCompile(`^[\pL\d ,.]{0,16}?\b(that|the same|the (following|next)) year\b`)
	lastBefore    = regexp.MustCompile(`\blast\s*$`)
	yearFollowing = regexp.MustCompile(`^,? (of )?(last|this) year`)
)

// OfClaim dates a phrase that stands between before and after, in an article
// published on the given date, which may be empty. A claim is about the past,
// so "Tuesday" and "May" are the latest such up to that date. "That year" is the last one that before names.
func OfClaim(before, phrase, after, published string) string {
	before, phrase = strings.ToLower(before), strings.ToLower(phrase)
	if bound.MatchString(before) || boundWithin.MatchString(phrase) {
		return ""
	}
	now, err := time.Parse(time.DateOnly, published)
	if found := ago.FindStringSubmatchIndex(phrase + after); found != nil && found[0] < len(phrase) {
		if err != nil || vague.MatchString(before+phrase[:found[0]]) {
			return ""
		}
		return countedBack(ago.FindStringSubmatch(phrase+after), now)
	}
	p, ok := parse(phrase)
	if !ok {
		return ""
	}
	if year := thatYear.FindStringSubmatch(phrase + after); year != nil && p.year == 0 {
		return inYearTold(p, before, year[2] != "")
	}
	if p.year != 0 || err != nil {
		return p.String()
	}
	if elsewhen.MatchString(before[max(len(before)-nearby, 0):] + phrase + after) {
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

var counts = []string{"", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"}

// countedBack dates "three years ago", given as its number and unit, no more precisely than that unit.
func countedBack(phrase []string, now time.Time) string {
	count := max(slices.Index(counts, phrase[1]), number(phrase[1]), 1)
	switch phrase[2] {
	case "year":
		return strconv.Itoa(now.Year() - count)
	case "month":
		return now.AddDate(0, -count, 1-now.Day()).Format("2006-01")
	}
	return now.AddDate(0, 0, -count).Format(time.DateOnly)
}

var yearTold = regexp.MustCompile(`\b(19|20)\d\d\b`)

func inYearTold(p parts, before string, following bool) string {
	years := yearTold.FindAllString(before, -1)
	if years == nil {
		return ""
	}
	if p.year = number(years[len(years)-1]); following {
		p.year++
	}
	return p.String()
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
