package neo4j_test

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"hearsay/graph"
	"hearsay/graph/derive"
	"hearsay/graph/neo4j"
	"hearsay/graph/neo4j/neo4jtest"
	"hearsay/graph/sqlite"
	"hearsay/graph/storetest"
)

// cast gives the type of everyone in the test articles.
var cast = map[string]graph.EntityType{
	"Ana Ruiz": graph.Person, "Tomas Berg": graph.Person, "Ilse Varga": graph.Person, "Omar Diallo": graph.Person,
	"Norvik Shipping": graph.Organization, "Harbour Party": graph.Organization, "Dock Guard": graph.Organization,
	"Lumen Bank": graph.Organization,
	"Kenya":      graph.Place, "port officials": graph.Group, "Killing of Omar Diallo": graph.Event,
}

// sentence is a claim whose ends and source are names.
type sentence struct {
	text, subject string
	predicate     graph.Predicate
	object        string
	stance        graph.Stance
	source        string
	more          graph.Claim
}

func article(document graph.Document, sentences ...sentence) graph.Reading {
	r := graph.Reading{Document: document, Model: "test"}
	for _, s := range sentences {
		claim := s.more
		claim.Start = utf8.RuneCountInString(r.Text)
		claim.End, r.Text = claim.Start+utf8.RuneCountInString(s.text), r.Text+s.text+" "
		claim.Subject, claim.Predicate, claim.Object, claim.Stance = s.subject, s.predicate, s.object, s.stance
		claim.Confidence = cmp.Or(claim.Confidence, 0.9)
		if s.source != "" {
			claim.Source = &s.source
		}
		r.Claims = append(r.Claims, claim)
		for _, name := range []string{s.subject, s.object, s.source} {
			entity, kind := graph.ReadingEntity{ID: name, Type: cast[name], Name: name}, graph.NameMention
			switch entity.Type {
			case "":
				continue
			case graph.Event:
				entity.Kind, entity.Date = graph.Killing, claim.Date
			case graph.Group:
				kind = graph.ReferenceMention
			}
			if !slices.Contains(r.Entities, entity) {
				r.Entities = append(r.Entities, entity)
			}
			if before, _, found := strings.Cut(s.text, name); found {
				start := claim.Start + utf8.RuneCountInString(before)
				r.Mentions = append(r.Mentions, graph.Mention{Start: start, End: start + utf8.RuneCountInString(name), Type: entity.Type, Kind: kind, Entity: name})
			}
		}
	}
	return r
}

// harbour is the archive that docs/cypher.md queries.
func harbour() []graph.Reading {
	const ruiz, berg, varga, diallo = "Ana Ruiz", "Tomas Berg", "Ilse Varga", "Omar Diallo"
	const norvik, party, guard, bank, killing = "Norvik Shipping", "Harbour Party", "Dock Guard", "Lumen Bank", "Killing of Omar Diallo"
	var none graph.Claim
	return []graph.Reading{
		article(graph.Document{Name: "money.txt", Title: "Party money", Outlet: "Quay Post", Date: "2012-02-09"},
			sentence{"Ana Ruiz chairs Norvik Shipping.", ruiz, graph.Leads, norvik, graph.Stated, "", graph.Claim{Post: "chair"}},
			sentence{"Norvik Shipping funds the Harbour Party, Tomas Berg said.", norvik, graph.Funds, party, graph.Reported, berg, none},
			sentence{"Ana Ruiz denied that Norvik Shipping paid the Harbour Party.", norvik, graph.Funds, party, graph.Denied, ruiz, none}),
		article(graph.Document{Name: "guard.txt", Title: "Who runs the docks", Outlet: "Coast Courier", Date: "2012-03-20"},
			sentence{"The Harbour Party took cash from Norvik Shipping.", norvik, graph.Funds, party, graph.Stated, "", none},
			sentence{"Ilse Varga leads the Harbour Party.", varga, graph.Leads, party, graph.Stated, "", none},
			sentence{"The Harbour Party arms the Dock Guard, port officials suspect.", party, graph.Arms, guard, graph.Alleged, "port officials", none},
			sentence{"Norvik Shipping never trained the Dock Guard, Ilse Varga said.", norvik, graph.Trains, guard, graph.Denied, varga, none},
			sentence{"Tomas Berg was once a clerk at Norvik Shipping.", berg, graph.WorksFor, norvik, graph.Stated, "", graph.Claim{Post: "clerk", Former: true}},
			sentence{"Ana Ruiz and Ilse Varga were both in town.", ruiz, graph.Met, varga, graph.Stated, "", graph.Claim{Confidence: 0.3}}),
		article(graph.Document{Name: "death.txt", Title: "A death on the quay", Outlet: "Quay Post", Date: "2012-05-02"},
			sentence{"Omar Diallo was shot on 30 April.", diallo, graph.InvolvedIn, killing, graph.Stated, "", graph.Claim{Role: graph.Victim, Date: "2012-04-30"}},
			sentence{"Tomas Berg claims that the Dock Guard did it.", guard, graph.InvolvedIn, killing, graph.Alleged, berg, graph.Claim{Role: graph.Perpetrator, Date: "2012-04-30"}},
			sentence{"Lumen Bank lends to Norvik Shipping.", bank, graph.Funds, norvik, graph.Stated, "", none},
			sentence{"Norvik Shipping is based in Kenya.", norvik, graph.LocatedIn, "Kenya", graph.Stated, "", none},
			sentence{"The Dock Guard has its barracks in Kenya.", guard, graph.LocatedIn, "Kenya", graph.Stated, "", none}),
	}
}

