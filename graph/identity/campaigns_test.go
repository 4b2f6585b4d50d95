package identity

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"hearsay/graph"
)

func TestACampaignIsAnOrganizationThatSupportsItsCandidate(t *testing.T) {
	const tie = "Kessler campaign SUPPORTS Ana Kessler"
	for sentence, want := range map[string][]string{
		"The {P Kessler=Ana Kessler} campaign paid {O Norvik}.":             {"Kessler campaign FUNDS Norvik", tie},
		"{P Kessler=Ana Kessler}'s campaign paid {O Norvik}.":               {"Kessler campaign FUNDS Norvik", tie},
		"{P Kessler=Ana Kessler} campaigned, and paid {O Norvik}.":          {"Ana Kessler FUNDS Norvik"},
		"{P Kessler=Ana Kessler}'s campaign against fraud paid {O Norvik}.": {"Ana Kessler FUNDS Norvik"},
		"The {O Kessler campaign} and {P Ana Kessler} paid {O Norvik}.":     {"Ana Kessler FUNDS Norvik", tie},
	} {
		r := read("a", "{P Ana Kessler} ran. "+sentence)
		r.Claims = []graph.Claim{{Subject: "Ana Kessler", Predicate: graph.Funds, Object: "Norvik", Confidence: 0.9, Start: strings.Index(r.Text, ". ") + 2, End: len(r.Text)}}
		changed := WithCampaigns(r)
		described := Describe(changed)
		var got []string
		for _, claim := range changed.Claims {
			got = append(got, fmt.Sprint(described[claim.Subject].Text, " ", claim.Predicate, " ", described[claim.Object].Text))
		}
		if !slices.Equal(got, want) || r.Claims[0].Subject != "Ana Kessler" {
			t.Errorf("%s: got %q, want %q", sentence, got, want)
		}
	}
}

func TestACampaignDoesNotSupportItsCandidatesRelative(t *testing.T) {
	r := WithCampaigns(read("a", "The nominee {P Ana Kessler} spoke at length about the harbour and its ferries. Her husband {P Tom Kessler} came. The {P Kessler=Tom Kessler} campaign paid."))
	if len(r.Claims) != 0 {
		t.Errorf("got %+v", r.Claims)
	}
}
