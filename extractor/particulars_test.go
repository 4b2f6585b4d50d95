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
