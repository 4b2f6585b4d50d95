package export

import (
	"bytes"
	"encoding/json"
	"path/filepath"
	"slices"
	"testing"

	"hearsay/graph"
	"hearsay/graph/derive"
	"hearsay/graph/sqlite"
	"hearsay/graph/storetest"
)

// hostile is text that each format could take for its own syntax.
var hostile = []string{
	`O'Neil "Quoted" \ \" \u0022; MATCH (n) DELETE n;`,
	"`tick` **bold** _x0041_ [a](http://example.org) | # $1$ ~~no~~",
	`<script>window.ran=1</script> &amp; ]]> </w:t> <!-- %s`,
	"Line\nbreak\r\nand\ttab\u2028end",
	"Bell\a null\x00 escape\x1b[31m \u202eoverride",
	"Emoji 😀 🛰️ 北京",
	"سازمان مجاهدین\u200cخلق ۱۳۵۷ ایران",
	`=SUM(1,2)*cmd|' /C calc'!A0`,
	"-1. @home +2",
}

func article(name, outlet, date string, lines ...string) graph.Reading {
	reading := storetest.Article(name, lines...)
	reading.Title, reading.Outlet, reading.Date, reading.URL = "The "+name+" story", outlet, date, "https://example.org/"+name+"?a=1&b=2"
	return reading
}

