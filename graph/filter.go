package graph

import (
	"fmt"
	"regexp"
	"slices"
)

// Filter chooses links. Its zero value shows all at DefaultConfidence.
//
// A filter never takes a denial off a link that it shows, nor the assertions off
// a link that it shows for its denials: a contested link stays contested.
// Nor does it take a party's answer or acquittal off a case.
type Filter struct {
	// Types keeps links with both ends of these types. An entity asked for by id is exempt.
	Types      []EntityType `json:"types,omitempty"`
	Predicates []Predicate  `json:"predicates,omitempty"`
	// Stances keeps links that have a claim of one of these stances.
	Stances  []Stance `json:"stances,omitempty"`
	Statuses []Status `json:"statuses,omitempty"`
	// Confidence is the least that counts. Zero means DefaultConfidence.
	Confidence float64 `json:"confidence,omitempty"`
	// Origins is the least number of independent reports that assert a link.
	Origins int `json:"origins,omitempty"`
	// Sources (entity ids), Outlets, From and To choose the claims that count.
	// The dates are YYYY, YYYY-MM or YYYY-MM-DD, and both are included.
	Sources []string `json:"sources,omitempty"`
	Outlets []string `json:"outlets,omitempty"`
	From    string   `json:"from,omitempty"`
	To      string   `json:"to,omitempty"`
	// Documents (ids) chooses the claims that count too: those of a story, a search or one article.
	Documents []string `json:"documents,omitempty"`
	// Acts keeps deeds that have one of these acts, and Steps the cases that have one of these steps.
	// With both, a link needs one or the other. A link is kept whole, so a charge keeps its acquittal.
	Acts  []Act `json:"acts,omitempty"`
	Steps []Act `json:"steps,omitempty"`
	// LeastAmount, MostAmount and Currency keep links that have such an amount. Zero sets no
	// bound, and no currency is converted.
	LeastAmount float64 `json:"leastAmount,omitempty"`
	MostAmount  float64 `json:"mostAmount,omitempty"`
	Currency    string  `json:"currency,omitempty"`
	// Confirmed counts only the claims that the analyst confirmed or added.
	Confirmed bool `json:"confirmed,omitempty"`
	ListFilter
}

// boundPattern is laxer than CheckDate: "2012-02-31" is a fair way to say "to the end of February".
var boundPattern = regexp.MustCompile(`^\d{4}(-(0[1-9]|1[0-2])(-(0[1-9]|[12]\d|3[01]))?)?$`)

// Validate returns an error that wraps ErrInvalid and names the field at fault.
func (f Filter) Validate() error {
	for _, err := range []error{
		among("type", f.Types, EntityTypes()),
		among("predicate", f.Predicates, Predicates()),
		among("stance", f.Stances, Stances()),
		among("status", f.Statuses, Statuses()),
		among("act", f.Acts, Acts()),
		among("step", f.Steps, Steps()),
		Amount{Value: f.LeastAmount, Currency: f.Currency}.validate(),
		Amount{Value: f.MostAmount}.validate(),
		f.validate(),
	} {
		if err != nil {
			return err
		}
	}
	if !(f.Confidence >= 0 && f.Confidence <= 1) {
		return Invalidf("confidence %v is not between 0 and 1", f.Confidence)
	}
	if f.Origins < 0 {
		return Invalidf("origins %d is negative", f.Origins)
	}
	for _, date := range []string{f.From, f.To} {
		if date != "" && !boundPattern.MatchString(date) {
			return Invalidf("date %q is not YYYY, YYYY-MM or YYYY-MM-DD", date)
		}
	}
	if shared := min(len(f.From), len(f.To)); f.From[:shared] > f.To[:shared] {
		return Invalidf("the dates run backwards, from %s to %s", f.From, f.To)
	}
	if f.MostAmount > 0 && f.LeastAmount > f.MostAmount {
		return Invalidf("the least amount, %.15g, is above the most, %.15g", f.LeastAmount, f.MostAmount)
	}
	return nil
}

func among[T comparable](field string, given, known []T) error {
	for _, value := range given {
		if !slices.Contains(known, value) {
			return Invalidf("%s %q is not one of %v", field, fmt.Sprint(value), known)
		}
	}
	return nil
}
