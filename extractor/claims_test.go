package extractor

import (
	"slices"
	"testing"

	"hearsay/extractor/internal/assemble"
	"hearsay/graph"
)

func TestOneSumGoesOneWay(t *testing.T) {
	payment := func(from, to string, sum, confidence float64) assemble.Claim {
		c := assemble.Claim{Claim: graph.Claim{Subject: from, Predicate: graph.Funds, Object: to, Confidence: confidence}}
		c.Amount.Value = sum
		return c
	}
	kept := keepSurest([]assemble.Claim{payment("ruiz", "norvik", 900, 0.5)}, payment("norvik", "ruiz", 900, 0.6))
	if len(kept) != 1 || kept[0].Subject != "norvik" {
		t.Errorf("of one sum, got %+v", kept)
	}
	if kept = keepSurest(kept, payment("ruiz", "norvik", 40, 0.5)); len(kept) != 2 {
		t.Errorf("of two sums, got %+v", kept)
	}
}

func TestOnlyABuyerHasAPrice(t *testing.T) {
	reading := read(t, graph.Document{Text: "Calder Group, which owns the $4 billion carrier Verity Air, bought Skye Ferries from Ana Ruiz for $300 million."})
	var prices []float64
	for _, c := range reading.Claims {
		if c.Predicate == graph.Owns && !c.Amount.IsZero() && c.Act != graph.ActBought {
			t.Errorf("an owner has a price: %+v", c)
		} else if c.Act == graph.ActBought && c.Confidence >= graph.DefaultConfidence {
			prices = append(prices, c.Amount.Value)
		}
	}
	if !slices.Contains(prices, 300e6) {
		t.Errorf("the prices are %v", prices)
	}
}
