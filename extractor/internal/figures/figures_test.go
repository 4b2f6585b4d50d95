package figures

import (
	"slices"
	"strings"
	"testing"

	"hearsay/graph"
)

func TestASumHasItsValueCurrencyAndWords(t *testing.T) {
	for _, want := range []graph.Amount{
		{Text: "about $2.35 million", Value: 2_350_000, Currency: "USD"},
		{Text: "$842,493.40", Value: 842_493.40, Currency: "USD"},
		{Text: "more than £1.2bn", Value: 1.2e9, Currency: "GBP"},
		{Text: "€2,5 million", Value: 2_500_000, Currency: "EUR"},
		{Text: "1.250.000 euros", Value: 1_250_000, Currency: "EUR"},
		{Text: "A$40k", Value: 40_000, Currency: "AUD"},
		{Text: "Rs 1,20,000 crore", Value: 1.2e12, Currency: "INR"},
		{Text: "R7 million", Value: 7e6, Currency: "ZAR"},
		{Text: "$2 to $3 million", Value: 2e6, Currency: "USD"},
		{Text: "$500,000 to $1 million", Value: 500_000, Currency: "USD"},
		{Text: "twenty-five thousand dollars", Value: 25_000, Currency: "USD"},
		{Text: "half a million Swiss francs", Value: 500_000, Currency: "CHF"},
		{Text: "a million dollars", Value: 1e6, Currency: "USD"},
		{Text: "40 million pesos", Value: 4e7},
		{Text: "US$4\u00a0250\u00a0300", Value: 4_250_300, Currency: "USD"},
		{Text: "R$ 12\u00a0500,50", Value: 12_500.5, Currency: "BRL"},
		{Text: "150\u00a0000 euros", Value: 150_000, Currency: "EUR"},
		{Text: "N4,250,300.50", Value: 4_250_300.5, Currency: "NGN"},
		{Text: "$5MM", Value: 5e6, Currency: "USD"},
		{Text: "CDN$9,000", Value: 9000, Currency: "CAD"},
		{Text: "EC$9,000", Value: 9000},
		{Text: "3 billion Jamaican dollars", Value: 3e9},
		{Text: "3 million Lebanese pounds", Value: 3e6},
		{Text: "3 million Egyptian pounds", Value: 3e6, Currency: "EGP"},
		{Text: "3 million British pounds", Value: 3e6, Currency: "GBP"},
		{Text: "SR8 million", Value: 8e6, Currency: "SAR"},
	} {
		written := strings.ReplaceAll(want.Text, "\u00a0", " ")
		text := "Zoë paid " + written + " by May."
		found := Find(text)
		if len(found) != 1 || found[0].Amount != want || !strings.HasSuffix(written, string([]rune(text)[found[0].Start:found[0].End])) {
			t.Errorf("%s: got %+v", want.Text, found)
		}
	}
}

func TestASumWithAMisprintIsGarbled(t *testing.T) {
	for text, want := range map[string]bool{
		"$2, 750 in fines": true, "$4,100 ,000.": true, "$6,125.400.10, and": true, "$41,200,3 15.60 between": true,
		"$2,750, 30 days later": false, "$2 million, 400 people said": false, "$900. 20 more": false,
	} {
		if got := Find(text)[0].Garbled; got != want {
			t.Errorf("%s: got %v", text, got)
		}
	}
}

func TestEitherEndOfARangeGivesItsLowerBound(t *testing.T) {
	for text, want := range map[string]float64{
		"between $2 and $3 million": 2e6, "between $2 million and $3 billion": 2e6, "between £500,000 and £1m": 500_000,
		"between 2 and 3 million euros": 2e6, "between 40 and 65 per cent": 40, "between 40% and 65%": 40, "from 40 to 65%": 65,
	} {
		found := Find("It was " + text + ".")
		for _, figure := range found {
			if figure.Amount.Value+figure.Share != want || figure.Share == 0 && figure.Amount.Text != text {
				t.Errorf("%s: got %+v", text, figure)
			}
		}
		if len(found) == 0 {
			t.Errorf("%s: no figure", text)
		}
	}
}

func TestARangeKeepsItsCurrency(t *testing.T) {
	for text, want := range map[string]string{
		"between S$1,000 and S$200,000": "SGD", "between A$2 and $3 million": "AUD", "between N2 million and N3 million": "NGN",
		"between $2 and $3 million": "USD", "between 2 and 3 million euros": "EUR",
	} {
		found := Find("It was " + text + ".")
		if len(found) == 0 || slices.ContainsFunc(found, func(f Figure) bool { return f.Amount.Currency != want }) {
			t.Errorf("%s: got %+v, want %s", text, found, want)
		}
	}
}

func TestAShareIsInPerCent(t *testing.T) {
	found := Find("It holds 19.5% of one, a 40-percent stake in another, and ten per cent of a third, whose sales rose 300%.")
	if len(found) != 3 || found[0].Share != 19.5 || found[1].Share != 40 || found[2].Share != 10 {
		t.Errorf("got %+v", found)
	}
}

func TestOtherNumbersAreNoFigures(t *testing.T) {
	if found := Find("On May 3, 2019, 40 million people on the N1 paid $0, or $" + strings.Repeat("9", 400)); len(found) > 0 {
		t.Errorf("got %+v", found)
	}
}

func TestARecurringSumKeepsItsPeriodAndAUnitPriceIsMarked(t *testing.T) {
	for text, want := range map[string]Figure{
		"$375 per month for rent":       {Amount: graph.Amount{Text: "$375 per month"}},
		"£30,000 ($38,000) a year":      {Amount: graph.Amount{Text: "£30,000 a year"}},
		"£41 million a year later":      {Amount: graph.Amount{Text: "£41 million"}},
		"$22.50 per share":              {Amount: graph.Amount{Text: "$22.50"}, PerUnit: true},
		"$22 million for a shared flat": {Amount: graph.Amount{Text: "$22 million"}},
	} {
		if got := Find(text)[0]; got.Amount.Text != want.Amount.Text || got.PerUnit != want.PerUnit {
			t.Errorf("%s: got %+v", text, got)
		}
	}
}

func TestADescriptionSaysHowManyItStandsFor(t *testing.T) {
	for description, want := range map[string]int{"The four men": 4, "both firms": 2, "the couple": 2, "the five-count indictment": 0, "they": 0} {
		if got := Headcount(description); got != want {
			t.Errorf("%s: got %d, want %d", description, got, want)
		}
	}
}
