package assemble

import (
	"testing"

	"hearsay/graph"
)

func TestAStateHasTheCaseOfItsAuthoritiesButNotTheirBribe(t *testing.T) {
	d := newDraft()
	kenya := d.AddEntity(graph.ReadingEntity{Type: graph.Place, Name: "Kenya"}).ID
	regulators := d.AddEntity(graph.ReadingEntity{Type: graph.Group, Name: "Kenyan regulators"}).ID
	d.Mentions = []graph.Mention{
		{Start: 0, End: 6, Type: graph.Place, Kind: graph.NationalityMention, Entity: kenya},
		{Start: 0, End: 17, Type: graph.Group, Kind: graph.ReferenceMention, Entity: regulators},
	}
	d.Claims = []Claim{
		claim(0, regulators, graph.Sanctions, graph.ActFined, norvik), claim(0, kenya, graph.Sanctions, graph.ActFined, norvik),
		claim(1, norvik, graph.Funds, graph.ActBribed, regulators), claim(1, norvik, graph.Funds, graph.ActBribed, kenya),
		claim(2, regulators, graph.Sanctions, graph.ActBanned, ruiz),
	}
	d.Claims[1].Confidence, d.Claims[3].Confidence = 0.3, 0.3
	reading := expect(t, d,
		"Kenya SANCTIONS fined Norvik stated 0-0",
		"Norvik FUNDS bribed Kenyan regulators stated 1-1", "Norvik FUNDS bribed Kenya stated 1-1",
		"Kenyan regulators SANCTIONS banned Ruiz stated 2-2")
	if fine, bribe := reading.Claims[0].Confidence, reading.Claims[2].Confidence; fine != 0.9 || bribe != 0.3 {
		t.Errorf("the state's fine has a confidence of %v, and its bribe %v", fine, bribe)
	}
}
