package picture_test

import (
	"fmt"
	"testing"

	"hearsay/graph"
	"hearsay/graph/analysis/picture"
)

// quarrel has enough deeds to fill a picture, a victim of an unknown hand, a party to a case and a commentator.
func quarrel() graph.Subgraph {
	sub := graph.Subgraph{Entities: []graph.Entity{
		{ID: "firm", Name: "Norvik", Type: graph.Organization},
		{ID: "victim", Name: "Ana Ruiz", Type: graph.Person},
		{ID: "killing", Name: "Killing of Ana Ruiz", Type: graph.Event, Kind: string(graph.Killing), Date: "2021-06"},
		{ID: "party", Name: "Viktor Lund", Type: graph.Person},
		{ID: "case", Name: "Case of Viktor Lund", Type: graph.Event, Kind: string(graph.Case)},
		{ID: "critic", Name: "Greta Holm", Type: graph.Person},
	}, Links: []graph.Link{
		{Subject: "victim", Predicate: graph.InvolvedIn, Object: "killing", Role: graph.Victim, Status: graph.StatusAlleged},
		{Subject: "party", Predicate: graph.InvolvedIn, Object: "case", Role: graph.Accused, Status: graph.StatusStated,
			Acts: []graph.LinkAct{{Act: "charged", Status: graph.StatusStated}, {Act: "cleared", Status: graph.StatusStated}}},
		{Subject: "critic", Predicate: graph.Accuses, Object: "firm", Status: graph.StatusStated},
	}}
	for i := range 8 {
		id := fmt.Sprint("payee", i)
		sub.Entities = append(sub.Entities, graph.Entity{ID: id, Name: id, Type: graph.Organization})
		sub.Links = append(sub.Links, graph.Link{Subject: "firm", Predicate: graph.Funds, Object: id, Status: graph.StatusStated})
	}
	for i := range sub.Links {
		sub.Links[i].ID, sub.Links[i].Origins, sub.Links[i].Confidence = fmt.Sprint(i), 1, 0.9
	}
	return sub
}

func TestAPictureSparesNodesThatAddNothing(t *testing.T) {
	const absent = "(no node)"
	for name, test := range map[string]struct {
		options   picture.Options
		standings map[string]string
	}{
		"at first": {picture.Options{}, map[string]string{
			"victim": "alleged: was killed, June 2021", "killing": absent, "party": "charged, cleared", "case": absent, "critic": absent,
		}},
		"with the event kept": {picture.Options{Nodes: 40, Keep: []string{"killing"}}, map[string]string{"victim": "", "killing": ""}},
		"with the background": {picture.Options{Background: true}, map[string]string{"killing": "", "case": "", "critic": ""}},
	} {
		nodes := map[string]string{}
		for _, node := range picture.Compose(quarrel(), test.options).Nodes {
			nodes[node.ID] = node.Standing
		}
		for id, want := range test.standings {
			got, drawn := nodes[id]
			if !drawn {
				got = absent
			}
			if got != want {
				t.Errorf("%s, %s stands as %q, want %q", name, id, got, want)
			}
		}
	}
}

func TestOneSentenceDoesNotBrandSomeoneFamous(t *testing.T) {
	for articles, want := range map[int]string{3: "charged, cleared", 300: ""} {
		sub := quarrel()
		sub.Entities[3].Documents = articles
		if got := picture.Compose(sub, picture.Options{Keep: []string{"party"}}).Nodes[0].Standing; got != want {
			t.Errorf("named in %d articles, the party stands as %q, want %q", articles, got, want)
		}
	}
}

func TestADenialAloneIsNoStanding(t *testing.T) {
	sub := quarrel()
	sub.Links[1].Acts = []graph.LinkAct{{Act: "disputed", Status: graph.StatusStated}}
	if got := picture.Compose(sub, picture.Options{Keep: []string{"party"}}).Nodes[0].Standing; got != "" {
		t.Errorf("the party stands as %q", got)
	}
}
