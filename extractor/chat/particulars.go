package chat

import (
	"cmp"

	"hearsay/extractor/internal/assemble"
	"hearsay/extractor/internal/dates"
	"hearsay/extractor/internal/figures"
	"hearsay/graph"
)

// How many characters around a date can change it.
const aroundDate = 200

// addParticulars keeps only those whose words are in the quote. A source may be named anywhere.
func (a *article) addParticulars(c *assemble.Claim, given answeredClaim, quote span) {
	if source := a.cast.find(given.Source); source != nil {
		c.Source = &source.ID
	}
	if given.Source != "" && c.Stance == graph.Stated {
		c.Stance = graph.Reported // doubt goes to the weaker stance
	}
	if place := a.cast.find(given.Place); place != nil && place.Type == graph.Place && a.names(quote, place) {
		c.Place = place.ID
	}
	definition := c.Predicate.Definition()
	if found := a.text.find(given.Detail, quote); len(found) > 0 && definition.Post {
		c.Post = a.text.words(found[0])
	} else if len(found) > 0 && (definition.Family == graph.Legal || c.Predicate == graph.InvolvedIn) {
		c.Matter = a.text.words(found[0])
	}
	if found := a.text.find(given.Amount, quote); len(found) > 0 {
		c.Amount, c.Share = a.figure(given, a.text.words(found[0]))
	}
	if found := a.text.find(given.When, quote); len(found) > 0 {
		c.Date = a.date(given, found[0], quote)
	}
	c.Happening = definition.Event.Kind != "" && (c.Date != "" || c.Place != "" || c.Subject == "")
}

// figure reads English words itself. For other languages, it has only the model's value, and keeps the words beside it.
func (a *article) figure(given answeredClaim, words string) (graph.Amount, float64) {
	if found := figures.Find(words); len(found) > 0 && a.draft.Document.Language == "" {
		return found[0].Amount, found[0].Share
	}
	details := graph.Details{Amount: graph.Amount{Value: given.Value, Currency: given.Currency, Text: words}}
	if given.Currency == "%" {
		details = graph.Details{Share: given.Value}
	}
	if given.Value <= 0 || details.ValidateFor(graph.Funds) != nil {
		return graph.Amount{}, 0
	}
	return details.Amount, details.Share
}

func (a *article) date(given answeredClaim, phrase, quote span) string {
	document := a.draft.Document
	if document.Language == "" {
		before, after := span{max(phrase.start-aroundDate, 0), phrase.start}, span{phrase.end, quote.end}
		return dates.OfClaim(a.text.at(before), a.text.words(phrase), a.text.at(after), document.Date)
	}
	if graph.CheckDate(given.Date) != nil || given.Date == "" {
		return ""
	}
	// A year must be in the quote, or follow from the article's own date.
	year, published := given.Date[:4], cmp.Or(document.Date, "0000")
	if len(a.text.find(year, quote)) == 0 && (document.Date == "" || year > published[:4]) {
		return ""
	}
	return given.Date
}
