package graph_test

import (
	"bytes"
	"encoding/json"
	"flag"
	"os"
	"slices"
	"testing"

	"hearsay/graph"
)

var update = flag.Bool("update", false, "rewrite vocabulary.json")

func TestVocabularyFileIsCurrent(t *testing.T) {
	want, err := json.MarshalIndent(graph.WholeVocabulary(), "", "  ")
	if err != nil {
		t.Fatal(err)
	}
	want = append(want, '\n')
	if *update {
		if err := os.WriteFile("vocabulary.json", want, 0o644); err != nil {
			t.Fatal(err)
		}
	}
	if got, err := os.ReadFile("vocabulary.json"); err != nil || !bytes.Equal(got, want) {
		t.Errorf(`vocabulary.json is out of date (%v): run "go generate ./graph"`, err)
	}
}

func TestNoPredicateTakesADefaultSilently(t *testing.T) {
	words := map[string]bool{}
	for _, d := range graph.Definitions() {
		if d.Phrase == "" || d.Covers == "" || d.Weight == 0 || !slices.Contains(graph.Families(), d.Family) {
			t.Errorf("%s lacks a phrase, a description, a weight or a family", d.Predicate)
		}
		if d.Word != "" && words[d.Word] {
			t.Errorf("%s shares the labelling word %q", d.Predicate, d.Word)
		}
		words[d.Word] = true
		for _, act := range d.Acts {
			if act.Verb == "" || act.Covers == "" {
				t.Errorf("%s %s lacks a verb or a description", d.Predicate, act.Act)
			}
		}
	}
}

func TestALinkKnowsWhomItWouldLibel(t *testing.T) {
	for want, links := range map[string][]graph.Link{
		"s": {{Predicate: graph.Killed}, {Predicate: graph.Funds, Acts: []graph.LinkAct{{Act: graph.ActBribed}}}, {Predicate: graph.InvolvedIn, Role: graph.Accused}},
		"o": {{Predicate: graph.Prosecutes}},
		"":  {{Predicate: graph.Funds, Acts: []graph.LinkAct{{Act: graph.ActPaid}}}, {Predicate: graph.InvolvedIn, Role: graph.Victim}},
	} {
		for _, link := range links {
			if link.Subject, link.Object = "s", "o"; link.Wrongdoer() != want {
				t.Errorf("%s %v %s: got %q, want %q", link.Predicate, link.Acts, link.Role, link.Wrongdoer(), want)
			}
		}
	}
}