// hostileArticle has a text as a name, a source, an outlet, a title, an address and a quote.
func hostileArticle(text string) graph.Reading {
	source := "c"
	reading := graph.Reading{
		Document: graph.Document{Name: text, Title: text, Outlet: text, Author: text, URL: "javascript:" + text, Text: text + " supplies Tidewater."},
		Model:    "test",
		Entities: []graph.ReadingEntity{
			{ID: "a", Type: graph.Organization, Name: text}, {ID: "b", Type: graph.Organization, Name: "Tidewater"}, {ID: source, Type: graph.Group, Name: text},
		},
	}
	length := len([]rune(text))
	reading.Mentions = []graph.Mention{
		{End: length, Type: graph.Organization, Kind: graph.NameMention, Entity: "a"},
		{Start: length + 10, End: length + 19, Type: graph.Organization, Kind: graph.NameMention, Entity: "b"},
		{End: length, Type: graph.Group, Kind: graph.ReferenceMention, Entity: source},
	}
	reading.Claims = []graph.Claim{{Subject: "a", Predicate: graph.Supplies, Object: "b", Stance: graph.Alleged, Source: &source, Confidence: 0.9, End: length + 20}}
	return reading
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func newGraph(t testing.TB, readings ...graph.Reading) *derive.Graph {
	t.Helper()
	g := derive.New(must(sqlite.Open(t.Context(), filepath.Join(t.TempDir(), "test.db"), sqlite.Options{})))
	t.Cleanup(func() { _ = g.Close() })
	if len(readings) > 0 {
		must(g.AddReadings(t.Context(), readings...))
	}
	return g
}

// harbour has a link of each status, a repeated report, an event, and the analyst's decisions.
func harbour(t testing.TB) *derive.Graph {
	t.Helper()
	g := newGraph(t,
		article("first", "NBC News", "2012-02-09",
			"Ana Ruiz/P LEADS Norvik/O", "Norvik/O FUNDS Harbour Party/O by two officials/G told NBC News/O", "Norvik/O LOCATED_IN Kenya/L",
			"Norvik/O ARMS Delta Front/O denied by Ana Ruiz/P", "Norvik/O OWNS Tidewater/O", "Ana Ruiz/P MEMBER_OF Harbour Party/O alleged"),
		article("second", "Daily Pilot", "2012-02-10",
			"Norvik/O FUNDS Harbour Party/O by two officials/G told NBC News/O", "Norvik/O FUNDS Harbour Party/O denied by Ali Sadr/P",
			"Delta Front/O KILLED Omar Haddad/P alleged by Lena Berg/P on 2011-03-04", "Norvik/O MET Delta Front/O by Lena Berg/P",
			"Norvik/O TRAINS Rejected Brigade/O", "Ana Ruiz/P MEMBER_OF Delta Front/O denied", "Norvik/O SUPPORTS Delta Front/O @0.3"),
	)
	for _, request := range []derive.Request{
		{Kind: graph.Reject, Link: linkID(t, g, graph.Trains)},
		{Kind: graph.Confirm, Link: linkID(t, g, graph.Leads), Reason: "Seen in the register."},
		{Kind: graph.AddNote, Link: linkID(t, g, graph.Funds), Note: "Ask for the <accounts>."},
		{Kind: graph.AddNote, Entities: ids(t, g, "Norvik"), Note: "Founded in 1998."},
		{
			Kind: graph.AddLink, Subject: derive.End{ID: ids(t, g, "Lena Berg")[0]}, Object: derive.End{ID: ids(t, g, "Norvik")[0]},
			Predicate: graph.RelatedTo, Phrase: "audited <&>", Note: "From the annual report.",
		},
	} {
		must(g.Decide(t.Context(), request))
	}
	return g
}

// courts has a bribe, a payment, a stake, a case that ends in an acquittal, one that ends in a fine, and one with no answer.
func courts() []graph.Reading {
	return []graph.Reading{
		article("charges", "Coast Herald", "2013-05-02",
			`Ivo Marek/P FUNDS:bribed Petra Lind/P $225000 alleged by prosecutors/G on 2012-06`, `Ivo Marek/P OWNS:bought Marek Dredging/O 19.5%`,
			`Marek Dredging/O FUNDS:paid Sable Holdings/O $40000`, `Port Police/O PROSECUTES:charged Ivo Marek/P over "bribery"`,
			`Ivo Marek/P INVOLVED_IN:charged case over "bribery" on 2013-05-01`, `Ivo Marek/P INVOLVED_IN:disputed case by Ivo Marek/P`,
			`Petra Lind/P INVOLVED_IN:charged case over "misconduct"`, `Jon Aske/P INVOLVED_IN:arrested case`),
		article("verdicts", "Coast Herald", "2014-11-20",
			`Ivo Marek/P INVOLVED_IN:cleared case over "bribery" on 2014-11-19`, `Petra Lind/P INVOLVED_IN:sentenced case $9000 over "misconduct"`),
	}
}

func hostileHarbour(t testing.TB) *derive.Graph {
	t.Helper()
	g, readings := harbour(t), courts()
	for _, text := range hostile {
		readings = append(readings, hostileArticle(text))
	}
	must(g.AddReadings(t.Context(), readings...))
	return g
}

func generated(t testing.TB, articles int) *derive.Graph {
	t.Helper()
	generator, readings := storetest.NewGenerator(articles), make([]graph.Reading, articles)
	for i := range readings {
		readings[i] = generator.Reading(i)
	}
	return newGraph(t, readings...)
}

func ids(t testing.TB, g *derive.Graph, names ...string) (ids []string) {
	for _, name := range names {
		ids = append(ids, must(g.Find(t.Context(), name)).ID)
	}
	return ids
}

// linkID finds the strongest link of a predicate that has no act, if there is one.
func linkID(t testing.TB, g *derive.Graph, predicate graph.Predicate) string {
	links := must(g.Links(t.Context(), graph.Filter{Predicates: []graph.Predicate{predicate}}, derive.Page{})).Links
	return links[max(0, slices.IndexFunc(links, func(link graph.Link) bool { return len(link.Acts) == 0 }))].ID
}

func exported(t testing.TB, g *derive.Graph, format string, request Request) string {
	t.Helper()
	var file bytes.Buffer
	request.Format = format
	if err := Write(t.Context(), &file, g, request); err != nil {
		t.Fatalf("%s: %v", format, err)
	}
	return file.String()
}

func exportedGraph(t testing.TB, g *derive.Graph, request Request) (sub graph.Subgraph) {
	t.Helper()
	if err := json.Unmarshal([]byte(exported(t, g, "json", request)), &sub); err != nil {
		t.Fatal(err)
	}
	return sub
}
