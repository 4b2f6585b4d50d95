package assemble

import (
	"testing"

	"hearsay/graph"
)

func (c Claim) described(confidence float64) Claim {
	c.SubjectDescribed, c.Confidence = true, confidence
	return c
}

func TestOnlyASureDescriptionAloneMakesSomeoneAParty(t *testing.T) {
	d := newDraft()
	d.Steps = []Claim{step(0, ruiz, graph.ActCharged).described(0.95), step(1, berg, graph.ActCharged).described(0.7)}
	expect(t, d, "Ruiz INVOLVED_IN charged accused Case against Ruiz stated 0-0")
}

func TestADescriptionOfANamedPartyKeepsItsConfidence(t *testing.T) {
	d := newDraft()
	d.Steps = []Claim{step(0, ruiz, graph.ActArrested), step(1, ruiz, graph.ActCharged).described(0.6)}
	if got := d.Reading().Claims; len(got) != 2 || got[1].Confidence != 0.6 {
		t.Errorf("got %+v", got)
	}
}

func TestTheDeadAreNotTakenForTheSuspect(t *testing.T) {
	d := newDraft()
	d.Claims, d.Steps = []Claim{claim(1, "", graph.Killed, "", berg)}, []Claim{step(0, berg, graph.ActCharged).described(0.99)}
	d.Claims[0].Happening = true
	expect(t, d, "Berg INVOLVED_IN victim Killing of Berg stated 1-1")
}

func TestTheSuspectIsNotTakenForTheDead(t *testing.T) {
	d := newDraft()
	d.Claims, d.Steps = []Claim{claim(1, "", graph.Killed, "", berg)}, []Claim{step(0, berg, graph.ActCharged)}
	d.Claims[0].Happening, d.Claims[0].ObjectDescribed = true, true
	expect(t, d, "Berg INVOLVED_IN charged accused Case against Berg stated 0-0")
}
