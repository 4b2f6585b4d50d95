package extractor

import (
	"testing"

	"hearsay/extractor/internal/figures"
	"hearsay/extractor/model"
	"hearsay/graph"
)

func TestAClaimTakesTheLikeliestFigureIfItLikelyHasOne(t *testing.T) {
	w := window{figures: figures.Find("£4 million ($5 million), or 30%, at $2 a share")}
	for _, c := range []struct {
		predicate    graph.Predicate
		choice       model.Choice
		value, share float64
	}{
		{graph.Funds, model.Choice{0.4, 0.3, 0, 0}, 4e6, 0},
		{graph.Funds, model.Choice{0.2, 0.2, 0, 0}, 0, 0},
		{graph.Funds, model.Choice{0, 0, 0.9, 0}, 0, 0},
		{graph.Owns, model.Choice{0, 0, 0.9, 0}, 0, 30},
		{graph.Owns, model.Choice{0, 0, 0, 0.9}, 0, 0},
		{graph.Met, model.Choice{0.9, 0, 0, 0}, 0, 0},
		{graph.Funds, nil, 0, 0},
	} {
		if amount, share := figureOf(model.Claim{Figure: c.choice}, w, c.predicate); amount.Value != c.value || share != c.share {
			t.Errorf("%s %v: got %v and %v%%", c.predicate, c.choice, amount.Value, share)
		}
	}
}

func TestAPurchaseHasBothItsStakeAndItsPrice(t *testing.T) {
	for text, want := range map[string]float64{
		"Norvik bought a 30% stake in Tarvo from Ruiz for about $9.":   9,
		"Norvik bought 30% of Tarvo, Inc. for $9.":                     9,
		"Norvik bought 30% of Tarvo for $9 a share.":                   0,
		"Norvik bought 30% of Tarvo, which Berg had once sold for $9.": 0,
	} {
		a, c, _ := sentenceOf(text)
		c.Share = 30
		if a.completeDeal(&c, window{figures: figures.Find(text)}); c.Amount.Value != want || c.Share != 30 {
			t.Errorf("%s: got %v and %v%%", text, c.Amount.Value, c.Share)
		}
	}
}

func TestASanctionWithASumIsAFine(t *testing.T) {
	a, c, _ := sentenceOf("The panel censured Norvik, imposed a $9 fine and barred Ruiz.")
	c.Predicate = graph.Sanctions
	if got := a.checked(graph.ActBanned, c); got != graph.ActBanned {
		t.Errorf("with no sum, got %s", got)
	}
	c.Amount = graph.Amount{Value: 9, Text: "$9"}
	if got := a.checked(graph.ActBanned, c); got != graph.ActFined {
		t.Errorf("with a sum, got %s", got)
	}
}

func TestAFineThatIsOnlySoughtIsNone(t *testing.T) {
	for text, want := range map[string]bool{
		"The board is seeking a $9 million penalty from Ruiz.":   false,
		"The board fined Ruiz, and is seeking a fine from Berg.": true,
		"The board hit Ruiz with a penalty of $9.":               true,
	} {
		a, c, _ := sentenceOf(text)
		if c.Act = graph.ActFined; a.bearsOut(c) != want {
			t.Errorf("%s: want %v", text, want)
		}
	}
}
