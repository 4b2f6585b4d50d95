package server

import (
	"fmt"

	"hearsay/graph"
	"hearsay/graph/storetest"
)

// report is an article with a date and an outlet, in the notation of storetest.Article.
func report(name, date, outlet string, lines ...string) graph.Reading {
	reading := storetest.Article(name, lines...)
	reading.Date, reading.Outlet = date, outlet
	return reading
}

func (s *site) add(readings ...graph.Reading) {
	s.t.Helper()
	_, err := s.graph.AddReadings(s.t.Context(), readings...)
	must(s.t, err)
}

// withNews adds two stories to the site's own articles: bribes for a mine, and a killing.
func (s *site) withNews() *site {
	s.add(
		report("bribe", "2015-03-01", "The Courier",
			`Orecorp/O FUNDS:bribed Ivo Marek/P $500000 over "a mining licence" alleged by Dana Wolf/P on 2014`,
			"Ivo Marek/P LEADS Mining Agency/O", "Tomas Reyl/P OWNS Orecorp/O 40%"),
		report("shell", "2015-04-01", "The Ledger",
			"Ivo Marek/P FUNDS:paid Blue Shell/O $200000", "Blue Shell/O FUNDS:paid Rita Kovac/P $90000",
			"Orecorp/O FUNDS:bribed Ivo Marek/P alleged by Dana Wolf/P told The Courier/O"),
		report("charge", "2015-09-01", "The Courier",
			`Ivo Marek/P INVOLVED_IN:charged case over "bribery" on 2015-08`, `State Prosecutor/O PROSECUTES:charged Ivo Marek/P over "bribery" on 2015-08`,
			"Orecorp/O FUNDS:bribed Ivo Marek/P denied by Ivo Marek/P", "Rita Kovac/P FUNDS:paid Gold Yachts/O $80000 denied by Rita Kovac/P"),
		report("verdict", "2017-02-01", "The Ledger",
			`Ivo Marek/P INVOLVED_IN:cleared case over "bribery" on 2017-01`, "Orecorp/O FUNDS:bribed Ivo Marek/P alleged", "Gold Yachts/O FUNDS:paid Sven Aker/P $100"),
		report("killing", "2019-06-02", "The Herald",
			"Red Dawn/O KILLED Samir Noor/P alleged by two officials/G on 2019-06-01", "Samir Noor/P WORKS_FOR Atom Institute/O"),
		report("backers", "2019-06-09", "The Courier",
			"Eastland Guard/O ARMS Red Dawn/O reported by Dana Wolf/P @0.7", "Red Dawn/O KILLED Samir Noor/P alleged on 2019-06-01"),
	)
	return s
}

// names gives the names of some entities' ids.
func (s *site) names(ids ...string) string {
	entities, err := s.graph.Entities(s.t.Context(), ids)
	must(s.t, err)
	var names []string
	for _, entity := range entities {
		names = append(names, entity.Name)
	}
	return fmt.Sprint(names)
}

func each[T, U any](items []T, field func(T) U) (values []U) {
	for _, item := range items {
		values = append(values, field(item))
	}
	return values
}

func (s *site) want(what string, got any, want string) {
	s.t.Helper()
	if fmt.Sprint(got) != want {
		s.t.Errorf("%s: got %v, want %s", what, got, want)
	}
}
