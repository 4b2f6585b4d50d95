package totals

import (
	"cmp"
	"slices"
	"strings"

	"hearsay/graph"
)

// Each of these adds to a sorted list of distinct values, and gives the same list whatever the order of adding.

// withAmount takes a sum with no currency for the same sum with one.
func withAmount(amounts []graph.Amount, amount graph.Amount) []graph.Amount {
	if amount.IsZero() {
		return amounts
	}
	i, known := slices.BinarySearchFunc(amounts, amount, func(a, b graph.Amount) int {
		if a.Value != b.Value {
			return cmp.Compare(b.Value, a.Value)
		}
		return strings.Compare(cmp.Or(a.Currency, "~"), cmp.Or(b.Currency, "~"))
	})
	switch {
	case known:
		amounts[i].Text = max(amounts[i].Text, amount.Text)
	case amount.Currency == "" && i > 0 && amounts[i-1].Value == amount.Value:
	case i < len(amounts) && amounts[i].Value == amount.Value && amounts[i].Currency == "":
		amounts[i] = amount
	default:
		return slices.Insert(amounts, i, amount)
	}
	return amounts
}

func withShare(shares []float64, share float64) []float64 {
	i, known := slices.BinarySearchFunc(shares, share, func(a, b float64) int { return cmp.Compare(b, a) })
	if share == 0 || known {
		return shares
	}
	return slices.Insert(shares, i, share)
}

// withMatter ignores case, and keeps the spelling with the fewest capitals.
func withMatter(matters []string, matter string) []string {
	if matter == "" || slices.Contains(matters, matter) {
		return matters
	}
	i, known := slices.BinarySearchFunc(matters, matter, func(a, b string) int { return strings.Compare(strings.ToLower(a), strings.ToLower(b)) })
	if !known {
		return slices.Insert(matters, i, matter)
	}
	matters[i] = max(matters[i], matter)
	return matters
}

// withDate keeps the finer of two dates when one falls in the other.
func withDate(dates []string, date string) []string {
	i, _ := slices.BinarySearch(dates, date)
	switch {
	case date == "", i < len(dates) && strings.HasPrefix(dates[i], date):
	case i > 0 && strings.HasPrefix(date, dates[i-1]):
		dates[i-1] = date
	default:
		return slices.Insert(dates, i, date)
	}
	return dates
}