// ledger is the archive that docs/cypher.md queries for money and courts. It has a denial of each kind, which no query may take for a fact.
func ledger() []graph.Reading {
	return []graph.Reading{
		storetest.Article("charges.txt",
			"Norvik Shipping/O FUNDS:bribed Ilse Varga/P $90000 alleged", "Lumen Bank/O FUNDS:lent Norvik Shipping/O $2000000",
			"Ana Ruiz/P OWNS Kestrel Holdings/O 100%", "Kestrel Holdings/O OWNS Norvik Shipping/O 51% alleged",
			`Ana Ruiz/P INVOLVED_IN:charged case over "bribery" on 2012-06-04`, `Ilse Varga/P INVOLVED_IN:charged case over "bribery" on 2012-06-04`),
		storetest.Article("verdict.txt",
			"Norvik Shipping/O FUNDS:paid Ilse Varga/P $5000", "Lumen Bank/O FUNDS:lent Norvik Shipping/O $2000000",
			"Lumen Bank/O FUNDS:paid Ilse Varga/P $7000000 denied", "Lumen Bank/O OWNS Kestrel Holdings/O denied", "Tomas Berg/P OWNS Norvik Shipping/O formerly",
			`Ana Ruiz/P INVOLVED_IN:cleared case over "bribery" on 2013-02-11`, `Ilse Varga/P INVOLVED_IN:cleared case over "bribery" denied`),
	}
}

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// must takes a call's two results: must(call())(t).
func must[T any](value T, err error) func(testing.TB) T {
	return func(t testing.TB) T {
		t.Helper()
		check(t, err)
		return value
	}
}

func open(t testing.TB, options neo4j.Options) *neo4j.Store {
	t.Helper()
	store := must(neo4j.Open(t.Context(), options))(t)
	t.Cleanup(func() { check(t, store.Close()) })
	return store
}

func withHarbour(t *testing.T) (*neo4j.Store, *derive.Graph) {
	t.Helper()
	store := open(t, neo4jtest.Empty(t))
	g := derive.New(store)
	must(g.AddReadings(t.Context(), harbour()...))(t)
	return store, g
}

func emptyServer(t *testing.T) graph.Store {
	t.Helper()
	return open(t, neo4jtest.Empty(t))
}

func emptyFile(t *testing.T) graph.Store {
	t.Helper()
	store := must(sqlite.Open(t.Context(), filepath.Join(t.TempDir(), "hearsay.db"), sqlite.Options{}))(t)
	t.Cleanup(func() { check(t, store.Close()) })
	return store
}

func inSQLite(t *testing.T, readings ...graph.Reading) *derive.Graph {
	t.Helper()
	g := derive.New(emptyFile(t))
	must(g.AddReadings(t.Context(), readings...))(t)
	return g
}

// table writes a result a row a line, with " | " between its cells.
func table(t *testing.T, store *neo4j.Store, cypher string) string {
	t.Helper()
	var lines []string
	for _, row := range must(store.Query(t.Context(), cypher))(t).Rows {
		lines = append(lines, strings.Join(cellTexts(row), " | "))
	}
	return strings.Join(lines, "\n")
}

func cellTexts(cells []any) (texts []string) {
	for _, cell := range cells {
		switch value := cell.(type) {
		case nil:
			texts = append(texts, "null")
		case []any:
			texts = append(texts, "["+strings.Join(cellTexts(value), ", ")+"]")
		default:
			texts = append(texts, fmt.Sprint(value))
		}
	}
	return texts
}

func expectRows(t *testing.T, store *neo4j.Store, cypher, want string) {
	t.Helper()
	if got := table(t, store, cypher); got != want {
		t.Errorf("%s\ngave\n%s\nwant\n%s", cypher, got, want)
	}
}
