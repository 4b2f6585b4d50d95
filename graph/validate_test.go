package graph_test

import (
	"encoding/json"
	"errors"
	"math"
	"strings"
	"testing"

	"hearsay/graph"
)

func bribe() graph.Reading {
	return graph.Reading{
		Document: graph.Document{Text: "Norvik bribed Ruiz."},
		Entities: []graph.ReadingEntity{{ID: "n", Type: graph.Organization, Name: "Norvik"}, {ID: "r", Type: graph.Person, Name: "Ruiz"}},
		Claims: []graph.Claim{{
			Subject: "n", Predicate: graph.Funds, Object: "r", Stance: graph.Stated, Confidence: 1, End: 19,
			Details: graph.Details{Act: graph.ActBribed, Amount: graph.Amount{Value: 5000, Currency: "USD", Text: "$5,000"}},
		}},
	}
}

func TestAFaultyReadingIsRefusedWithItsCause(t *testing.T) {
	if err := bribe().Validate(); err != nil {
		t.Fatal(err)
	}
	for cause, spoil := range map[string]func(*graph.Reading){
		"no text":             func(r *graph.Reading) { r.Text = "" },
		"YYYY-MM-DD":          func(r *graph.Reading) { r.Date = "9 Feb 2012" },
		"not in the calendar": func(r *graph.Reading) { r.Claims[0].Date = "2012-02-31" },
		"the reading lacks":   func(r *graph.Reading) { r.Claims[0].Object = "x" },
		"outside the text":    func(r *graph.Reading) { r.Claims[0].End = 20 },
		"those of FUNDS":      func(r *graph.Reading) { r.Claims[0].Act = graph.ActSued },
		"has no acts":         func(r *graph.Reading) { r.Claims[0].Predicate = graph.Met },
		"0 or more":           func(r *graph.Reading) { r.Claims[0].Amount.Value = math.NaN() },
		"three capitals":      func(r *graph.Reading) { r.Claims[0].Amount.Currency = "$" },
		"100 per cent":        func(r *graph.Reading) { r.Claims[0].Share = 101 },
		"not an Event":        func(r *graph.Reading) { r.Claims[0].Predicate, r.Claims[0].Act = graph.InvolvedIn, graph.ActSued },
	} {
		reading := bribe()
		spoil(&reading)
		if err := reading.Validate(); !errors.Is(err, graph.ErrInvalid) || !strings.Contains(err.Error(), cause) {
			t.Errorf("got %v, want %q", err, cause)
		}
	}
}

func TestDetailsAreFlatInJSONAndAbsentWhenEmpty(t *testing.T) {
	claim := bribe().Claims[0]
	const start, end = `{"subject":"n","predicate":"FUNDS","object":"r","stance":"stated","source":null,"former":false,`, `"confidence":1,"start":0,"end":19}`
	for _, middle := range []string{`"act":"bribed","amount":{"value":5000,"currency":"USD","text":"$5,000"},`, ""} {
		if got, _ := json.Marshal(claim); string(got) != start+middle+end {
			t.Errorf("got %s", got)
		}
		claim.Details = graph.Details{}
	}
}

func TestAFilterThatRunsBackwardsIsRefused(t *testing.T) {
	for _, c := range []struct {
		filter graph.Filter
		valid  bool
	}{
		{graph.Filter{From: "2013", To: "2012-12"}, false},
		{graph.Filter{From: "2012-05-02", To: "2012"}, true},
		{graph.Filter{From: "2012"}, true},
		{graph.Filter{LeastAmount: 2, MostAmount: 1}, false},
		{graph.Filter{LeastAmount: 2}, true},
		{graph.Filter{Steps: []graph.Act{graph.ActBribed}}, false},
	} {
		if err := c.filter.Validate(); (err == nil) != c.valid {
			t.Errorf("%+v: %v", c.filter, err)
		}
	}
}
