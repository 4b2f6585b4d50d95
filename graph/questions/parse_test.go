package questions

import (
	"errors"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"
)

func TestDatesAndSumsBecomeConditions(t *testing.T) {
	now := time.Date(2024, 5, 1, 0, 0, 0, 0, time.UTC)
	for words, want := range map[string]Step{
		"in March 2019": {From: "2019-03", To: "2019-03"}, "on the 3rd of March 2019": {From: "2019-03-03", To: "2019-03-03"}, "on March 3, 2019": {From: "2019-03-03", To: "2019-03-03"},
		"before 2019": {To: "2018"}, "after December 2019": {From: "2020-01"}, "since 2019-03-03": {From: "2019-03-03"}, "in 2018-2020": {From: "2018", To: "2020"},
		"in the 1990s": {From: "1990", To: "1999"}, "last year": {From: "2023", To: "2023"},
		"at least £2.5m": {LeastAmount: 2_500_000, Currency: "GBP"}, "over a million dollars": {LeastAmount: 1_000_001, Currency: "USD"}, "up to 5,000": {MostAmount: 5000},
	} {
		var got Step
		if items := withConditions(split(words), dates(now), amounts); len(items) == 1 && items[0].condition != nil {
			items[0].condition(&got)
		}
		if got != want {
			t.Errorf("%s: %+v", words, got)
		}
	}
}

// The graph is left out, so that many more questions can be tried than with it.
func TestAnyWordsParseToValidQueries(t *testing.T) {
	word := rapid.SampledFrom(strings.Fields(`who what which where how much many whose is was did the of by to from with and that between 's Acme Lee Acme Lee
		owns paid bribe charged charges link company owner lawyer former says denies accused bribing according connected in 2019 $5m anyone guilty`))
	known := map[string]*name{}
	rapid.Check(t, func(t *rapid.T) {
		for range 20 {
			items := split(strings.Join(rapid.SliceOfN(word, 0, 9).Draw(t, "words"), " "))
			for _, query := range parse(prepare(textOf(items), &finder{known: known, err: errors.New("no graph")}, time.Now())) {
				if err := query.Validate(); err != nil || query.String() == "" {
					t.Fatal(query, err)
				}
			}
		}
	})
}
