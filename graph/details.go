package graph

import (
	"math"
	"regexp"
)

// Details are what a claim adds to its predicate. They pass whole from a reading to
// the graph, the stores and a correction. Each is empty when the text does not say.
type Details struct {
	// Act is one of the predicate's acts.
	Act Act `json:"act,omitempty"`
	// Amount is the sum that passed between the ends, or the price, fine or loss.
	Amount Amount `json:"amount,omitzero"`
	// Share is the stake, in per cent.
	Share float64 `json:"share,omitempty"`
	// Matter is the offence or wrongdoing in the text's own words: "wire fraud".
	Matter string `json:"matter,omitempty"`
}

// Amount is a sum of money. The zero Amount is none.
type Amount struct {
	// Value is the lower bound of a range.
	Value float64 `json:"value"`
	// Currency is an ISO 4217 code, or empty when the text leaves it unclear.
	Currency string `json:"currency,omitempty"`
	// Text is the sum as the document puts it: "about $2.35 million".
	Text string `json:"text,omitempty"`
}

// IsZero reports whether there is no amount.
func (a Amount) IsZero() bool { return a == Amount{} }

// ValidateFor returns an error that wraps ErrInvalid if a claim of this predicate cannot have the details.
func (d Details) ValidateFor(p Predicate) error {
	if _, known := p.Act(d.Act); d.Act != "" && !known {
		if p.Acts() == nil {
			return Invalidf("act %q cannot go with %s, which has no acts", d.Act, p)
		}
		return Invalidf("act %q is not one of those of %s: %v", d.Act, p, p.Acts())
	}
	if !(d.Share >= 0 && d.Share <= 100) {
		return Invalidf("share %v is not between 0 and 100 per cent", d.Share)
	}
	return d.Amount.validate()
}

var currencyPattern = regexp.MustCompile(`^[A-Z]{3}$`)

func (a Amount) validate() error {
	if !(a.Value >= 0 && a.Value <= math.MaxFloat64) {
		return Invalidf("amount %v is not a number of 0 or more", a.Value)
	}
	if a.Currency != "" && !currencyPattern.MatchString(a.Currency) {
		return Invalidf("currency %q is not a code of three capitals, such as USD", a.Currency)
	}
	return nil
}
