package extractor

import (
	"testing"

	"hearsay/graph"
)

func TestASuspicionIsNotAnAdmission(t *testing.T) {
	const suspect, accuser = "e1", "e2"
	for _, c := range []struct {
		sentence string
		stance   graph.Stance
		source   string
		want     bool
	}{
		{"Norvik, suspected of bribing Ruiz, closed.", graph.Alleged, suspect, true},
		{"Norvik claimed to have bribed Ruiz.", graph.Alleged, suspect, false},
		{"Norvik said that it bribed Ruiz.", graph.Reported, suspect, false},
		{"Hale suspects Norvik of bribing Ruiz.", graph.Alleged, accuser, false},
	} {
		found := graph.Claim{Stance: c.stance, Subject: suspect, Source: &c.source}
		if got := confesses(found, c.sentence); got != c.want {
			t.Errorf("%s: got %v", c.sentence, got)
		}
	}
}
