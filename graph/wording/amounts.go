package wording

import (
	"hearsay/graph"
	"hearsay/graph/internal/english"
)

// Amount is a sum in its document's own words, which keep its "about" or "more than", or else "USD 225,000".
func Amount(amount graph.Amount) string {
	if amount.Text != "" || amount.IsZero() {
		return amount.Text
	}
	return english.Joined(" ", amount.Currency, english.Number(amount.Value))
}

// Share is "19.5%", or empty for none.
func Share(share float64) string {
	if share == 0 {
		return ""
	}
	return english.Number(share) + "%"
}

// Figures lists amounts and shares. They are never added up, as two articles may report one payment.
func Figures(amounts []graph.Amount, shares []float64) string {
	var all []string
	for _, amount := range amounts {
		all = append(all, Amount(amount))
	}
	for _, share := range shares {
		all = append(all, Share(share))
	}
	return english.Joined("; ", all...)
}
