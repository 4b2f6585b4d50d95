package assemble

import (
	"slices"
	"strings"
	"testing"

	"hearsay/graph"
)

func TestASumThatSeveralShareIsTheirOwnOnlyIfTheSentenceSaysSo(t *testing.T) {
	payments := []Claim{claim(0, norvik, graph.Funds, graph.ActPaid, ruiz), claim(0, norvik, graph.Funds, graph.ActPaid, berg)}
	settlements := []Claim{step(0, ruiz, graph.ActSettled), step(0, berg, graph.ActSettled)}
	for _, c := range []struct {
		sentence      string
		claims, steps []Claim
		want          []float64
	}{
		{"Norvik paid Ruiz and Berg $900.", payments, nil, []float64{0, 0}},
		{"Norvik paid Ruiz and Berg $900 each.", payments, nil, []float64{900, 900}},
		{"Norvik paid Berg and Ruiz $900 and $50, respectively.", payments, nil, []float64{50, 900}},
		{"Norvik paid Berg and Ruiz $900 and $50 a share, respectively.", payments, nil, []float64{0, 900}},
		{"Norvik paid Berg and Ruiz $900 and $50, 000 respectively.", payments, nil, []float64{0, 900}},
		{"Ruiz and Berg settled for $900.", nil, settlements, []float64{0, 0}},
		{"Ruiz and Berg settled, and are jointly liable for $900.", nil, settlements, []float64{900, 900}},
		{"Ruiz and Berg settled for $900 and $50 respectively.", nil, settlements, []float64{900, 50}},
		{"Ruiz and Berg, who took $7, settled for $900 and $50 respectively.", nil, settlements, []float64{0, 0}},
		{"Ruiz and his firm Norvik settled for $900.", nil, []Claim{settlements[0], step(0, norvik, graph.ActSettled)}, []float64{900, 900}},
	} {
		d := newDraft()
		d.Document.Text, d.Claims, d.Steps = c.sentence+d.Document.Text, slices.Clone(c.claims), slices.Clone(c.steps)
		for _, e := range d.entities {
			if at := strings.Index(c.sentence, e.Name); at >= 0 {
				d.Mentions = append(d.Mentions, graph.Mention{Start: at, End: at + len(e.Name), Type: e.Type, Kind: graph.NameMention, Entity: e.ID})
			}
		}
		slices.SortFunc(d.Mentions, func(x, y graph.Mention) int { return x.Start - y.Start })
		for _, claims := range [][]Claim{d.Claims, d.Steps} {
			for i := range claims {
				claims[i].Amount = graph.Amount{Value: 900, Currency: "USD", Text: "$900"}
			}
		}
		var got []float64
		for _, claim := range d.Reading().Claims {
			got = append(got, claim.Amount.Value)
		}
		if !slices.Equal(got, c.want) {
			t.Errorf("%s: got %v, want %v", c.sentence, got, c.want)
		}
	}
}

func TestAStakeThatSeveralHoldTogetherIsNobodysOwn(t *testing.T) {
	for sentence, want := range map[string]float64{"Together they hold 8%.": 0, "They each hold 8%.": 8} {
		d := newDraft()
		d.Document.Text = sentence + d.Document.Text
		d.Claims = []Claim{claim(0, ruiz, graph.Owns, "", norvik), claim(0, berg, graph.Owns, "", norvik)}
		d.Claims[0].Share, d.Claims[1].Share = 8, 8
		if claims := d.Reading().Claims; claims[0].Share != want || claims[1].Share != want {
			t.Errorf("%s: got %v and %v", sentence, claims[0].Share, claims[1].Share)
		}
	}
}
