package released

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"hearsay/graph"
	"hearsay/graph/derive"
)

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// must takes a call's two results: must(call())(t).
func must[T any](value T, err error) func(*testing.T) T {
	return func(t *testing.T) T {
		t.Helper()
		check(t, err)
		return value
	}
}

// release is the folder of one release's records.
type release string

func forEachRelease(t *testing.T, test func(*testing.T, release)) {
	stores := must(filepath.Glob("testdata/*/" + sqliteFile))(t)
	if len(stores) == 0 {
		t.Fatal("no release is recorded under testdata")
	}
	for _, store := range stores {
		folder := filepath.Dir(store)
		t.Run(filepath.Base(folder), func(t *testing.T) { test(t, release(folder)) })
	}
}

// The files of a release. Those that nobody reads by eye are compressed.
const (
	sqliteFile      = "sqlite.gz"
	neo4jFile       = "neo4j.json.gz"
	contentsFile    = "contents.json.gz"
	descriptionFile = "openapi.json.gz"
	answersFile     = "answers.json.gz"
	queriesFile     = "queries.json"
)

func (r release) read(t *testing.T, name string) []byte {
	content := must(os.ReadFile(filepath.Join(string(r), name)))(t)
	if !strings.HasSuffix(name, ".gz") {
		return content
	}
	return must(io.ReadAll(must(gzip.NewReader(bytes.NewReader(content)))(t)))(t)
}

func decode[T any](t *testing.T, content []byte) (value T) {
	t.Helper()
	check(t, json.Unmarshal(content, &value))
	return value
}

// fill stores the articles of docs/cypher.md and a few more, a decision of every kind, and a saved view.
func fill(t *testing.T, g *derive.Graph) {
	ctx, documents := t.Context(), map[string]graph.Reading{}
	for line := range bytes.Lines(must(os.ReadFile("testdata/readings.jsonl"))(t)) {
		reading := decode[graph.Reading](t, line)
		reading.ID = graph.DocumentID(reading.Text)
		documents[reading.Name] = reading
		input := derive.Input{Path: inputOf(reading.Name), Stamp: "1"}
		must(g.Add(ctx, derive.Arrival{Input: input.Path, Reading: reading}))(t)
		must(g.FinishInputs(ctx, derive.Finished{Input: input, Documents: []string{reading.ID}}))(t)
	}
	check(t, g.SkipInput(ctx, derive.Input{Path: inputOf("scan.pdf"), Skipped: []derive.Skip{{Input: "scan.pdf", Place: "page 2", Cause: "cut short"}}}))

	id := func(name string) string { return must(g.Find(ctx, name))(t).ID }
	ids := func(names ...string) (all []string) {
		for _, name := range names {
			all = append(all, id(name))
		}
		return all
	}
	link := func(subject string, predicate graph.Predicate, object string) graph.Link {
		pair := must(g.Among(ctx, ids(subject, object), graph.Filter{Predicates: []graph.Predicate{predicate}}))(t)
		return must(g.WithEvidence(ctx, pair, graph.Filter{}))(t).Links[0]
	}
	decide := func(request derive.Request) graph.Decision { return must(g.Decide(ctx, request))(t) }
	in := func(name string) []string { return []string{documents[name].ID} }

	decide(derive.Request{Kind: graph.Merge, Entities: ids("Baltic Freight", "Northern Cargo"), Reason: "renamed in 2013"})
	decide(derive.Request{Kind: graph.Split, Entities: ids("Lena Dahl"), Documents: in("namesake.txt")})
	decide(derive.Request{Kind: graph.NotSame, Entities: ids("Mei Tanaka", "Mia Tanaka")})
	decide(derive.Request{Kind: graph.Rename, Entities: ids("Coast College"), Name: "Coast College of Law"})
	decide(derive.Request{Kind: graph.Retype, Entities: ids("Grey Point"), Type: graph.Place})
	decide(derive.Request{Kind: graph.Hide, Entities: ids("Photo Desk")})
	decide(derive.Request{Kind: graph.Confirm, Link: link("Pål Sørby", graph.WorksFor, "Tidewater Oil").ID})
	decide(derive.Request{Kind: graph.Reject, Link: link("Mei Tanaka", graph.Opposes, "Tidewater Oil").ID, Reason: "a misquote"})
	decide(derive.Request{Kind: graph.Correct, Claim: link("Mei Tanaka", graph.Accuses, "Pål Sørby").Claims[0].ID, Stance: graph.Alleged, Date: "2013-02"})
	decide(derive.Request{
		Kind: graph.AddLink, Subject: derive.End{ID: id("Mei Tanaka")}, Object: derive.End{Type: graph.Person, Name: "Ivo Brandt"},
		Phrase: "shares an office with", Note: "the lease",
	})
	decide(derive.Request{
		Kind: graph.AddLink, Subject: derive.End{ID: id("Pål Sørby")}, Predicate: graph.CooperatesWith, Object: derive.End{ID: id("Baltic Freight")},
		Documents: in("cargo.txt"), Start: 18, End: 60,
	})
	decide(derive.Request{Kind: graph.RemoveDocument, Documents: in("retracted.txt")})
	decide(derive.Request{Kind: graph.AddNote, Entities: ids("Tidewater Oil"), Note: "Ask for its accounts."})
	decide(derive.Request{Kind: graph.AddNote, Link: link("Baltic Freight", graph.Supplies, "Tidewater Oil").ID, Note: "Diesel?"})
	decide(derive.Request{Kind: graph.AddNote, Documents: in("freight.txt"), Note: "Paywalled."})
	must(g.ImportAliases(ctx, strings.NewReader("name,alias\nTidewater Oil,TWO\n"), "house list"))(t)
	must(g.Undo(ctx, decide(derive.Request{Kind: graph.Hide, Entities: ids("Lisbon")}).ID, "too hasty"))(t)

	shown := ids("Baltic Freight", "Tidewater Oil")
	must(g.SaveView(ctx, graph.View{
		Name: "Fuel", Note: "For chapter 2.", Entities: shown, State: json.RawMessage(`{"zoom":2}`),
		Filter:    graph.Filter{Predicates: []graph.Predicate{graph.Supplies}, From: "2013"},
		Positions: map[string][2]float64{shown[0]: {10, 20.5}, shown[1]: {-30, 40}},
	}))(t)
}

func inputOf(name string) string { return "https://example.org/" + name }
