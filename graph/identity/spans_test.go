package identity

import (
	"testing"

	"hearsay/graph"
)

func TestBadlyCutNamesAreMended(t *testing.T) {
	const place, body = graph.Place, graph.Organization
	for _, c := range []struct {
		article, read, want string
		kind                graph.EntityType
	}{
		{"{O Tarvo Copper Works} grew. The {L Tarvo} Copper Works hired.", "Tarvo", "Tarvo Copper Works", body},
		{"{O Tarvo Copper Works} grew. The {L Tarvo} Copper Works hired in {L Tarvo}.", "Tarvo", "Tarvo", place},
		{"{O Ohio Ethics Panel} met. The {L Ohio} Ethics Panel left.", "Ohio", "Ohio", place},
		{"Firms in {L Silicon} Valley", "Silicon", "Silicon Valley", place},
		{"In {L North} and {L South Dakota}", "North", "North Dakota", place},
		{"He left Sierra {L Leone}.", "Leone", "Sierra Leone", place},
		{"The {O World Health} Organization", "World Health", "World Health Organization", body},
		{"The {O Constitutional} Court of {L Peru}", "Constitutional", "Constitutional Court", body},
		{"The Health and {O Tourism} ministries of {L Peru}", "Tourism", "Tourism ministry", body},
		{"{O Senate Ethics Committee} met. {O Senate Ethics} Chairman Ruiz left.", "Senate Ethics", "Senate Ethics Committee", body},
		{"The {O Utah} Division of Parks said so.", "Utah", "Utah Division of Parks", body},
		{"{O Utah} Gov. {P Ana Ruiz}", "Utah", "Utah", place},
		{"She heads {O Kenya in} the World Program at home.", "Kenya in", "Kenya in the World Program", body},
		{"From {L Tarvo in} the north", "Tarvo in", "Tarvo", place},
		{"While {O th e Harbour Union} struck", "th e Harbour Union", "Harbour Union", body},
		{"The {O ministrys Fraud Unit}", "ministrys Fraud Unit", "Fraud Unit", body},
		{"The Green and {O Labour Parties}", "Labour Parties", "Labour Party", body},
		{"A {O Tarvo City Councilwoman}", "Tarvo City Councilwoman", "Tarvo City Council", body},
		{"In {L Nairobi Kenya}", "Nairobi Kenya", "Nairobi", place},
		{"In {L Nairobi Peru}", "Nairobi Peru", "Nairobi Peru", place},
		{"He told {O CBS News Kenya} would act.", "CBS News Kenya", "CBS", body},
		{"{P Ana Ruiz} ran the {O Ruiz State Department}.", "Ruiz State Department", "State Department", body},
		{"In {L Utah, in the United States}", "Utah, in the United States", "Utah", place},
		{"{L QKenya} is next.", "QKenya", "Kenya", place},
		{"The {L Mexico Federal} government", "Mexico Federal", "Mexico", place},
		{"Most {O Long} Islanders", "Long", "Long Island", place},
		{"They cheered \"{P Fighting Tom\" Kessler}.", "Fighting Tom\" Kessler", "Tom Kessler", graph.Person},
		{"Allies in {L Parliament} and {L Peru}", "Parliament", "Parliament", body},
		{"The {L Dakota} vote, in {L South Dakota}", "Dakota", "South Dakota", place},
		{"From {L Elmwick}, {L UT} to {L Peru}, {L Peru} and {L Peru}", "UT", "Utah", place},
		{"A {O Commerce} official in {L Ohio}", "Commerce", "Commerce Department", body},
		{"A {O Commerce} official in {L Peru}", "Commerce", "Commerce", body},
		{"In {L East Africa Kenya} leads.", "East Africa Kenya", "Kenya", place},
		{"From {L Peru, Lima}", "Peru, Lima", "Lima", place},
		{"In {L Elm Co.} today", "Elm Co.", "Elm County", place},
		{"Live from {L New} MexicoThe vote", "New", "New Mexico", place},
		{"A {O Republican Senate} and {L Ohio}", "Republican Senate", "Senate", body},
		{"The {O Democratic Congress} of {L Peru}", "Democratic Congress", "Democratic Congress", body},
		{"The {O Senate Republican} leader in {L Ohio}", "Senate Republican", "Senate", body},
		{"The {O Senate Republicans} in {L Ohio}", "Senate Republicans", "Senate Republicans", body},
		{"A {O Senate Kabul} hearing in {L Ohio}", "Senate Kabul", "Senate", body},
		{"The {O Tarvo State Department}", "Tarvo State Department", "Tarvo State Department", body},
	} {
		if got := Describe(read("a", c.article))[c.read]; got.Text != c.want || got.Type != c.kind {
			t.Errorf("%s: got the %s %s, want the %s %s", c.article, got.Type, got.Text, c.kind, c.want)
		}
	}
}

func TestShortFormsAreSpelledOut(t *testing.T) {
	for _, c := range []struct{ outlet, article, short, want string }{
		{"Tarvo Harbour Commission", "The {O Commission} sued.", "Commission", "Tarvo Harbour Commission"},
		{"Tarvo Harbour Commission", "The {O Commission} sued the {O Ferry Commission}.", "Commission", "Commission"},
		{"Tarvo Herald", "The {O Commission} sued.", "Commission", "Commission"},
		{"tarvo-herald", "He told the {O Herald}.", "Herald", "Tarvo Herald"},
		{"wsj", "He told the {O Journal}.", "Journal", "Wall Street Journal"},
		{"", "The {O Herald} in {L Kenya}. The {O Nairobi Herald} too.", "Herald", "Nairobi Herald"},
		{"", "The {O Herald} in {L Peru}. The {O Nairobi Herald} too.", "Herald", "Herald"},
		{"", "{L Oman} prays for the {O Sultanate}.", "Sultanate", "Oman"},
		{"", "{L Oman} bought the {O Sultanate} hotels.", "Sultanate", "Sultanate"},
		{"", "The {O WH} told the {O Green Party} in {L Ohio}.", "WH", "White House"},
		{"", "The {O WH} told the {O Green Party} in {L Peru}.", "WH", "WH"},
	} {
		r := read("a", c.article)
		r.Outlet = c.outlet
		if got := Describe(r)[c.short].Text; got != c.want {
			t.Errorf("%s, in %q: got %s, want %s", c.article, c.outlet, got, c.want)
		}
	}
}

func TestTwoCapitalsMaySpellThePublishersCountry(t *testing.T) {
	for address, want := range map[string]string{"https://news.example.lk/a": "Sri Lanka", "https://example.com/lk": "SL", "https://example.pe": "SL", "::": "SL"} {
		r := read("a", "Rain in {L SL}")
		r.URL = address
		if got := Describe(r)["SL"].Text; got != want {
			t.Errorf("%s: got %s, want %s", address, got, want)
		}
	}
}
