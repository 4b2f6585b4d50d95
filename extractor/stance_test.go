package extractor

import (
	"testing"

	"hearsay/graph"
)

func TestASuspicionIsNotAnAdmission(t *testing.T) {
	suspect, accuser := &entity{}, &entity{}
	for _, c := range []struct {
		sentence string
		stance   graph.Stance
		source   *entity
		want     bool
	}{
		{"Norvik, suspected of bribing Ruiz, closed.", graph.Alleged, suspect, true},
		{"Norvik claimed to have bribed Ruiz.", graph.Alleged, suspect, false},
		{"Norvik said that it bribed Ruiz.", graph.Reported, suspect, false},
		{"Hale suspects Norvik of bribing Ruiz.", graph.Alleged, accuser, false},
	} {
		found := &claim{Claim: graph.Claim{Stance: c.stance}, subject: suspect, source: c.source}
		if got := found.confesses(c.sentence); got != c.want {
			t.Errorf("%s: got %v", c.sentence, got)
		}
	}
}
