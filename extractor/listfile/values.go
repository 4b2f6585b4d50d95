package listfile

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/xuri/excelize/v2"
	"golang.org/x/text/currency"
	"golang.org/x/text/width"

	"hearsay/graph"
	"hearsay/graph/names"
)

func joined(separator string, parts ...string) string {
	return strings.Join(trimmed(filled(parts)), separator)
}

func split(cell, separators string) []string {
	return trimmed(filled(strings.FieldsFunc(cell, func(r rune) bool { return strings.ContainsRune(separators, r) })))
}

var dressedNumber = regexp.MustCompile(`^(\d+|\d{1,3}(?:[,.' \x{a0}\x{202f}]\d{3})+)(?:\.00?)?$`)

// publishersNumber reads a publisher's whole-number id that a spreadsheet or a data frame has saved as "12,345" or "12345.0".
func publishersNumber(cell string) (id string, whole bool) {
	parts := dressedNumber.FindStringSubmatch(width.Fold.String(cell))
	if parts == nil {
		return cell, false
	}
	return strings.Map(digitsOnly, parts[1]), true
}

func isYes(cell string) bool {
	return slices.Contains([]string{"true", "yes", "y", "x", "1"}, strings.ToLower(cell))
}

// typeOf reads a word for a type, or a FollowTheMoney schema. It gives none for a word that it does not know.
func typeOf(word string) (_ graph.EntityType, kind string) {
	switch names.Key(width.Fold.String(word)) {
	case "person", "people", "individual", "naturalperson", "per", "human":
		return graph.Person, ""
	case "organization", "organisation", "org", "company", "entity", "firm", "business", "corporation", "enterprise", "publicbody", "bank", "party", "ngo":
		return graph.Organization, ""
	case "vessel", "ship":
		return graph.Organization, graph.VesselKind
	case "aircraft", "airplane":
		return graph.Organization, graph.AircraftKind
	case "place", "location", "city":
		return graph.Place, ""
	case "country":
		return graph.Place, graph.CountryKind
	case "address":
		return graph.Place, graph.AddressKind
	case "group":
		return graph.Group, ""
	case "event":
		return graph.Event, ""
	case "courtcase":
		return graph.Event, string(graph.Case)
	}
	return "", ""
}

var (
	dayLayouts   = []string{"2 Jan 2006", "2 January 2006", "2-Jan-2006", "Jan 2, 2006", "January 2, 2006", "2006/1/2", "2.1.2006", "20060102"}
	monthLayouts = []string{"Jan 2006", "January 2006"}
	slashedDate  = regexp.MustCompile(`^(\d\d?)[/-](\d\d?)[/-](\d{4})$`)
)

// isoDate gives YYYY, YYYY-MM or YYYY-MM-DD, or nothing. Of 03/04/2020 only the year is sure.
func isoDate(text string) string {
	text = width.Fold.String(text)
	if days, err := strconv.Atoi(text); err == nil && len(text) == 5 { // a spreadsheet's cell that has lost its format
		if date, err := excelize.ExcelDateToTime(float64(days), false); err == nil {
			return date.Format(time.DateOnly)
		}
	}
	if len(text) > len(time.DateOnly) && strings.ContainsAny(text[len(time.DateOnly):][:1], "T +Z") && graph.CheckDate(text[:len(time.DateOnly)]) == nil {
		return text[:len(time.DateOnly)]
	}
	if graph.CheckDate(text) == nil {
		return text
	}
	if parts := slashedDate.FindStringSubmatch(text); parts != nil {
		dayFirst, monthFirst := isoDate(parts[1]+"."+parts[2]+"."+parts[3]), isoDate(parts[2]+"."+parts[1]+"."+parts[3])
		if dayFirst != "" && monthFirst != "" && dayFirst != monthFirst {
			return parts[3]
		}
		return cmp.Or(dayFirst, monthFirst)
	}
	for i, layout := range slices.Concat(dayLayouts, monthLayouts) {
		if date, err := time.Parse(layout, text); err == nil && i < len(dayLayouts) {
			return date.Format(time.DateOnly)
		} else if err == nil {
			return date.Format("2006-01")
		}
	}
	return ""
}

// birthDate keeps the list's own words where they say more than isoDate can: "circa 1960", "03/04/1960".
func birthDate(text string) string {
	if date := isoDate(text); len(date) > len("2006") {
		return date
	}
	return text
}

var (
	amountPattern = regexp.MustCompile(`(?i)^([^\d-]*?)\s*(\d[\d.,'\s\x{a0}\x{202f}]*?)\s*(k|m|mn|bn|thousand|million|billion)?\s*([a-z]{3}|[$€£])?$`)
	lastDecimals  = regexp.MustCompile(`[.,](\d{1,2}|\d{4,})$`)
	scales        = map[string]float64{"": 1, "k": 1e3, "thousand": 1e3, "m": 1e6, "mn": 1e6, "million": 1e6, "bn": 1e9, "billion": 1e9}
	symbols       = map[string]string{"$": "USD", "US$": "USD", "€": "EUR", "£": "GBP"}
)

// amountOf reads "$1,200,000", "1.200.000,50" or "2.5m". What it cannot read stays in the row's quote.
func amountOf(text, unit string) graph.Amount {
	text = width.Fold.String(text)
	if value, err := strconv.ParseFloat(text, 64); err == nil && strings.ContainsAny(text, "eE") {
		text = strconv.FormatFloat(value, 'f', 2, 64)
	}
	parts := amountPattern.FindStringSubmatch(text)
	if parts == nil {
		return graph.Amount{}
	}
	whole, decimals := parts[2], ""
	if found := lastDecimals.FindStringSubmatch(whole); found != nil {
		whole, decimals = strings.TrimSuffix(whole, found[0]), found[1]
	} else if before, after, found := strings.Cut(whole, "."); found && !strings.Contains(after, ".") && (parts[3] != "" || len(before) > 3) {
		whole, decimals = before, after
	}
	value, err := strconv.ParseFloat(strings.Map(digitsOnly, whole)+"."+decimals, 64)
	if err != nil || value == 0 {
		return graph.Amount{}
	}
	amount := graph.Amount{Value: value * scales[strings.ToLower(parts[3])]}
	for _, word := range []string{unit, parts[4], parts[1]} {
		if code, err := currency.ParseISO(cmp.Or(symbols[word], word)); err == nil && amount.Currency == "" {
			amount.Currency = code.String()
		}
	}
	if parts[1]+parts[3]+parts[4] != "" {
		amount.Text = text
	}
	return amount
}

func digitsOnly(r rune) rune {
	if r < '0' || r > '9' {
		return -1
	}
	return r
}

// shareOf reads "19.5" or "19,5 %".
func shareOf(text string) float64 {
	share, _ := strconv.ParseFloat(strings.ReplaceAll(strings.TrimRight(text, "% "), ",", "."), 64)
	return share
}

// setRole words a publisher's link by a predicate where its ends allow that, and keeps the publisher's own word for it.
func setRole(link *graph.ListLink, role string) {
	switch {
	case link.Predicate == graph.RelatedTo:
		link.Phrase = cmp.Or(role, link.Phrase)
	case link.Predicate.Definition().Post:
		link.Post = role
	}
}

// hasEnded reports whether an end date has passed.
func hasEnded(date string) bool {
	return date != "" && date < time.Now().Format(time.DateOnly)[:len(date)]
}
